/* A query or scan, built once and then asked for page after page. */
#pragma once
#include "core/writer.h"
#include "ddb/read.h"

struct ddb_prepared {
    const struct ddb_type *type;
    const struct ddb_type **entities; /* the items' types; none in a scan of every item */
    size_t entity_count;
    bool mixed, filtered;
    bool impossible; /* nothing can match, so nothing is sent */
    bool remembered; /* a transaction may rely on its items */
    const void *only;
    struct ddb_search_options options;
    size_t slot;
    const char *operation;
    const char *request;     /* an open object */
    const char *fingerprint; /* the same for the same question, at any time */
};

RESULT ddb_prepare(struct ddb *db, const struct ddb_search *search, bool counts,
                   struct ddb_prepared *prepared);
/* One request, into `out`. `start` is an ExclusiveStartKey, or NULL. A limit of 0 is none. */
struct dynamodb_call ddb_ask(const struct ddb_prepared *prepared, struct writer *out, int64_t limit,
                             const struct json *start, int64_t segment);
/* Decodes an item of a reply: into `record`, or if that is NULL into the arena. */
RESULT ddb_take(struct ddb *db, const struct ddb_prepared *prepared, const struct json *stored,
                void *record, struct ddb_item *item);

/* `item` has the keys to go on from. */
RESULT ddb_cursor_after(struct ddb *db, const struct ddb_prepared *prepared,
                        const struct json *item, const char **cursor);
/* The ExclusiveStartKey for the search's own cursor; NULL if it has none. */
RESULT ddb_find_start(struct ddb *db, const struct ddb_prepared *prepared,
                      const struct json **start);
