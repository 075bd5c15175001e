#include "ddb/job.h"
#include "core/text.h"
#include "ddb/batch.h"
#include <string.h>

enum { MAX_SNAPSHOT_ITEMS = 100 };

/* False once no job has anything left to send. */
static bool run_round(struct ddb *db, struct ddb_job *const *jobs, size_t count)
{
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += jobs[i]->count;
    if (!total)
        return false;

    struct dynamodb_call *calls = arena_alloc(db->arena, total * sizeof *calls), *next = calls;
    for (size_t i = 0; i < count; next += jobs[i++]->count) {
        if (jobs[i]->count)
            jobs[i]->calls = memcpy(next, jobs[i]->calls, jobs[i]->count * sizeof *calls);
    }
    ddb_send(db, calls, total);
    for (size_t i = 0; i < count; i++) {
        const size_t answered = jobs[i]->count;
        jobs[i]->count = 0;
        if (answered)
            jobs[i]->outcome = jobs[i]->absorb(db, jobs[i], answered);
    }
    return true;
}

static RESULT first_fault(struct ddb_job *const *jobs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        TRY(jobs[i]->outcome);
    return OK;
}

RESULT ddb_run(struct ddb *db, struct ddb_job *const *jobs, size_t count)
{
    while (run_round(db, jobs, count))
        continue;
    return first_fault(jobs, count);
}

RESULT ddb_submit(struct ddb *db, struct ddb_job *job)
{
    struct ddb_group *group = db->group;
    if (!group)
        return ddb_run(db, &job, 1);
    if (group->snapshot && !(job->count == 1 && text_equal(job->calls->operation, "GetItem")))
        return FAIL(&fault_internal, "A snapshot takes gets alone");
    if (group->snapshot && group->count == MAX_SNAPSHOT_ITEMS)
        return FAIL(&fault_too_large, "A snapshot holds at most 100 items");
    ARENA_PUSH(db->arena, group->jobs, group->count) = job;
    return OK;
}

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

/* The first job that asks what jobs[index] does. DynamoDB refuses a repeat. */
static size_t first_alike(struct ddb_job *const *jobs, size_t index)
{
    size_t first = 0;
    while (!text_equal(jobs[first]->calls->request, jobs[index]->calls->request))
        first++;
    return first;
}

/* A Get within a transaction is a GetItem request, and its response is a GetItem reply. */
static RESULT run_snapshot(struct ddb *db, struct ddb_job *const *jobs, size_t count)
{
    struct writer out = {.arena = db->arena};
    write_raw(&out, "{\"ReturnConsumedCapacity\":\"TOTAL\",\"TransactItems\":[");
    for (size_t i = 0; i < count; i++) {
        if (first_alike(jobs, i) < i)
            continue;
        write_comma(&out);
        write_raw(&out, "{\"Get\":");
        write_raw(&out, jobs[i]->calls->request);
        write_char(&out, '}');
    }
    write_raw(&out, "]}");
    const struct json *reply = NULL;
    TRY(ddb_call(db, "TransactGetItems", writer_text(&out), DYNAMODB_READS, &reply));

    const struct json *response = json_first(json_member(reply, "Responses"));
    for (size_t i = 0; i < count; i++) {
        const size_t first = first_alike(jobs, i);
        if (first == i && !response)
            return FAIL(&fault_internal, "TransactGetItems did not answer each get");
        jobs[i]->calls->reply = first == i ? response : jobs[first]->calls->reply;
        jobs[i]->outcome = jobs[i]->absorb(db, jobs[i], 1);
        response = first == i ? json_next(response) : response;
    }
    return first_fault(jobs, count);
}

/* Gets of whole items share one call, which spares each a request and a connection of its own. */
static RESULT run_together(struct ddb *db, struct ddb_job *const *jobs, size_t count)
{
    struct ddb_job **gets = NULL;
    size_t get_count = 0;
    for (size_t i = 0; i < count; i++)
        if (jobs[i]->whole_item)
            ARENA_PUSH(db->arena, gets, get_count) = jobs[i];
    if (get_count < 2)
        return ddb_run(db, jobs, count);

    /* Its fault comes first, since the gets that it leaves unanswered have none. */
    struct ddb_job **all = arena_alloc(db->arena, (1 + count) * sizeof *all);
    all[0] = ddb_merge_gets(db, gets, get_count);
    memcpy(all + 1, jobs, count * sizeof *all);
    return ddb_run(db, all, 1 + count);
}

RESULT ddb_wait(struct ddb *group)
{
    if (!group->group || !group->group->count)
        return OK;
    const struct ddb_group waiting = *group->group;
    *group->group = (struct ddb_group){.snapshot = waiting.snapshot};
    return waiting.snapshot ? run_snapshot(group, waiting.jobs, waiting.count)
                            : run_together(group, waiting.jobs, waiting.count);
}
