#include "ddb/write/stage.h"
#include "ddb/claim.h"
#include "ddb/expression/difference.h"
#include "ddb/expression/item_condition.h"
#include "ddb/item/attribute.h"
#include "ddb/item/copy.h"
#include "ddb/record.h"
#include "ddb/write/claims.h"
#include "ddb/write/direct.h"
#include "ddb/write/new_item.h"
#include "ddb/write/state.h"
#include "schema/engine/change.h"

/* After this many refusals that its evaluation did not foresee, a write goes by difference. */
enum { MAX_DIRECT_REFUSALS = 3 };

static RESULT write_difference(const struct ddb_plan *plan, struct ddb_step *step)
{
    const struct ddb_type *entity = plan->write->type;
    /* A record that is put back as it was read leaves its item just as it is. */
    const bool puts_back =
        plan->write->action == DDB_PUT && ddb_state_of(entity, plan->write->item)->was_read;
    struct ddb_clauses clauses = {&step->expression};
    TRY(ddb_set_differences(&clauses, plan->stored, plan->before, plan->after, puts_back));
    if (!puts_back && !ddb_stored_text(plan->stored, plan->tx->table->entity_attribute))
        ddb_set_entity_name(&clauses);
    const char *text = ddb_expr_clauses(&clauses);
    ddb_write_expression(&step->request, &step->expression, "UpdateExpression", text);
    if (!text)
        step->action = DDB_CHECK_ITEM;
    if (plan->keeps_result)
        step->result = ddb_copy_record(plan->tx->arena, entity, plan->after);
    return OK;
}

/* A put over a readable item is an update too, so that attributes of other writers stay. */
static RESULT stage_by_difference(struct ddb_plan *plan)
{
    const struct ddb_write *write = plan->write;
    struct ddb *tx = plan->tx;
    const bool is_whole_item = plan->after && (!plan->before || plan->unreadable.fault);
    const enum ddb_step_action action = is_whole_item                 ? DDB_PUT_ITEM
                                        : plan->after                 ? DDB_UPDATE_ITEM
                                        : write->action == DDB_DELETE ? DDB_DELETE_ITEM
                                                                      : DDB_CHECK_ITEM;
    struct ddb_step step = ddb_open_step(tx, action, write->type, &plan->key);
    if (is_whole_item)
        TRY(ddb_write_item_member(&step.request, tx->table, write->type, plan->after, &plan->key,
                                  plan->before));
    else if (plan->after)
        TRY(write_difference(plan, &step));
    TRY(ddb_add_step(tx, &step,
                     plan->before ? ddb_expr_unchanged(&step.expression, plan->stored, NULL)
                                  : ddb_expr_vacant(&step.expression)));
    if (write->action != DDB_CHECK)
        TRY(ddb_stage_claims(tx, write->type, plan->before, plan->after, write->reclaim));
    ddb_fill_outputs(plan, plan->before, plan->after);
    return OK;
}

static bool needs_item(const struct ddb_write *write)
{
    if (write->guard.unchanged || write->action == DDB_SAVE || write->previous)
        return true;
    if (write->action == DDB_PUT)
        return ddb_has_claims(write->type) || ddb_field_with_role(write->type, DDB_VERSION) ||
               (ddb_state_of(write->type, write->item)->was_read && !write->guard.overwrite);
    return write->action == DDB_DELETE && ddb_has_claims(write->type);
}

/* Whether the change does the right thing to any value, and not only to the one that was read. */
static bool commutes(const struct ddb_type *type, const struct ddb_change *change)
{
    if (change->op == DDB_ELEMENTS) {
        /* A list's index may have come to mean another element. */
        const struct ddb_array *edits = ddb_edits(change);
        struct ddb_path place;
        for (size_t i = 0; i < edits->count; i++) {
            if (type->kind == DDB_LIST ||
                !commutes(type->element(), ddb_edit_at(type, edits, i, NULL, &place)))
                return false;
        }
    } else if (change->op == DDB_NONE && ddb_has_fields(type)) {
        DDB_EACH_FIELD (field, type) {
            const struct ddb_change *own = ddb_change_of(field, change);
            if (own && !commutes(field->type(), own))
                return false;
        }
    }
    return change->op != DDB_TO && change->op != DDB_REMOVE && change->op != DDB_CLAIM;
}

