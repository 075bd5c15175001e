#include "ddb/request/batch.h"
#include <stdlib.h>

enum { MAX_FRUITLESS_ROUNDS = 8, BACKOFF_MS = 25, MAX_CHUNK_BYTES = 8 * 1024 * 1024 };

static int by_key(const void *left, const void *right)
{
    return ddb_key_compare(&((const struct ddb_entry *)left)->key,
                           &((const struct ddb_entry *)right)->key);
}

static int by_key_then_position(const void *left, const void *right)
{
    const struct ddb_entry *first = left, *second = right;
    const int order = by_key(left, right);
    return order ? order
                 : (first->position > second->position) - (first->position < second->position);
}

/* No two share a position, so they need no sort. Those of the repeated keys are missing. */
void ddb_order_entries(struct arena *arena, struct ddb_batching *batching)
{
    const struct ddb_entry **placed = arena_zeroed(arena, batching->given, sizeof *placed);
    for (size_t i = 0; i < batching->count; i++)
        placed[batching->entries[i].position] = &batching->entries[i];
    batching->entries = arena_alloc(arena, batching->count * sizeof *batching->entries);
    for (size_t position = 0, next = 0; position < batching->given; position++)
        if (placed[position])
            batching->entries[next++] = *placed[position];
}

RESULT ddb_entry_key(const struct ddb *db, const struct ddb_stored *item, struct ddb_key *key)
{
    if (!ddb_stored_key(db->arena, db->table, item, key))
        return FAIL(&fault_invalid, "The item lacks one of the table's key attributes");
    /* The item may be in an arena that is reset before the batch is sent. */
    *key = (struct ddb_key){arena_format(db->arena, "%s", key->partition),
                            arena_format(db->arena, "%s", key->sort)};
    return OK;
}

struct ddb_entry *ddb_entry_at(struct ddb_batching *batching, const struct ddb_key *key)
{
    const struct ddb_entry wanted = {.key = *key};
    return bsearch(&wanted, batching->entries, batching->count, sizeof wanted, by_key);
}

struct ddb_entry *ddb_entry_of(struct ddb *db, struct ddb_batching *batching,
                               const struct ddb_stored *item)
{
    struct ddb_key key;
    return ddb_stored_key(db->arena, db->table, item, &key) ? ddb_entry_at(batching, &key) : NULL;
}

void ddb_send_again(struct ddb *db, struct ddb_batching *batching, const struct ddb_stored *item)
{
    struct ddb_entry *entry = ddb_entry_of(db, batching, item);
    if (entry)
        entry->done = false;
}

static size_t next_pending(const struct ddb_batching *batching, size_t index)
{
    while (index < batching->count && batching->entries[index].done)
        index++;
    return index;
}

static void plan_round(struct ddb *db, struct ddb_batching *batching)
{
    struct ddb_pending *pending = &batching->pending;
    pending->calls = NULL;
    for (size_t index = next_pending(batching, 0); index < batching->count;) {
        struct writer out = {.arena = db->arena};
        write_raw(&out, "{\"ReturnConsumedCapacity\":\"TOTAL\",\"RequestItems\":{");
        write_key(&out, db->table_name);
        write_raw(&out, batching->opening);
        for (size_t taken = 0; taken < batching->chunk_size && index < batching->count &&
                               out.length < MAX_CHUNK_BYTES;
             taken++, index = next_pending(batching, index + 1)) {
            write_comma(&out);
            write_raw(&out, batching->entries[index].json);
            batching->entries[index].call = pending->count;
        }
        write_raw(&out, batching->closing);
        write_raw(&out, "}}");
        ARENA_PUSH(db->arena, pending->calls, pending->count) =
            ddb_call_of(batching->operation, &out, batching->effect);
    }
}

static size_t count_pending(const struct ddb_batching *batching)
{
    size_t left = 0;
    for (size_t i = 0; i < batching->count; i++)
        left += !batching->entries[i].done;
    return left;
}

static RESULT take_round(struct ddb *db, struct ddb_pending *pending, size_t answered)
{
    struct ddb_batching *batching = (struct ddb_batching *)pending;
    const size_t sent = count_pending(batching);
    for (size_t i = 0; i < batching->count; i++) {
        struct ddb_entry *entry = &batching->entries[i];
        entry->done = entry->done || !pending->calls[entry->call].outcome.fault;
    }
    struct result outcome = OK;
    for (size_t i = 0; i < answered; i++) {
        const struct dynamodb_call *call = &pending->calls[i];
        if (!call->outcome.fault)
            batching->take_reply(db, batching, call);
        else if (!outcome.fault || call->outcome.fault == &fault_outcome_unknown)
            outcome = call->outcome;
    }

    const size_t left = count_pending(batching);
    if (left && !outcome.fault) {
        if (left < sent)
            batching->backoff.waits = 0;
        if (backoff_wait(&batching->backoff)) {
            plan_round(db, batching);
            return OK;
        }
        outcome = FAIL(&fault_unavailable, "DynamoDB left part of a batch unprocessed");
    }
    const struct result finished = batching->finish ? batching->finish(db, batching) : OK;
    return outcome.fault ? outcome : finished;
}

void ddb_start_batch(struct ddb *db, struct ddb_batching *batching, bool keep_last)
{
    struct ddb_entry *entries = batching->entries;
    if (batching->count)
        qsort(entries, batching->count, sizeof *entries, by_key_then_position);
    size_t kept = 0;
    for (size_t i = 0; i < batching->count; i++) {
        if (!kept || by_key(&entries[kept - 1], &entries[i]))
            entries[kept++] = entries[i];
        else if (keep_last)
            entries[kept - 1] = entries[i];
    }
    batching->given = batching->count;
    batching->count = kept;
    batching->backoff = (struct backoff){.base_ms = BACKOFF_MS,
                                         .most_tries = MAX_FRUITLESS_ROUNDS,
                                         .deadline_ms = db->session->deadline_ms};
    batching->pending = (struct ddb_pending){.take_replies = take_round};
    plan_round(db, batching);
}
