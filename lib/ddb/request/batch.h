/* What batch gets and batch writes share: distinct keys, sent in chunks until none is left. */
#pragma once
#include "core/backoff.h"
#include "ddb/request/pending.h"

struct ddb_entry {
    struct ddb_key key;
    size_t position;  /* in the caller's order */
    const char *json; /* its part of a request */
    size_t call;      /* that it last went out in */
    bool done;
    const struct ddb_stored *stored; /* what a get found */
};

struct ddb_batching {
    struct ddb_pending pending;
    const char *operation;
    enum dynamodb_effect effect;
    size_t chunk_size;
    const char *opening, *closing; /* around a chunk's entries, within the table's member */
    /* Takes one chunk's reply, and with ddb_send_again marks the entries that it did not process.
     */
    void (*take_reply)(struct ddb *db, struct ddb_batching *batching,
                       const struct dynamodb_call *call);
    /* Runs once at the end, whatever the outcome. May be NULL. */
    struct result (*finish)(struct ddb *db, struct ddb_batching *batching);

    struct ddb_entry *entries;
    size_t count;
    size_t given;           /* how many there were with the repeats; every position is below it */
    struct backoff backoff; /* between rounds that got nothing done */
};

/* Sorts the entries, keeps the first or last with each key, and builds the first calls. */
void ddb_start_batch(struct ddb *db, struct ddb_batching *batching, bool keep_last);
/* A copy of the key of a stored item. */
RESULT ddb_entry_key(const struct ddb *db, const struct ddb_stored *item, struct ddb_key *key);
/* The entry for a key, or for an item or a key in a reply; or NULL. */
struct ddb_entry *ddb_entry_at(struct ddb_batching *batching, const struct ddb_key *key);
struct ddb_entry *ddb_entry_of(struct ddb *db, struct ddb_batching *batching,
                               const struct ddb_stored *item);
void ddb_send_again(struct ddb *db, struct ddb_batching *batching, const struct ddb_stored *item);
/* Back into the caller's order. */
void ddb_order_entries(struct arena *arena, struct ddb_batching *batching);