/* Whether the write could undo what another writer did since the body read the item. */
static bool could_lose_a_write(const struct ddb_plan *plan)
{
    const struct ddb_write *write = plan->write;
    if (write->guard.overwrite || write->action == DDB_CHECK)
        return false;
    return write->action != DDB_UPDATE || !commutes(write->type, plan->changes);
}

/* An item that the body saw in part, or through a copy that may lag, must be as it was seen. A
 * write with a condition of its own has said what it relies on. */
static RESULT guard_glimpse(const struct ddb_plan *plan)
{
    const struct ddb_write *write = plan->write;
    struct ddb *tx = plan->tx;
    const struct ddb_seen *seen = ddb_find_seen(tx, &tx->transaction->run.glimpsed, &plan->key);
    if (!seen || write->guard.version || write->when || !could_lose_a_write(plan))
        return OK;
    struct ddb_step step = ddb_open_step(tx, DDB_CHECK_ITEM, write->type, &plan->key);
    return ddb_add_step(tx, &step,
                        ddb_is_live(tx->table, write->type, seen->stored)
                            ? ddb_expr_unchanged(&step.expression, seen->stored, seen->only)
                            : ddb_expr_vacant(&step.expression));
}

/* `seen` is what the transaction knows of the item at that key, or NULL. */
static RESULT stage_create(struct ddb_plan *plan, const struct ddb_seen *seen)
{
    const struct ddb_write *write = plan->write;
    struct ddb *tx = plan->tx;
    if (!seen || !seen->stored || ddb_has_expired(tx->table, write->type, seen->stored) ||
        ddb_find_write(tx, &plan->key))
        return ddb_stage_direct(plan, &(bool){false});
    /* A body that catches the fault will want the item. */
    ddb_remember(tx, &plan->key, seen->stored);
    if (write->guard.otherwise && write->guard.otherwise != &fault_taken)
        return FAIL(write->guard.otherwise, NULL);
    struct writer names = {.arena = tx->arena};
    write_raw(&names, ddb_last_key_name(write->type));
    TRY(ddb_list_taken_claims(tx, write->type, plan->record, &names));
    return ddb_taken(tx->arena, writer_text(&names));
}

/* `refused` may be NULL. Leaves the write unstaged if it must go by difference. */
static RESULT try_direct(struct ddb_plan *plan, const struct ddb_seen *refused, bool is_read,
                         bool *staged)
{
    struct ddb *tx = plan->tx;
    if (needs_item(plan->write) || plan->keeps_result || (is_read && could_lose_a_write(plan)))
        return OK;
    if (refused) {
        plan->refused = true;
        TRY(ddb_compute_item(plan));
        const char *attribute = tx->table->entity_attribute;
        const bool is_unnamed =
            plan->before && attribute && !ddb_stored_text(plan->stored, attribute);
        if (is_unnamed || refused->refusals >= MAX_DIRECT_REFUSALS)
            return OK;
    }
    return ddb_stage_direct(plan, staged);
}

RESULT ddb_stage_write(struct ddb *tx, const struct ddb_write *write, bool is_alone)
{
    struct ddb_transaction *transaction = tx->transaction;
    struct ddb_plan plan = {.tx = tx, .write = write, .is_alone = is_alone};
    TRY(ddb_start_plan(&plan));
    const struct ddb_seen *read = ddb_find_seen(tx, &transaction->run.read, &plan.key);
    const struct ddb_seen *refused = ddb_find_seen(tx, &transaction->refused, &plan.key);
    const struct ddb_seen *seen = read ? read : refused;
    if (write->action == DDB_PUT && write->existence == DDB_MUST_BE_NEW)
        return stage_create(&plan, seen);
    if ((write->guard.unchanged || write->action == DDB_SAVE) && !read)
        return FAIL(&fault_internal, "T_save and .unchanged need a whole, consistent read of the "
                                     "item in the same transaction");
    if (seen)
        TRY(ddb_check_against(&plan, seen->stored));
    if (!read)
        TRY(guard_glimpse(&plan));
    plan.is_alone = is_alone && !transaction->run.step_count;
    plan.keeps_result = ddb_find_seen(tx, &transaction->needs_results, &plan.key) != NULL;

    bool staged = false;
    TRY(try_direct(&plan, refused, read != NULL, &staged));
    if (staged)
        return OK;
    if (!seen) {
        const struct ddb_stored *stored = NULL;
        TRY(ddb_fetch(tx, &plan.key, &stored));
        TRY(ddb_check_against(&plan, stored));
    }
    TRY(ddb_compute_item(&plan));
    return stage_by_difference(&plan);
}
