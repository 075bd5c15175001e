/* Sources promise order only within one item or one message group, and Lambda runs other records
 * side by side. So a record may be staged while earlier ones are not committed yet, as if in
 * another invocation: the conditions of its writes still guard all that it has read. */
#include "events/delivery/batch.h"
#include "core/clock.h"
#include "core/log.h"
#include "core/text.h"
#include "ddb/write/joint_commit.h"
#include "ddb/write/steps.h"

enum {
    /* A marker outlasts the 14 days for which a dead-letter queue keeps a record. */
    MARKER_SECONDS = 15 * 24 * 60 * 60,
    WINDOW_BYTES = 2 << 20,
    /* No record is begun in the last quarter of the time, or in its last two seconds. */
    RESERVED_FRACTION = 4,
    LONGEST_RESERVE_MS = 2000,
};

const struct fault fault_not_run = {FAULT_UNAVAILABLE, "NOT_RUN", "The record's turn did not come"};

struct loop {
    const struct events_batch *batch;
    int64_t last_start_ms; /* 0 if there is no deadline */
    size_t halted_at;      /* the position of the first record that failed and halts */
    bool handlers_read;

    /* The window is the records that have been read since the arena was last reset. */
    struct arena *arena;
    struct events_record **window;
    size_t window_count;
    struct events_job *staged[DDB_MAX_ACTIONS];
    struct ddb_joint_commit commit; /* It holds their transactions. */
};

static RESULT run_handler(struct ddb *db, void *context)
{
    struct events_job *job = context;
    struct call call = {.db = db, .arena = db->arena, .app = job->work.app, .event = &job->shown};
    TRY(job->row->run(&call, job->first, job->second));
    if (job->row->source == EVENTS_OTHER && *(const char **)job->second)
        job->work.answer = *(const char **)job->second;
    return OK;
}

static const char *marker_key(struct arena *arena, const struct events_job *job)
{
    struct writer key = {.arena = arena};
    write_raw(&key, job->row->name);
    write_char(&key, ' ');
    write_raw(&key, job->shown.id);
    return writer_finish(&key);
}

static void begin_job(const struct events_batch *batch, struct arena *arena, struct events_job *job)
{
    static const enum app_mode modes[] = {[EVENTS_ONCE] = APP_ATOMIC,
                                          [EVENTS_CALLS] = APP_CALLS,
                                          [EVENTS_REPEATABLE] = APP_REPEATABLE};
    job->work = (struct app_work){.app = batch->app,
                                  .session = batch->session,
                                  .arena = arena,
                                  .request_id = batch->request_id,
                                  .mode = modes[job->row->mode],
                                  .body = run_handler,
                                  .context = job};
    /* No caller's id holds a space, so no request's key can stand for a record's. */
    if (job->row->mode != EVENTS_REPEATABLE)
        job->work.once = (struct app_once){
            .caller = "an event", .key = marker_key(arena, job), .seconds = MARKER_SECONDS};
    batch->progress->handler = job->row->name;
    batch->progress->record_id = job->shown.id;
}

static void log_failure(const struct events_batch *batch, struct arena *arena, const char *handler,
                        const char *record_id, struct result fault)
{
    enum { LONGEST_TEXT = 1024 };
    if (!log_enabled(LOG_LEVEL_ERROR))
        return;
    const char *const members[][2] = {{"handler", handler},
                                      {"recordId", record_id},
                                      {"requestId", batch->request_id},
                                      {"code", fault.fault->code},
                                      {"error", result_message(fault)}};
    struct writer line = log_begin(arena, LOG_LEVEL_ERROR, "A record failed");
    for (size_t i = 0; i < COUNT(members); i++)
        if (members[i][1])
            write_string_member(&line, members[i][0],
                                text_prefix(arena, members[i][1], LONGEST_TEXT));
    log_end(&line);
}

static void end_job(const struct events_batch *batch, struct events_job *job, struct result outcome)
{
    batch->progress->handler = batch->progress->record_id = NULL;
    if (!outcome.fault)
        return;
    /* A trigger's fault is its answer, which the invocation's own line reports. */
    if (job->row->source != EVENTS_COGNITO)
        log_failure(batch, job->work.arena, job->row->name, job->shown.id, outcome);
    if (!job->record->outcome.fault)
        job->record->outcome = outcome;
}

static void run_alone(const struct events_batch *batch, struct arena *arena, struct events_job *job)
{
    begin_job(batch, arena, job);
    end_job(batch, job, job->unreadable.fault ? job->unreadable : app_run(&job->work));
}

static struct events_jobs jobs_of(const struct events_batch *batch, struct arena *arena,
                                  struct events_record *record)
{
    const struct events_jobs jobs = events_jobs_of(batch->app, arena, record);
    if (record->outcome.fault)
        log_failure(batch, arena, NULL, record->shown.id, record->outcome);
    return jobs;
}

RESULT events_run_record(const struct events_batch *batch, struct arena *arena,
                         struct events_record *record)
{
    const struct events_jobs jobs = jobs_of(batch, arena, record);
    for (struct events_job *job = jobs.items; job && job < jobs.items + jobs.count; job++) {
        run_alone(batch, arena, job);
        if (record->source == EVENTS_OTHER && job->work.repeated)
            *(const char **)record->second = job->work.answer;
    }
    return record->outcome;
}

static void note_outcome(struct loop *loop, const struct events_record *record)
{
    if (record->outcome.fault && record->halts && record->position < loop->halted_at)
        loop->halted_at = record->position;
}

