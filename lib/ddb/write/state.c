#include "ddb/write/state.h"
#include "ddb/item/decode.h"

struct ddb_seen *ddb_add_seen(struct ddb *tx, struct ddb_seen_items *seen,
                              const struct ddb_key *key, const struct ddb_stored *stored)
{
    ARENA_PUSH(tx->arena, seen->items, seen->count) =
        (struct ddb_seen){.key = key ? *key : (struct ddb_key){NULL, NULL}, .stored = stored};
    return &seen->items[seen->count - 1];
}

struct ddb_seen *ddb_find_seen(struct ddb *tx, const struct ddb_seen_items *seen,
                               const struct ddb_key *key)
{
    for (size_t i = 0; i < seen->count; i++) {
        struct ddb_seen *item = &seen->items[i];
        if (!item->key.sort)
            ddb_stored_key(tx->arena, tx->table, item->stored, &item->key);
        if (item->key.partition && item->key.sort && !ddb_key_compare(&item->key, key))
            return item;
    }
    return NULL;
}

void ddb_note_read(struct ddb *db, const struct ddb_key *key, const struct ddb_stored *stored,
                   const void *only, bool consistent)
{
    /* A handle with another arena reads into memory that may be reset before the commit. */
    if (!db->transaction || db->arena != db->transaction->arena)
        return;
    if (consistent && !only)
        ddb_add_seen(db, &db->transaction->run.read, key, stored);
    else if (!db->refuses_writes)
        ddb_add_seen(db, &db->transaction->run.glimpsed, key, stored)->only = only;
}

RESULT ddb_decode_on(struct ddb *db, const struct ddb_type *entity, const struct ddb_stored *stored,
                     const void *only, void *record)
{
    struct ddb_transaction *transaction = db->transaction;
    if (!transaction || only)
        return ddb_decode_item(db->arena, db->table, entity, stored, only, record);
    struct ddb_decoder *decoder = transaction->decoder;
    const bool fits = decoder && decoder->entity == entity && decoder->table == db->table;
    if (!decoder)
        decoder = transaction->decoder = arena_alloc(transaction->arena, sizeof *decoder);
    if (!fits)
        ddb_start_decoder(decoder, db->table, entity, NULL);
    return ddb_decode(db->arena, decoder, stored, record);
}

RESULT ddb_restart_for_result(struct ddb *tx, const struct ddb_key *key)
{
    ddb_add_seen(tx, &tx->transaction->needs_results, key, NULL);
    tx->transaction->run.must_restart = true;
    return FAIL(&fault_contended, NULL);
}

RESULT ddb_read_after_write(struct ddb *tx, const struct ddb_type *entity, const char *read)
{
    return FAIL(&fault_internal,
                arena_format(tx->transaction->arena,
                             "%s would give the old value of a %s that this transaction has "
                             "written: read before you write, or use a get",
                             read, entity->entity));
}
