#include "ddb/write/direct.h"
#include "ddb/expression/condition.h"
#include "ddb/expression/direct_update.h"
#include "ddb/expression/item_condition.h"
#include "ddb/item/revision.h"
#include "ddb/write/claims.h"
#include "ddb/write/new_item.h"
#include "ddb/write/receipt.h"
#include "schema/engine/change.h"

static struct ddb_step open_step(const struct ddb_plan *plan, enum ddb_step_action action)
{
    struct ddb_step step = ddb_open_step(plan->tx, action, plan->write->type, &plan->key);
    if (plan->before && !plan->refused)
        step.expression.as_read = plan->stored;
    return step;
}

static const char *has_revision(struct ddb_expression *expression, const struct ddb_field *field,
                                int64_t given)
{
    int64_t version;
    uint32_t life;
    const bool has_life = ddb_unpack_revision(given, &version, &life);
    const struct ddb_operand operand = ddb_item_operand(expression, field);
    const char *condition = ddb_expr_test(expression, &operand, &(struct integer_test)IS(version));
    if (!has_life)
        return condition;
    const char *path = ddb_expr_name(expression, NULL, DDB_LIFE_ATTRIBUTE);
    return ddb_and(expression, condition,
                   life ? DDB_JOIN(expression, path, " = ", ddb_expr_integer(expression, life))
                        : ddb_expr_exists(expression, path, false));
}

/* All that the write asks of the item, as a condition. NULL if that is nothing. */
static const char *guard_condition(const struct ddb_plan *plan, struct ddb_expression *expression)
{
    const struct ddb_write *write = plan->write;
    if (write->existence == DDB_MUST_BE_NEW)
        return ddb_expr_vacant(expression);
    const bool may_be_missing = write->existence == DDB_MAY_EXIST && !write->guard.version;
    const bool upserts = may_be_missing && write->action == DDB_UPDATE;
    const char *guard = ddb_expr_tests(expression, write->when);
    if (may_be_missing && !guard && write->action == DDB_PUT)
        return NULL;
    guard = ddb_and(expression, ddb_expr_live(expression, write->type), guard);

    const struct ddb_field *version = ddb_field_with_role(write->type, DDB_VERSION);
    if (version && write->guard.version)
        guard = ddb_and(expression, guard, has_revision(expression, version, write->guard.version));
    else if (version && upserts)
        guard =
            ddb_and(expression, guard,
                    ddb_expr_exists(expression, ddb_item_operand(expression, version).path, true));
    if (!may_be_missing)
        return guard;
    /* An upsert must not merge into an item that has expired. */
    return ddb_or(expression,
                  upserts ? ddb_expr_item_exists(expression, false) : ddb_expr_vacant(expression),
                  guard);
}

const char *ddb_last_key_name(const struct ddb_type *entity)
{
    const char *name = entity->name;
    DDB_EACH_FIELD (field, entity) {
        if (field->role == DDB_KEY)
            name = field->name;
    }
    return name;
}

/* A put, delete or check. */
static RESULT stage_whole(struct ddb_plan *plan, bool *staged)
{
    const struct ddb_write *write = plan->write;
    struct ddb *tx = plan->tx;
    const bool is_put = write->action == DDB_PUT, creates = write->existence == DDB_MUST_BE_NEW;
    const enum ddb_step_action action = is_put                        ? DDB_PUT_ITEM
                                        : write->action == DDB_DELETE ? DDB_DELETE_ITEM
                                                                      : DDB_CHECK_ITEM;
    struct ddb_step step = open_step(plan, action);
    const char *condition = guard_condition(plan, &step.expression);
    *staged = ddb_can_send(&step.expression, condition);
    if (!*staged)
        return OK;
    if (is_put)
        TRY(ddb_write_item_member(&step.request, tx->table, write->type, plan->record, &plan->key,
                                  !creates));
    if (is_put && creates)
        step.taken = ddb_last_key_name(write->type);
    TRY(ddb_add_step(tx, &step, condition));
    if (is_put) {
        TRY(ddb_stage_claims(tx, write->type, NULL, plan->record, false));
        ddb_fill_outputs(plan, NULL, plan->record);
    }
    return OK;
}

/* The old values that the update's MOVEs name, as a record; NULL if it has none. */
static void *moved_from(const struct ddb_plan *plan)
{
    struct arena *arena = plan->tx->arena;
    void *record = NULL;
    DDB_EACH_FIELD (field, plan->write->type) {
        const void *previous = ddb_moved_from(arena, field, plan->changes);
        if (!previous)
            continue;
        record = record ? record : arena_copy(arena, plan->record, plan->write->type->size);
        ddb_assign(arena, field, record, previous);
    }
    return record;
}

static RESULT stage_update(struct ddb_plan *plan, bool *staged)
{
    const struct ddb_write *write = plan->write;
    struct ddb *tx = plan->tx;
    void *fresh = NULL, *old_claims = moved_from(plan);
    const bool upserts = write->existence == DDB_MAY_EXIST && !write->guard.version;
    if ((write->next && (old_claims || !plan->is_alone)) ||
        (write->existence == DDB_MAY_EXIST && plan->refused) ||
        (upserts && ddb_next_record(tx->arena, write, plan->changes, NULL, &fresh).fault))
        return OK;

    struct ddb_step step = open_step(plan, DDB_UPDATE_ITEM);
    struct ddb_direct_update update = {.clauses = {&step.expression}};
    void *known = arena_copy(tx->arena, plan->record, write->type->size);
    bool possible = false;
    TRY(ddb_build_direct_update(&update, write, plan->changes, known, fresh, &possible));
    if (!possible || (update.assumes_shape && (plan->refused || fresh)))
        return OK;

    const char *condition =
        ddb_and(&step.expression, guard_condition(plan, &step.expression), update.assumptions);
    if (write->next) {
        step.receipt = ddb_add_receipt(&update.clauses, upserts, &condition);
        step.updated = write->next;
    } else if (upserts) {
        ddb_add_creation_mark(&update.clauses);
    }
    const char *clauses = ddb_expr_clauses(&update.clauses);
    *staged = ddb_can_send(&step.expression, clauses) && ddb_can_send(&step.expression, condition);
    if (!*staged)
        return OK;
    if (!clauses)
        step.action = DDB_CHECK_ITEM;
    ddb_write_expression(&step.request, &step.expression, "UpdateExpression", clauses);
    TRY(ddb_add_step(tx, &step, condition));
    return old_claims ? ddb_stage_claims(tx, write->type, old_claims, known, false) : OK;
}

RESULT ddb_stage_direct(struct ddb_plan *plan, bool *staged)
{
    return plan->write->action == DDB_UPDATE ? stage_update(plan, staged)
                                             : stage_whole(plan, staged);
}