static bool may_run(const struct loop *loop, const struct events_job *job)
{
    return job->record->position <= loop->halted_at;
}

static void run_if_due(struct loop *loop, struct events_job *job)
{
    if (may_run(loop, job))
        run_alone(loop->batch, loop->arena, job);
    note_outcome(loop, job->record);
}

/* A refusal does not say whose it is, so each job then runs alone. Its marker keeps that safe even
 * if the joint commit was applied after all. */
static void commit_staged(struct loop *loop)
{
    const size_t count = loop->commit.count;
    const bool committed = count == 0 || !ddb_send_joint_commit(&loop->commit).fault;
    loop->commit.count = loop->commit.actions = 0;
    for (size_t i = 0; i < count; i++) {
        if (committed)
            app_committed(&loop->staged[i]->work);
        else
            run_if_due(loop, loop->staged[i]);
    }
}

static bool follows_staged(const struct loop *loop, const struct events_record *record)
{
    for (size_t i = 0; record->order && i < loop->commit.count; i++)
        if (loop->staged[i]->record != record && loop->staged[i]->record->order == record->order)
            return true;
    return false;
}

/* Returns false if the job must be staged again, now that nothing is staged before it. */
static bool try_to_stage(struct loop *loop, struct events_job *job)
{
    const struct events_batch *batch = loop->batch;
    const int earlier_calls = batch->session->usage.calls;
    struct ddb *tx = NULL;
    begin_job(batch, loop->arena, job);
    const struct result staged = app_stage(&job->work, &tx);
    const bool has_read = batch->session->usage.calls > earlier_calls;
    loop->handlers_read |= has_read;
    end_job(batch, job, OK);

    if (staged.fault) {
        commit_staged(loop);
        /* A fault may only mean that the record ran before, which its marker will show. */
        if (job->row->mode == EVENTS_ONCE || staged.fault == &fault_contended)
            run_if_due(loop, job);
        else if (may_run(loop, job))
            end_job(batch, job, staged);
        return true;
    }
    const enum ddb_fit fit = ddb_fit_in_commit(&loop->commit, tx);
    const bool stale = has_read && (fit == DDB_OVERLAPS || follows_staged(loop, job->record));
    if (stale || fit != DDB_FITS)
        commit_staged(loop);
    if (stale || !may_run(loop, job))
        return !stale;
    if (ddb_count_actions(tx) == 0) {
        app_committed(&job->work);
        return true;
    }
    loop->staged[loop->commit.count] = job;
    ddb_join_commit(&loop->commit, tx);
    return true;
}

static void submit(struct loop *loop, struct events_job *job)
{
    /* Only a body that neither reads nor calls out cannot tell that its turn has come early. */
    if ((job->row->mode != EVENTS_ONCE || loop->handlers_read) && follows_staged(loop, job->record))
        commit_staged(loop);
    if (job->row->mode == EVENTS_CALLS || job->unreadable.fault)
        run_if_due(loop, job);
    else
        while (may_run(loop, job) && !try_to_stage(loop, job))
            continue;
    note_outcome(loop, job->record);
}

static void close_window(struct loop *loop)
{
    const struct events_batch *batch = loop->batch;
    commit_staged(loop);
    for (size_t i = 0; i < loop->window_count; i++) {
        struct events_record *record = loop->window[i];
        if (record->position > loop->halted_at)
            record->outcome = FAIL(&fault_not_run, NULL);
        if (!record->outcome.fault)
            continue;
        batch->progress->failures += record->outcome.fault != &fault_not_run;
        batch->failed(batch->source, loop->arena, record);
    }
    loop->window = NULL;
    loop->window_count = 0;
    arena_reset(loop->arena);
}

static int64_t last_start_ms(int64_t deadline_ms)
{
    const int64_t share = (deadline_ms - clock_now_ms()) / RESERVED_FRACTION;
    return share > 0 ? deadline_ms - (share < LONGEST_RESERVE_MS ? share : LONGEST_RESERVE_MS)
                     : deadline_ms;
}

static void take_record(struct loop *loop, struct events_record *record)
{
    ARENA_PUSH(loop->arena, loop->window, loop->window_count) = record;
    if (record->position > loop->halted_at ||
        (loop->last_start_ms && clock_now_ms() > loop->last_start_ms)) {
        record->outcome = FAIL(&fault_not_run, NULL);
    } else {
        const struct events_jobs jobs = jobs_of(loop->batch, loop->arena, record);
        for (size_t i = 0; i < jobs.count; i++)
            submit(loop, &jobs.items[i]);
    }
    note_outcome(loop, record);
}

void events_run_batch(const struct events_batch *batch, struct arena *arena)
{
    struct loop loop = {.batch = batch,
                        .arena = arena,
                        .last_start_ms = last_start_ms(batch->session->deadline_ms),
                        .halted_at = SIZE_MAX};
    struct arena *outer = arena_make_current(arena);
    for (size_t position = 0;; position++) {
        struct events_record *record = ARENA_NEW(arena, struct events_record);
        if (!batch->next(batch->source, arena, record))
            break;
        record->position = position;
        batch->progress->records++;
        take_record(&loop, record);
        if (loop.commit.count == 0 || arena_size(arena) > WINDOW_BYTES)
            close_window(&loop);
    }
    close_window(&loop);
    arena_make_current(outer);
}
