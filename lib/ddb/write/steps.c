#include "ddb/write/steps.h"
#include "ddb/item/attribute.h"
#include "ddb/item/key_attributes.h"
#include "ddb/item/size.h"
#include "ddb/request/request.h"
#include "ddb/write/state.h"
#include <string.h>

static uint32_t last_bytes(const char *text)
{
    const size_t length = strlen(text);
    uint32_t last = (uint8_t)*text;
    if (length >= sizeof last)
        memcpy(&last, text + length - sizeof last, sizeof last);
    return last;
}

static uint64_t ending_of(const struct ddb_key *key)
{
    return (uint64_t)last_bytes(key->partition) << 32 | last_bytes(key->sort);
}

/* The last step with this key, which stands in for any before it. */
static const struct ddb_step *find_step(const struct ddb_body_run *run, const struct ddb_key *key,
                                        uint64_t key_ending)
{
    for (size_t i = run->step_count; i-- > 0;) {
        if (ddb_is_step_of(&run->steps[i], key, key_ending))
            return &run->steps[i];
    }
    return NULL;
}

struct ddb_step ddb_open_step(struct ddb *tx, enum ddb_step_action action,
                              const struct ddb_type *entity, const struct ddb_key *key)
{
    struct ddb_step step = {.action = action,
                            .key = *key,
                            .key_ending = ending_of(key),
                            .request = ddb_open_request(tx),
                            .expression = ddb_expression_for(tx, entity)};
    if (action != DDB_PUT_ITEM)
        ddb_write_key_member(&step.request, tx->table, key);
    const struct ddb_step *earlier = find_step(&tx->transaction->run, key, step.key_ending);
    if (earlier) {
        step.absorbs = (size_t)(earlier - tx->transaction->run.steps) + 1;
        ddb_continue_expression(&step.expression, &earlier->expression);
    }
    return step;
}

RESULT ddb_taken(struct arena *arena, const char *names)
{
    return FAIL(&fault_taken, arena_format(arena, "%s: %s", fault_taken.message, names));
}

static RESULT absorb_earlier(struct ddb *tx, struct ddb_step *step)
{
    const struct ddb_step *earlier = &tx->transaction->run.steps[step->absorbs - 1];
    if (step->action == DDB_CHECK_ITEM) {
        step->action = earlier->action;
        step->result = earlier->result;
        step->taken = earlier->taken;
        step->request.length = 0;
        write_bytes(&step->request, earlier->request.bytes, earlier->request.length);
    } else if (earlier->taken && step->taken) {
        return ddb_taken(tx->arena, step->taken);
    } else if (earlier->action != DDB_CHECK_ITEM && !(earlier->releases && step->taken)) {
        return FAIL(&fault_internal, "A transaction can write an item only once");
    }
    step->condition = ddb_and(&step->expression, earlier->condition, step->condition);
    return OK;
}

RESULT ddb_add_step(struct ddb *tx, struct ddb_step *step, const char *condition)
{
    struct ddb_body_run *run = &tx->transaction->run;
    step->condition = condition;
    if (step->absorbs)
        TRY(absorb_earlier(tx, step));
    else if (run->step_count >= DDB_MAX_ACTIONS && ddb_count_actions(tx) >= DDB_MAX_ACTIONS)
        return FAIL(&fault_too_large, "A transaction holds at most 100 actions");
    TRY(ddb_check_values(tx->arena, &step->expression.values));
    ARENA_PUSH(tx->arena, run->steps, run->step_count) = *step;
    return OK;
}

size_t ddb_count_actions(const struct ddb *tx)
{
    const struct ddb_body_run *run = &tx->transaction->run;
    size_t actions = 0;
    for (size_t i = 0; i < run->step_count; i++)
        actions += !run->steps[i].absorbs;
    return actions;
}

bool ddb_has_writes(const struct ddb *tx)
{
    const struct ddb_body_run *run = &tx->transaction->run;
    for (size_t i = 0; i < run->step_count; i++) {
        if (run->steps[i].action != DDB_CHECK_ITEM)
            return true;
    }
    return false;
}

const struct ddb_step *ddb_find_write(const struct ddb *db, const struct ddb_key *key)
{
    if (!db->transaction || !db->transaction->run.step_count)
        return NULL;
    const struct ddb_step *step = find_step(&db->transaction->run, key, ending_of(key));
    return step && step->action != DDB_CHECK_ITEM ? step : NULL;
}

const struct ddb_stored *ddb_item_of_put(const struct ddb_step *step)
{
    struct writer whole = {.arena = step->request.arena};
    write_bytes(&whole, step->request.bytes, step->request.length);
    write_char(&whole, '}');
    return ddb_stored_of(json_member(json_parse(whole.arena, whole.bytes, whole.length), "Item"));
}
