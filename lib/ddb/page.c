/* One page of a search, and the count of all its items. */
#include "ddb/job.h"
#include "ddb/search.h"

enum {
    /* A filter keeps only some of what is read, so more is asked for, and more again. */
    FILTERED_READ_AHEAD = 4,
    MAX_READ = 1 << 20,
    ENOUGH_BYTES = 512 * 1024, /* a page this full is not worth another trip */
};

struct reading {
    struct ddb_job job;
    struct dynamodb_call call;
    struct ddb_prepared prepared;
    struct ddb_page *page;
    int64_t *count;
    size_t limit, bytes, read_ahead;
    int calls_left;
};

static void ask(struct ddb *db, struct reading *reading, size_t limit, const struct json *start)
{
    struct writer out = {.arena = db->arena};
    reading->call =
        ddb_ask(&reading->prepared, &out, (int64_t)(limit < MAX_READ ? limit : MAX_READ), start,
                reading->prepared.options.segment.value);
    reading->job.calls = &reading->call;
    reading->job.count = 1;
}

/* One more than fits shows whether the list goes on. */
static void ask_for_rest(struct ddb *db, struct reading *reading, const struct json *start)
{
    const int min_read = reading->prepared.options.paging.min_read;
    const size_t wanted = (reading->limit - reading->page->count) * reading->read_ahead + 1;
    ask(db, reading, min_read > 0 && (size_t)min_read > wanted ? (size_t)min_read : wanted, start);
    if (reading->read_ahead < MAX_READ)
        reading->read_ahead *= FILTERED_READ_AHEAD;
    reading->calls_left--;
}

/* How many of the reply's items fit. DynamoDB's 1 MB can be six times that as JSON. */
static size_t count_fitting(struct ddb *db, struct reading *reading,
                            const struct dynamodb_call *call, const struct json *items)
{
    const size_t room = reading->limit - reading->page->count, count = json_count(items);
    if (reading->bytes + call->reply_length <= DDB_MAX_PAGE_BYTES) {
        reading->bytes += call->reply_length;
        return count < room ? count : room;
    }
    struct writer measure = {.arena = db->arena};
    size_t fitting = 0;
    JSON_EACH (item, items) {
        measure.length = 0;
        write_json(&measure, item);
        reading->bytes += measure.length;
        if (fitting == room || (fitting && reading->bytes > DDB_MAX_PAGE_BYTES))
            break;
        fitting++;
    }
    return fitting;
}

static RESULT absorb_page(struct ddb *db, struct ddb_job *job, size_t answered)
{
    (void)answered;
    struct reading *reading = (struct reading *)job;
    const struct ddb_prepared *prepared = &reading->prepared;
    struct ddb_page *page = reading->page;
    const struct dynamodb_call *call = job->calls;
    TRY(call->outcome);

    const struct json *items = json_member(call->reply, "Items");
    const size_t fitting = count_fitting(db, reading, call, items);
    const size_t size = prepared->mixed ? sizeof(struct ddb_item) : prepared->type->size;
    page->items =
        arena_grow(db->arena, page->items, page->count * size, (page->count + fitting) * size);
    const struct json *stored = json_first(items), *last = NULL;
    for (size_t i = 0; i < fitting; i++, last = stored, stored = json_next(stored)) {
        void *place = (char *)page->items + size * page->count++;
        struct ddb_item unused;
        TRY(ddb_take(db, prepared, stored, prepared->mixed ? NULL : place,
                     prepared->mixed ? place : &unused));
    }
    if (stored)
        return ddb_cursor_after(db, prepared, last, &page->next);

    const struct json *end = json_member(call->reply, "LastEvaluatedKey");
    if (!json_first(end))
        return OK;
    if (page->count == reading->limit || !reading->calls_left || reading->bytes >= ENOUGH_BYTES)
        return ddb_cursor_after(db, prepared, end, &page->next);
    ask_for_rest(db, reading, end);
    return OK;
}

static RESULT start_reading(struct ddb *db, const struct ddb_search *search, bool counts,
                            struct reading *reading)
{
    if (search->options.segments && !search->options.segment.present)
        return FAIL(&fault_internal, "Only an iterator reads all segments: name one");
    return ddb_prepare(db, search, counts, &reading->prepared);
}

RESULT ddb_read_page(struct ddb *db, const struct ddb_search *search, void *page)
{
    const struct ddb_paging *paging = &search->options.paging;
    struct reading *reading = ARENA_NEW(db->arena, struct reading);
    *reading = (struct reading){
        .job = {.absorb = absorb_page},
        .page = page,
        .limit = paging->limit > 0 ? (size_t)paging->limit : DDB_DEFAULT_LIMIT,
        .calls_left = paging->max_calls > 0 ? paging->max_calls : DDB_DEFAULT_MAX_CALLS};
    *reading->page = (struct ddb_page){0};
    TRY(start_reading(db, search, false, reading));
    if (reading->prepared.impossible)
        return OK;

    const struct json *start = NULL;
    TRY(ddb_find_start(db, &reading->prepared, &start));
    reading->read_ahead = reading->prepared.filtered ? FILTERED_READ_AHEAD : 1;
    ask_for_rest(db, reading, start);
    return ddb_submit(db, &reading->job);
}

static RESULT absorb_count(struct ddb *db, struct ddb_job *job, size_t answered)
{
    (void)answered;
    struct reading *reading = (struct reading *)job;
    TRY(job->calls->outcome);
    const double count = json_measure(json_member(job->calls->reply, "Count"));
    *reading->count += count > 0 && count < INT32_MAX ? (int64_t)count : 0;
    const struct json *end = json_member(job->calls->reply, "LastEvaluatedKey");
    if (json_first(end))
        ask(db, reading, 0, end);
    return OK;
}

RESULT ddb_count(struct ddb *db, const struct ddb_search *search, int64_t *count)
{
    struct reading *reading = ARENA_NEW(db->arena, struct reading);
    *reading = (struct reading){.job = {.absorb = absorb_count}, .count = count};
    *count = 0;
    TRY(start_reading(db, search, true, reading));
    if (reading->prepared.impossible)
        return OK;
    ask(db, reading, 0, NULL);
    return ddb_submit(db, &reading->job);
}
