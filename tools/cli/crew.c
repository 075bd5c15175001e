#include "tools/cli/crew.h"
#include "tools/cli/connection.h"
#include <pthread.h>
#include <stdatomic.h>

struct worker {
    struct crew *crew;
    struct ddb *db;
    struct arena scratch, kept;
    pthread_t thread;
    struct result outcome;
};

struct crew {
    struct arena *arena;
    struct worker *workers;
    size_t size;

    crew_job *job;
    void *context;
    size_t count;
    atomic_size_t next;
};

static RESULT hire(struct crew *crew, size_t size)
{
    crew->workers = arena_zeroed(crew->arena, size, sizeof *crew->workers);
    for (; crew->size < size; crew->size++) {
        struct worker *worker = &crew->workers[crew->size];
        TRY(connect_table(crew->arena, &worker->db));
        worker->db->arena = &worker->scratch;
        worker->crew = crew;
    }
    return OK;
}

RESULT with_crew(struct invocation *invocation,
                 struct result (*body)(struct crew *crew, void *context), void *context)
{
    struct crew crew = {.arena = invocation->arena};
    struct result outcome = hire(&crew, (size_t)invocation->jobs);
    if (!outcome.fault)
        outcome = body(&crew, context);
    for (struct worker *worker = crew.workers; worker < crew.workers + crew.size; worker++) {
        disconnect_table(worker->db);
        arena_release(&worker->scratch);
        arena_release(&worker->kept);
    }
    return outcome;
}

static void *work(void *context)
{
    struct worker *worker = context;
    struct crew *crew = worker->crew;
    for (size_t index; (index = crew->next++) < crew->count;) {
        arena_reset(&worker->scratch);
        worker->outcome =
            explained(worker->db, crew->job(worker->db, &worker->kept, index, crew->context));
        if (worker->outcome.fault)
            crew->next = crew->count;
    }
    return NULL;
}

RESULT crew_run(struct crew *crew, size_t count, crew_job *job, void *context)
{
    crew->job = job;
    crew->context = context;
    crew->count = count;
    crew->next = 0;
    for (size_t i = 0; i < crew->size; i++)
        arena_reset(&crew->workers[i].kept);

    /* This thread is the first worker, so the work is done even if no other can start. */
    size_t busy = 1;
    while (busy < crew->size && busy < count &&
           pthread_create(&crew->workers[busy].thread, NULL, work, &crew->workers[busy]) == 0)
        busy++;
    work(&crew->workers[0]);
    for (size_t i = 1; i < busy; i++)
        pthread_join(crew->workers[i].thread, NULL);

    for (size_t i = 0; i < busy; i++)
        TRY(kept_in(crew->arena, crew->workers[i].outcome));
    return OK;
}
