/* Reads, with their types erased. Programs call them through ddb/entity.h. */
#pragma once
#include "ddb/ddb.h"
#include "schema/kinds.h"

/* Reads of the table and of local indexes are strongly consistent unless `.eventually`, which
 * costs half. A global index always lags. */
#define DDB_GET_OPTIONS                                              \
    bool eventually;                                                 \
    const struct fault *if_missing; /* fault_not_found by default */ \
    bool *found;                    /* if set, a missing item is no fault, and reads as zeroes */
struct ddb_get_options {
    DDB_GET_OPTIONS
};

RESULT ddb_get(struct ddb *db, const struct ddb_type *type, const void *key, const void *only,
               struct ddb_get_options options, void *record);

struct __attribute__((may_alias)) ddb_batch_found {
    struct ddb_array found, missing, unread; /* records, keys and keys */
};
RESULT ddb_batch_get(struct ddb *db, const struct ddb_type *type, struct ddb_array keys,
                     const void *only, bool eventually, struct ddb_batch_found *result);
/* For tools, at once: what the table holds at each item's key, in DynamoDB JSON. NULL for nothing,
 * and for a key's repeats. */
RESULT ddb_batch_get_stored(struct ddb *db, const struct json *const *items, size_t count,
                            const struct json **stored);

enum {
    DDB_DEFAULT_LIMIT = 20,
    DDB_DEFAULT_MAX_CALLS = 5,
    DDB_MAX_PAGE_BYTES = 2 * 1024 * 1024, /* of DynamoDB JSON; a fuller page ends early */
};

struct ddb_paging {
    int limit;
    const char *cursor; /* the `next` of the page before */
    int max_calls;      /* how often DynamoDB is asked, to fill the page despite a filter */
    int min_read;       /* items that each call looks at, for a filter that keeps few */
};

/* For a list that is no single query: a signed cursor that holds `position`, and opens only for
 * the same `query`. Both are any text. A NULL cursor opens to a NULL position. */
RESULT ddb_seal_cursor(struct ddb *db, const char *query, const char *position,
                       const char **cursor);
RESULT ddb_open_cursor(struct ddb *db, const char *query, const char *cursor,
                       const char **position);

#define DDB_SEARCH_OPTIONS                                                                      \
    bool descending;                                                                            \
    bool eventually;                                                                            \
    struct ddb_paging paging; /* for a page; iterators and counts cover all */                  \
    /* An iterator keeps each page here, and resets it for the next: memory then stays flat. */ \
    struct arena *scratch;                                                                      \
    int segments;             /* a scan's parts, which its iterator reads in parallel */        \
    integer_optional segment; /* read just this part */
struct ddb_search_options {
    DDB_SEARCH_OPTIONS
};

struct ddb_entities {
    const struct ddb_type *(*const *types)(void);
    size_t count;
};
typedef const struct ddb_type *(*ddb_entity)(void);
/* ENTITIES(order_type, payment_type) */
#define ENTITIES(...) ((struct ddb_entities)DDB_ARRAY(ddb_entity, __VA_ARGS__))

/* A query, or without `match` a scan. */
struct ddb_search {
    const struct ddb_type *type; /* NULL scans the table's every item, expired ones too */
    size_t index;                /* among the type's */
    const void *match, *filter, *only;
    struct ddb_entities entities; /* to read in place of `type`, which still gives the keys */
    struct ddb_search_options options;
};

/* An item of one of several entities. T_of gives its record a type. */
struct ddb_item {
    const struct ddb_type *type; /* NULL, as is `record`, in a scan of every item */
    const void *record;
    const struct json *stored;
};

/* A list ends only where `next` is NULL: a page before that may be short, or empty. */
struct __attribute__((may_alias)) ddb_page {
    void *items;
    size_t count;
    const char *next;
};
struct ddb_mixed_page {
    struct ddb_item *items;
    size_t count;
    const char *next;
};

/* Fills a ddb_mixed_page if the search names `entities`, else the type's own T_page. */
RESULT ddb_read_page(struct ddb *db, const struct ddb_search *search, void *page);
RESULT ddb_count(struct ddb *db, const struct ddb_search *search, int64_t *count);

struct ddb_iterator {
    struct result outcome; /* look at it once ddb_next is false; DDB_EACH does */
    struct ddb_walk *walk;
};
struct ddb_iterator ddb_iterate(struct ddb *db, const struct ddb_search *search);
bool ddb_next(struct ddb_iterator *iterator, struct ddb_item *item);

/* Deletes all that a query finds, releasing claims. Not atomic: repeat it after a fault. */
RESULT ddb_delete_found(struct ddb *db, const struct ddb_search *search, int64_t *deleted);
