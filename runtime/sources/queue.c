/* A batch from SQS: from a queue of the application's own, or from the retry queue. */
#include "core/text.h"
#include "runtime/sources/records.h"
#include <string.h>

static const char *queue_name(const struct json *message)
{
    const char *arn = json_member_text(message, "eventSourceARN");
    const char *colon = arn ? strrchr(arn, ':') : NULL;
    return colon ? colon + 1 : NULL;
}

static bool is_retry_queue(const char *name)
{
    return events_is_queue(environment("RETRY_QUEUE_URL"), name);
}

static void read_message(struct records *records, struct arena *arena, struct events_record *record)
{
    const struct json *message = record->shown.json;
    const struct json *key =
        json_member(json_member(message, "messageAttributes"), "idempotencyKey");
    const char *body = json_member_text(message, "body");
    record->source = EVENTS_QUEUE;
    record->from = queue_name(message);
    record->known_row = text_equal(record->from, records->queue) ? records->queue_row : NULL;
    record->receipt = json_member_text(message, "messageId");
    record->shown.id = key && json_member_text(key, "stringValue")
                           ? json_member_text(key, "stringValue")
                           : record->receipt;
    record->outcome =
        json_parse_strict(arena, body ? body : "", body ? strlen(body) : 0, &record->payload);
    /* A standard queue may have groups too, but they only share out its capacity. */
    record->halts = record->from && text_equal(strrchr(record->from, '.'), ".fifo");
    if (record->halts)
        record->order = runtime_order_of(
            json_member_text(json_member(message, "attributes"), "MessageGroupId"));
}

/* The strict reader's limits are for what users write, and a large item's change is past them. */
static const struct json *parse_copy(struct arena *arena, const char *text)
{
    const size_t length = text ? strlen(text) : 0;
    char *copy = arena_alloc(arena, length + JSON_PADDING);
    return length ? json_parse_in_place(arena, memcpy(copy, text, length + 1), length) : NULL;
}

static void read_retry(struct records *records, struct arena *arena, struct events_record *record)
{
    const struct source_event *event = records->event;
    const struct json *message = record->shown.json;
    const struct json *payload = parse_copy(arena, json_member_text(message, "body"));
    const struct json *pointer = json_member(payload, "DDBStreamBatchInfo");
    record->receipt = record->shown.id = json_member_text(message, "messageId");
    if (pointer) {
        /* If the pointer has come before, one of its records may have ended that process. */
        const char *count =
            json_member_text(json_member(message, "attributes"), "ApproximateReceiveCount");
        record->source = EVENTS_STREAM;
        record->outcome = runtime_recover_changes(event, arena, pointer, !text_equal(count, "1"));
    } else if (!runtime_read_change(event->function->app, payload, record) &&
               !runtime_read_bus_event(payload, record)) {
        record->outcome = FAIL(&fault_invalid, "The retry queue holds something that is no event");
    }
}

bool runtime_serve_queue(struct source_event *event)
{
    if (!event->later_records ||
        !text_equal(json_member_text(event->json, "eventSource"), "aws:sqs"))
        return false;
    const struct events_record first = {.source = EVENTS_QUEUE, .from = queue_name(event->json)};
    const bool retries = is_retry_queue(first.from);
    const struct app_event *row = events_taker(event->function->app, &first);
    if (!retries && !row)
        return false;
    runtime_serve_records(&(struct records){.event = event,
                                            .read = retries ? read_retry : read_message,
                                            .failed = runtime_list_failure,
                                            .queue = first.from,
                                            .queue_row = row});
    return true;
}
