/* The records that a stream's mapping has given up on. The stream keeps them for a day, and a queue
 * for two weeks, so they are fetched while they last. */
#include "aws/service.h"
#include "core/scratch.h"
#include "runtime/sources/records.h"
#include <string.h>

struct recovery {
    const struct source_event *event;
    struct arena *arena; /* It outlasts the recovery. */
    const char *last;    /* The sequence number at which the range ends. */
    bool may_crash, done;
    struct result outcome;

    const struct json *unread; /* It is a record of the page in hand. */
};

/* They are decimal numbers of up to 40 digits. */
static int compare_sequences(const char *left, const char *right)
{
    left += strspn(left, "0");
    right += strspn(right, "0");
    const size_t left_length = strlen(left), right_length = strlen(right);
    return left_length == right_length ? strcmp(left, right) : left_length < right_length ? -1 : 1;
}

static void send_for_retry(void *source, struct arena *arena, const struct events_record *record)
{
    struct recovery *recovery = source;
    if (!recovery->outcome.fault)
        recovery->outcome = result_copy(
            recovery->arena, runtime_retry_later(recovery->event, arena, record->shown.json));
}

static bool next_change(void *source, struct arena *arena, struct events_record *record)
{
    struct recovery *recovery = source;
    const struct api_application *app = recovery->event->function->app;
    while (recovery->unread && !recovery->done) {
        const struct json *json = recovery->unread;
        const char *sequence = json_member_text(json_member(json, "dynamodb"), "SequenceNumber");
        const int place = sequence ? compare_sequences(sequence, recovery->last) : 1;
        recovery->unread = json_next(json);
        recovery->done = place >= 0;
        *record = (struct events_record){0};
        /* The mapping's filter does not apply here, so the range also holds what nobody takes. */
        if (place > 0 || !runtime_read_change(app, json, record) ||
            !(events_is_outbox(app, record) || events_taker(app, record)))
            continue;
        if (!recovery->may_crash)
            return true;
        send_for_retry(recovery, arena, record);
    }
    return false;
}

static RESULT ask_stream(const struct recovery *recovery, struct arena *arena,
                         const char *operation, struct writer *request, const struct json **json)
{
    struct net_context context = runtime_outside(recovery->event, arena);
    struct aws_reply reply;
    write_char(request, '}');
    TRY(aws_send(&context,
                 &(struct aws_request){.service = &aws_dynamodb_streams,
                                       .operation = operation,
                                       .body = writer_text(request),
                                       .safe_to_repeat = true},
                 &reply));
    *json = reply.json;
    return OK;
}

static RESULT recover_page(struct recovery *recovery, struct arena *arena, const char **iterator)
{
    struct writer request = {.arena = arena};
    const struct json *page = NULL;
    write_raw(&request, "{\"Limit\":100");
    write_string_member(&request, "ShardIterator", *iterator);
    TRY(ask_stream(recovery, arena, "GetRecords", &request, &page));
    const char *next = json_member_text(page, "NextShardIterator");
    *iterator = next ? arena_string(recovery->arena, next) : NULL;

    struct events_batch batch = runtime_batch_of(recovery->event);
    batch.next = next_change;
    batch.failed = send_for_retry;
    batch.source = recovery;
    recovery->unread = json_first(json_member(page, "Records"));
    struct arena records_arena = {0};
    events_run_batch(&batch, &records_arena);
    arena_release(&records_arena);
    return recovery->outcome;
}

RESULT runtime_recover_changes(const struct source_event *event, struct arena *arena,
                               const struct json *pointer, bool may_crash)
{
    /* A page may be empty before the shard's end, so only a count bounds the search. */
    enum { MOST_PAGES = 1000 };
    struct recovery recovery = {.event = event,
                                .arena = arena,
                                .last = json_member_text(pointer, "endSequenceNumber"),
                                .may_crash = may_crash};
    const char *const members[][2] = {
        {"StreamArn", json_member_text(pointer, "streamArn")},
        {"ShardId", json_member_text(pointer, "shardId")},
        {"SequenceNumber", json_member_text(pointer, "startSequenceNumber")}};
    struct writer request = {.arena = arena};
    write_raw(&request, "{\"ShardIteratorType\":\"AT_SEQUENCE_NUMBER\"");
    for (size_t i = 0; i < COUNT(members); i++) {
        if (!members[i][1] || !recovery.last)
            return FAIL(&fault_invalid, "The DDBStreamBatchInfo is incomplete");
        write_string_member(&request, members[i][0], members[i][1]);
    }
    const struct json *reply = NULL;
    TRY(ask_stream(&recovery, arena, "GetShardIterator", &request, &reply));

    const char *iterator = json_member_text(reply, "ShardIterator");
    for (int pages = 0; iterator && !recovery.done && pages < MOST_PAGES; pages++) {
        struct arena scratch = {0};
        const struct result recovered =
            result_copy(arena, recover_page(&recovery, &scratch, &iterator));
        arena_release(&scratch);
        TRY(recovered);
    }
    return recovery.done ? OK : FAIL(&fault_not_found, "The stream no longer holds these records");
}
