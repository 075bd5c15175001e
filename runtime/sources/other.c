/* The fallback: any payload that no other source takes, for the application's OTHER row. */
#include "runtime/sources/records.h"

bool runtime_serve_other(struct source_event *event)
{
    const char *reply = NULL;
    /* Lambda keeps an asynchronous invocation's id when it tries that again. */
    struct events_record record = {
        .shown.id = event->report->request_id, .source = EVENTS_OTHER, .second = (void *)&reply};
    const struct events_batch batch = runtime_batch_of(event);
    if (!events_taker(batch.app, &record))
        return false;
    struct result outcome = runtime_parse_whole(event);
    record.first = record.shown.json = event->json;
    if (!outcome.fault)
        outcome = events_run_record(&batch, event->arena, &record);
    if (outcome.fault)
        runtime_fail(event, "Function.EventFailed", outcome);
    else
        runtime_answer(event, reply && *reply ? reply : "null");
    return true;
}
