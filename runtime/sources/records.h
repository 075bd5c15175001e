/* What the sources of records share: reading a batch one record at a time, the list of failures,
 * and the retry queue. */
#pragma once
#include "events/delivery/batch.h"
#include "runtime/sources/sources.h"

/* If the payload is {"Records": [...]} with at least one, sets the event's `json` to the first and
 * returns true. The payload is then overwritten as it is read. */
bool runtime_open_records(struct source_event *event, char *payload);

/* A source that takes a batch. */
struct records {
    struct source_event *event;
    /* Fills the record from `record->shown.json`. */
    void (*read)(struct records *records, struct arena *arena, struct events_record *record);
    void (*failed)(struct records *records, struct arena *arena,
                   const struct events_record *record);

    /* The queue of the first record, and its row. The others are most likely from there too. */
    const char *queue;
    const struct app_event *queue_row;
    bool begun, malformed;
    struct writer failures;
};

/* Runs all the records, and answers with Lambda's list of failures. */
void runtime_serve_records(struct records *records);
void runtime_list_failure(struct records *records, struct arena *arena,
                          const struct events_record *record);

/* Returns a batch for this invocation, without its source. */
struct events_batch runtime_batch_of(const struct source_event *event);

/* Sends a payload to the queue in RETRY_QUEUE_URL, from which it comes back several times, and then
 * goes to the dead-letter queue. It fails if there is no such queue. */
RESULT runtime_retry_later(const struct source_event *event, struct arena *arena,
                           const struct json *payload);

/* The readers of what the retry queue may hold. Each returns false for another kind of payload. */
bool runtime_read_change(const struct api_application *app, const struct json *json,
                         struct events_record *record);
bool runtime_read_bus_event(const struct json *json, struct events_record *record);
/* A stream's mapping that gives up sends only where its records are. This fetches and runs them,
 * and gives each that fails a message of its own. With `may_crash`, it sends them all unrun. */
RESULT runtime_recover_changes(const struct source_event *event, struct arena *arena,
                               const struct json *pointer, bool may_crash);

/* Gives equal texts an equal number, which is never 0. */
uint64_t runtime_order_of(const char *text);
