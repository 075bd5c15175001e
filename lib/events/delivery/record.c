#include "events/delivery/record.h"
#include "api/json.h"
#include "core/text.h"
#include "ddb/stored.h"
#include <string.h>

bool events_is_enabled(const struct app_event *row)
{
    return !row->enabled || row->enabled();
}

bool events_is_queue(const char *url, const char *name)
{
    const char *slash = url ? strrchr(url, '/') : NULL;
    return slash && text_equal(slash + 1, name);
}

static bool is_of(const struct api_application *app, const struct ddb_type *entity,
                  const struct json *image)
{
    return ddb_is_entity(app->table, entity, ddb_stored_of(image));
}

bool events_is_outbox(const struct api_application *app, const struct events_record *record)
{
    return !record->before && is_of(app, events_outbox_type(), record->after);
}

static bool names(const struct api_application *app, const struct app_event *row,
                  const struct events_record *record)
{
    if (row->source != record->source)
        return false;
    switch (row->source) {
    case EVENTS_STREAM:
        return is_of(app, row->type(), record->after) || is_of(app, row->type(), record->before);
    case EVENTS_QUEUE:
        return row == record->known_row || events_is_queue(environment(row->from), record->from);
    case EVENTS_BUS:
        return text_equal(row->from, record->from) &&
               text_equal(row->detail_type, record->detail_type);
    case EVENTS_COGNITO:
        return text_starts_with(record->from, row->from);
    default:
        return true;
    }
}

const struct app_event *events_taker(const struct api_application *app,
                                     const struct events_record *record)
{
    const struct app_event *row = NULL;
    for (size_t i = 0; (row = events_row(app, i)); i++)
        if (names(app, row, record) && events_is_enabled(row))
            return row;
    return NULL;
}

static RESULT read_image(const struct api_application *app, struct arena *arena,
                         const struct ddb_type *entity, const struct json *image, void **record)
{
    *record = NULL;
    if (!is_of(app, entity, image))
        return OK;
    *record = arena_zeroed(arena, 1, entity->size);
    return ddb_decode_item(arena, app->table, entity, ddb_stored_of(image), NULL, *record);
}

static RESULT read_arguments(const struct api_application *app, struct arena *arena,
                             struct events_job *job)
{
    const struct events_record *record = job->record;
    job->first = record->first;
    job->second = record->second;
    if (!job->row->type)
        return OK;
    const struct ddb_type *type = job->row->type();
    void *first = NULL;
    if (record->source == EVENTS_STREAM) {
        TRY(read_image(app, arena, type, record->before, &first));
        TRY(read_image(app, arena, type, record->after, &job->second));
    } else {
        first = arena_zeroed(arena, 1, type->size);
        TRY(api_read_json(arena, type, API_FROM_OTHERS, record->payload, first));
    }
    job->first = first;
    return OK;
}

static struct events_job *add_job(struct arena *arena, struct events_jobs *jobs,
                                  const struct app_event *row, struct events_record *record)
{
    ARENA_PUSH(arena, jobs->items, jobs->count) =
        (struct events_job){.row = row, .record = record, .shown = record->shown};
    return &jobs->items[jobs->count - 1];
}

/* Returns false for a message that no row knows, such as one that a newer release has sent. */
static bool add_subscribers(const struct api_application *app, struct arena *arena,
                            struct events_record *record, const struct events_outbox *outbox,
                            size_t position, struct events_jobs *jobs)
{
    const struct events_stored_message *stored = &outbox->messages.items[position];
    const struct app_event *row = NULL;
    bool known = false;
    for (size_t i = 0; (row = events_row(app, i)); i++) {
        if (!row->message || !text_equal(row->message->name, stored->name))
            continue;
        known = true;
        if (!events_is_enabled(row))
            continue;
        struct events_job *job = add_job(arena, jobs, row, record);
        void *message = arena_zeroed(arena, 1, row->type()->size);
        job->shown.id = events_message_id(arena, outbox, position);
        job->first = message;
        job->unreadable = events_read_message(arena, row->message, stored, message);
    }
    return known;
}

static RESULT add_messages(const struct api_application *app, struct arena *arena,
                           struct events_record *record, struct events_jobs *jobs)
{
    void *decoded = NULL;
    TRY(read_image(app, arena, events_outbox_type(), record->after, &decoded));
    const struct events_outbox *outbox = decoded;
    struct result outcome = OK;
    for (size_t i = 0; outbox && i < outbox->messages.count; i++)
        if (!add_subscribers(app, arena, record, outbox, i, jobs))
            outcome = FAIL(&fault_not_found, arena_format(arena, "No row takes the message %.100s",
                                                          outbox->messages.items[i].name));
    return outcome;
}

struct events_jobs events_jobs_of(const struct api_application *app, struct arena *arena,
                                  struct events_record *record)
{
    struct events_jobs jobs = {0};
    if (record->outcome.fault)
        return jobs;
    if (events_is_outbox(app, record)) {
        record->outcome = add_messages(app, arena, record, &jobs);
        return jobs;
    }
    const struct app_event *row = NULL;
    for (size_t i = 0; (row = events_row(app, i)); i++) {
        if (!names(app, row, record) || !events_is_enabled(row))
            continue;
        struct events_job *job = add_job(arena, &jobs, row, record);
        job->unreadable = read_arguments(app, arena, job);
    }
    if (jobs.count == 0 && record->source != EVENTS_STREAM)
        record->outcome = FAIL(&fault_not_found, "No row takes this record");
    return jobs;
}
