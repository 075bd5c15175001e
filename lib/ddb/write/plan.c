#include "ddb/write/plan.h"
#include "ddb/item/copy.h"
#include "ddb/record.h"
#include "ddb/write/claims.h"
#include "ddb/write/new_item.h"
#include "ddb/write/state.h"
#include "schema/engine/change.h"
#include "schema/engine/predicate.h"
#include "schema/engine/value.h"
#include <string.h>

/* A put's record. A time to live that looks like a mistake is none if another writer stored it, so
 * for a record that was read, it is refused only once the item shows that it is new. */
static RESULT record_to_put(const struct ddb_plan *plan, const void *item, int64_t version,
                            bool has_seen_item, void **record)
{
    const struct ddb_write *write = plan->write;
    const struct ddb_type *entity = write->type;
    struct arena *arena = plan->tx->arena;
    const bool puts_back = ddb_state_of(entity, write->item)->was_read && !write->guard.overwrite &&
                           write->existence != DDB_MUST_BE_NEW;
    const struct ddb_field *field = puts_back ? ddb_field_with_role(entity, DDB_EXPIRY) : NULL;
    const int64_t *expiry = field ? ddb_value(field, item) : NULL;
    const void *stored = expiry && plan->before ? ddb_value(field, plan->before) : NULL;
    if (!expiry || !ddb_expiry_problem(*expiry) ||
        (has_seen_item && !ddb_equal(field->type(), expiry, stored)))
        return ddb_new_record(arena, entity, item, version, record);
    void *without = arena_copy(arena, item, entity->size);
    ddb_assign(arena, field, without, NULL);
    TRY(ddb_new_record(arena, entity, without, version, record));
    ddb_assign(arena, field, *record, expiry);
    return OK;
}

RESULT ddb_start_plan(struct ddb_plan *plan)
{
    const struct ddb_write *write = plan->write;
    const struct ddb_type *entity = write->type;
    struct arena *arena = plan->tx->arena;
    if (write->guard.version && !ddb_field_with_role(entity, DDB_VERSION))
        return FAIL(&fault_stale_version, "This item has no versions");
    TRY(ddb_check_test(arena, entity, write->when));
    if (write->action == DDB_SAVE)
        TRY(ddb_require_whole(arena, entity, write->item));
    if (write->action == DDB_PUT)
        TRY(record_to_put(plan, write->item, 1, false, &plan->record));
    else
        plan->record = ddb_record_of_key(
            arena, entity, write->key ? write->key : ddb_key_of_record(arena, entity, write->item));
    if (write->set) {
        struct ddb_report report = {.arena = arena};
        plan->changes = arena_copy(arena, write->set, entity->change_size);
        ddb_validate_changes(&report, entity, plan->changes, NULL);
        TRY(ddb_report_result(&report));
    }
    return ddb_key_of(arena, plan->tx->table, entity, plan->record, &plan->key);
}

static RESULT fail(const struct fault *named, const struct fault *otherwise)
{
    return FAIL(named ? named : otherwise, NULL);
}

static RESULT check_moves(const struct ddb_plan *plan)
{
    struct arena *arena = plan->tx->arena;
    DDB_EACH_FIELD (field, plan->write->type) {
        const void *previous = ddb_moved_from(arena, field, plan->changes);
        if (!previous)
            continue;
        /* Another writer may have stored it in another spelling. */
        const void *held = plan->before ? ddb_value(field, plan->before) : NULL;
        if (!held || !ddb_equal(field->type(), previous,
                                ddb_transformed(arena, field->type(), field->rules, held)))
            return FAIL(&fault_stale_value, NULL);
    }
    return OK;
}

static RESULT check_conditions(const struct ddb_plan *plan)
{
    const struct ddb_write *write = plan->write;
    const struct ddb_guard *guard = &write->guard;
    if (!plan->before && write->existence == DDB_MUST_EXIST)
        return fail(guard->if_missing, &fault_not_found);
    if (plan->before && write->existence == DDB_MUST_BE_NEW)
        return fail(guard->otherwise, &fault_condition);

    const struct ddb_evaluation context = {plan->tx->arena, write->type, plan->before};
    if (plan->before && write->when &&
        !ddb_evaluate(&context, (struct ddb_tested){write->type, NULL}, write->when, plan->before))
        return fail(guard->otherwise, &fault_condition);
    if (guard->version &&
        (!plan->before || !ddb_is_revision(write->type, plan->before, guard->version)))
        return FAIL(&fault_stale_version, NULL);
    return plan->changes ? check_moves(plan) : OK;
}

RESULT ddb_check_against(struct ddb_plan *plan, const struct ddb_stored *stored)
{
    const struct ddb_write *write = plan->write;
    const struct ddb_type *entity = write->type;
    struct ddb *tx = plan->tx;
    plan->stored = stored;
    const char *name = ddb_stored_text(stored, tx->table->entity_attribute);
    if (name && strcmp(name, entity->entity) != 0 && write->existence != DDB_MUST_EXIST)
        return FAIL(&fault_internal, arena_format(tx->arena, "A %s is stored at the key of a %s",
                                                  name, entity->entity));
    if (ddb_is_live(tx->table, entity, stored)) {
        /* An item that cannot be read can still be checked, replaced and deleted. */
        plan->before = arena_alloc(tx->arena, entity->size);
        plan->unreadable = ddb_decode_on(tx, entity, stored, NULL, plan->before);
    }
    return check_conditions(plan);
}

RESULT ddb_compute_item(struct ddb_plan *plan)
{
    const struct ddb_write *write = plan->write;
    const struct ddb_type *entity = write->type;
    struct arena *arena = plan->tx->arena;
    if (plan->after || write->action == DDB_DELETE || write->action == DDB_CHECK)
        return OK;
    if (write->action == DDB_PUT) {
        const int64_t version = plan->before ? ddb_version_of(entity, plan->before) + 1 : 1;
        TRY(record_to_put(plan, plan->record, version, true, &plan->after));
    } else {
        TRY(plan->unreadable);
        TRY(ddb_next_record(arena, write, plan->changes, plan->before, &plan->after));
    }
    if (plan->before)
        *ddb_state_of(entity, plan->after) =
            (struct ddb_record_state){.arena = arena,
                                      .arena_resets = arena->resets,
                                      .life = ddb_state_of(entity, plan->before)->life,
                                      .was_read = true};
    return OK;
}

static void fill(const struct ddb_type *entity, void *output, const void *record)
{
    if (output && record)
        memcpy(output, record, entity->size);
    else if (output)
        memset(output, 0, entity->size);
}

void ddb_fill_outputs(const struct ddb_plan *plan, const void *before, const void *after)
{
    const struct ddb_write *write = plan->write;
    /* The new record holds the caller's own text, which may be in a buffer that ends before it. */
    if (write->next && after)
        after = ddb_copy_record(plan->tx->arena, write->type, after);
    fill(write->type, write->previous, before);
    fill(write->type, write->next, after);
}
