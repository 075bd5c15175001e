/* An event that EventBridge hands straight to the function. The stack's own rules go through the
 * retry queue instead. */
#include "runtime/sources/records.h"

bool runtime_read_bus_event(const struct json *json, struct events_record *record)
{
    const char *id = json_member_text(json, "id"), *source = json_member_text(json, "source");
    const char *detail_type = json_member_text(json, "detail-type");
    if (!id || !source || !detail_type)
        return false;
    record->source = EVENTS_BUS;
    record->from = source;
    record->detail_type = detail_type;
    record->payload = json_member(json, "detail");
    record->shown = (struct event_record){.id = id, .json = json};
    return true;
}

bool runtime_serve_bus(struct source_event *event)
{
    struct events_record record = {0};
    if (!runtime_read_bus_event(event->json, &record) ||
        !events_taker(event->function->app, &record))
        return false;
    const struct events_batch batch = runtime_batch_of(event);
    const struct result ran = events_run_record(&batch, event->arena, &record);
    event->report->progress.failures = ran.fault != NULL;
    if (ran.fault && runtime_retry_later(event, event->arena, record.shown.json).fault)
        runtime_fail(event, "Function.EventFailed", ran);
    else
        runtime_answer(event, "{}");
    return true;
}
