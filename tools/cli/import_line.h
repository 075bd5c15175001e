/* One line of an import: reading it, and sending it through its route. */
#pragma once
#include "api/upkeep.h"
#include "tools/cli/catalog.h"
#include "tools/cli/lines.h"

struct import_entry {
    const struct upkeep_rule *rule;
    const char *id;   /* the line's own, or one made from its content; NULL if it is no text */
    const char *body; /* for the route, with that id */
    uint8_t digest[SHA256_SIZE]; /* of what the line means, not of how it is spelt */
};

RESULT import_read(struct arena *arena, const struct catalog *catalog, const struct line *line,
                   struct import_entry *entry);

enum import_verdict {
    IMPORT_CREATED,
    IMPORT_PRESENT,
    IMPORT_BLOCKED, /* refused for what the table holds, which a later line may change */
    IMPORT_INVALID,
};

struct import_outcome {
    enum import_verdict verdict;
    const char *message; /* why it was refused, or how the present item differs; else NULL */
};

/* A fault means that the import cannot go on. */
RESULT import_send(struct ddb *db, const struct import_entry *entry,
                   struct import_outcome *outcome);
