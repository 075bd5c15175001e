/* A pass over the whole table that examines items in parallel and prints their notes in order. */
#pragma once
#include "tools/cli/crew.h"
#include "tools/cli/subject.h"

struct survey {
    const char *label;
    /* Gets each item after `identify`. Any fault but an outage becomes one of its notes. */
    struct result (*examine)(struct audit *audit, struct subject *subject, void *context);
    void *context;
    /* Examines an item with notes twice more, after a wait, and keeps only the last notes. */
    bool confirms;
    const char *referral; /* goes before each note that needs an operator */

    /* Counted by the pass. */
    size_t items, foreign;
    size_t noted, reported, referred; /* items with any note, and with each kind */
};

RESULT run_survey(struct invocation *invocation, struct crew *crew, struct survey *survey);
