#include "handlers/accounts/rounds.h"
#include <string.h>

static const char *kept(struct arena *arena, const char *text)
{
    return text ? arena_text(arena, text, strlen(text)) : NULL;
}

RESULT run_rounds(struct ddb *db, round_function *round, const void *job)
{
    struct arena scratch = {0};
    struct ddb in_scratch = *db;
    in_scratch.arena = &scratch;

    const char *cursor = NULL;
    struct result outcome;
    do {
        outcome = round(&in_scratch, job, &cursor);
        outcome = FAIL(outcome.fault, kept(db->arena, outcome.detail));
        cursor = kept(db->arena, cursor);
        arena_reset(&scratch);
    } while (cursor && !outcome.fault);
    arena_release(&scratch);
    return outcome;
}
