#include "ddb/together.h"
#include "core/text.h"
#include "ddb/read/gets.h"
#include "ddb/request/reply.h"
#include "ddb/write/state.h"
#include <string.h>

struct ddb *ddb_together(struct ddb *db)
{
    struct ddb *together = arena_copy(db->arena, db, sizeof *db);
    together->group = ARENA_NEW(db->arena, struct ddb_group);
    return together;
}

struct ddb *ddb_snapshot(struct ddb *db)
{
    struct ddb *snapshot = ddb_together(db);
    snapshot->group->snapshot = true;
    return snapshot;
}

/* The first get that asks what gets[index] does. DynamoDB refuses a repeat. */
static size_t first_alike(struct ddb_pending *const *gets, size_t index)
{
    size_t first = 0;
    while (!text_equal(gets[first]->calls->request, gets[index]->calls->request))
        first++;
    return first;
}

/* A Get within a transaction is a GetItem request, and its response is a GetItem reply. */
static RESULT run_snapshot(struct ddb *db, struct ddb_pending *const *gets, size_t count)
{
    struct writer out = {.arena = db->arena};
    write_raw(&out, "{\"ReturnConsumedCapacity\":\"TOTAL\",\"TransactItems\":[");
    for (size_t i = 0; i < count; i++) {
        if (first_alike(gets, i) < i)
            continue;
        write_comma(&out);
        write_raw(&out, "{\"Get\":");
        write_raw(&out, gets[i]->calls->request);
        write_char(&out, '}');
    }
    write_raw(&out, "]}");
    struct dynamodb_call call = ddb_call_of("TransactGetItems", &out, DYNAMODB_READS);
    ddb_send(db, &call, 1);
    TRY(call.outcome);

    size_t distinct = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t first = first_alike(gets, i);
        if (first < i)
            gets[i]->calls->reply = gets[first]->calls->reply;
        else if (!ddb_take_response(&call, distinct++, gets[i]->calls))
            return FAIL(&fault_internal, "TransactGetItems did not answer each get");
        gets[i]->outcome = gets[i]->take_replies(db, gets[i], 1);
    }
    return ddb_first_fault(gets, count);
}

/* Gets of whole items share one call, which spares each a request and a connection of its own. */
static RESULT run_together(struct ddb *db, struct ddb_pending *const *reads, size_t count)
{
    struct ddb_pending **gets = NULL;
    size_t get_count = 0;
    for (size_t i = 0; i < count; i++)
        if (reads[i]->whole_item)
            ARENA_PUSH(db->arena, gets, get_count) = reads[i];
    if (get_count == 1) {
        struct writer request = ddb_open_get(db, gets[0]->whole_item);
        *gets[0]->calls = ddb_close_get(&request, true);
    }
    if (get_count < 2)
        return ddb_run(db, reads, count);

    /* Its fault comes first, since the gets that it leaves unanswered have none. */
    struct ddb_pending **all = arena_alloc(db->arena, (1 + count) * sizeof *all);
    all[0] = ddb_merge_gets(db, gets, get_count);
    memcpy(all + 1, reads, count * sizeof *all);
    return ddb_run(db, all, 1 + count);
}

RESULT ddb_wait(struct ddb *group)
{
    if (!group->group || !group->group->count)
        return OK;
    const struct ddb_group waiting = *group->group;
    *group->group = (struct ddb_group){.snapshot = waiting.snapshot};
    if (group->transaction && group->transaction->run.open_groups)
        group->transaction->run.open_groups--;
    return waiting.snapshot ? run_snapshot(group, waiting.reads, waiting.count)
                            : run_together(group, waiting.reads, waiting.count);
}
