#include "ddb/batch_write.h"
#include "ddb/claim.h"
#include "ddb/item/key_attributes.h"
#include "ddb/item/size.h"
#include "ddb/iterator.h"
#include "ddb/request/batch.h"
#include "ddb/request/reply.h"
#include "ddb/write/new_item.h"
#include "schema/engine/value.h"

enum { CHUNK_SIZE = 25, DELETES_AT_ONCE = 1000 };

struct ddb_batch {
    struct ddb *db;
    struct ddb_entry *entries;
    size_t count;
};

struct ddb_batch *ddb_batch(struct ddb *db)
{
    struct ddb_batch *batch = ARENA_NEW(db->arena, struct ddb_batch);
    batch->db = db;
    return batch;
}

static struct writer open_entry(const struct ddb_batch *batch, const char *request)
{
    struct writer out = {.arena = batch->db->arena};
    write_char(&out, '{');
    write_key(&out, request);
    write_char(&out, '{');
    return out;
}

static RESULT add(struct ddb_batch *batch, const struct ddb_key *key, struct writer *out)
{
    write_raw(out, "}}");
    const struct ddb_entry entry = {
        .key = *key, .position = batch->count, .json = writer_finish(out)};
    ARENA_PUSH(batch->db->arena, batch->entries, batch->count) = entry;
    return OK;
}

static RESULT add_delete(struct ddb_batch *batch, const struct ddb_key *key)
{
    struct writer out = open_entry(batch, "DeleteRequest");
    ddb_write_key_member(&out, batch->db->table, key);
    return add(batch, key, &out);
}

static RESULT refuse_guarded(struct arena *arena, const struct ddb_type *entity)
{
    if (!ddb_has_claims(entity) && !ddb_field_with_role(entity, DDB_VERSION))
        return OK;
    return FAIL(&fault_internal,
                arena_format(arena, "%s has claims or a version, which a batch write cannot keep",
                             entity->entity));
}

RESULT ddb_batch_put(struct ddb_batch *batch, const struct ddb_type *type, const void *item)
{
    const struct ddb *db = batch->db;
    TRY(ddb_allow_write(db, type, false, 0));
    TRY(refuse_guarded(db->arena, type));
    void *record = NULL;
    struct ddb_key key;
    TRY(ddb_new_record(db->arena, type, item, 1, &record));
    TRY(ddb_key_of(db->arena, db->table, type, record, &key));
    struct writer out = open_entry(batch, "PutRequest");
    TRY(ddb_write_item_member(&out, db->table, type, record, &key, true));
    return add(batch, &key, &out);
}

RESULT ddb_batch_delete(struct ddb_batch *batch, const struct ddb_type *type, const void *key)
{
    const struct ddb *db = batch->db;
    TRY(ddb_allow_write(db, type, false, 0));
    TRY(refuse_guarded(db->arena, type));
    struct ddb_key built;
    TRY(ddb_key_of(db->arena, db->table, type, ddb_record_of_key(db->arena, type, key), &built));
    return add_delete(batch, &built);
}

RESULT ddb_batch_put_stored(struct ddb_batch *batch, const struct ddb_stored *item)
{
    struct ddb_key key;
    TRY(ddb_entry_key(batch->db, item, &key));
    struct writer out = open_entry(batch, "PutRequest");
    write_key(&out, "Item");
    const size_t start = out.length;
    ddb_write_stored(&out, item);
    TRY(ddb_check_item(out.arena, out.bytes + start, out.length - start));
    return add(batch, &key, &out);
}

RESULT ddb_batch_delete_stored(struct ddb_batch *batch, const struct ddb_stored *item)
{
    struct ddb_key key;
    TRY(ddb_entry_key(batch->db, item, &key));
    return add_delete(batch, &key);
}

static void take_reply(struct ddb *db, struct ddb_batching *batching,
                       const struct dynamodb_call *call)
{
    const struct ddb_stored *item;
    for (size_t i = 0; (item = ddb_unprocessed_write(call, i)); i++)
        ddb_send_again(db, batching, item);
}

static RESULT send_all(struct ddb *db, struct ddb_batching *batching)
{
    if (db->transaction)
        return FAIL(&fault_internal, "A batch joins no transaction: use ddb_direct");
    if (!batching->count)
        return OK;
    TRY(ddb_allow_write(db, NULL, false, 0));
    const struct result outcome = ddb_run(db, &(struct ddb_pending *){&batching->pending}, 1);
    bool is_any_done = false;
    for (size_t i = 0; i < batching->count; i++)
        is_any_done = is_any_done || batching->entries[i].done;
    ddb_count_applied(db, is_any_done ? OK : outcome);
    return outcome;
}

RESULT ddb_batch_send(struct ddb_batch *batch, struct ddb_unwritten *unwritten)
{
    struct ddb *db = batch->db;
    struct ddb_batching batching = {.operation = "BatchWriteItem",
                                    .effect = DYNAMODB_WRITES_REPEATABLY,
                                    .chunk_size = CHUNK_SIZE,
                                    .opening = "[",
                                    .closing = "]",
                                    .take_reply = take_reply,
                                    .entries = batch->entries,
                                    .count = batch->count};
    *batch = (struct ddb_batch){.db = db};
    ddb_start_batch(db, &batching, true);
    const struct result outcome = send_all(db, &batching);
    if (!unwritten)
        return outcome;

    ddb_order_entries(db->arena, &batching);
    size_t *positions = NULL, count = 0;
    for (size_t i = 0; i < batching.count; i++) {
        if (!batching.entries[i].done)
            ARENA_PUSH(db->arena, positions, count) = batching.entries[i].position;
    }
    *unwritten = (struct ddb_unwritten){positions, count};
    return outcome;
}

static RESULT delete_one(struct ddb_batch *batch, const struct ddb_item *item)
{
    if (!ddb_has_claims(item->type))
        return ddb_batch_delete_stored(batch, item->stored);
    const struct ddb_write write = {
        .action = DDB_DELETE,
        .type = item->type,
        .key = ddb_key_of_record(batch->db->arena, item->type, item->record),
        .existence = DDB_MAY_EXIST};
    return ddb_write(batch->db, &write);
}

RESULT ddb_delete_found(struct ddb *db, const struct ddb_search *search, int64_t *deleted)
{
    if (db->transaction)
        return FAIL(&fault_internal, "A partition is deleted in no transaction: use ddb_direct");
    TRY(ddb_allow_write(db, search->type, false, 0));
    struct ddb_batch *batch = ddb_batch(db);
    struct ddb_search all = *search;
    all.options.if_unreadable = DDB_READ_REST;
    struct ddb_iterator iterator = ddb_iterate(db, &all);
    int64_t count = 0;
    for (struct ddb_item item; ddb_next(&iterator, &item); count++) {
        TRY(delete_one(batch, &item));
        if (batch->count == DELETES_AT_ONCE)
            TRY(ddb_batch_send(batch, NULL));
    }
    TRY(iterator.outcome);
    TRY(ddb_batch_send(batch, NULL));
    if (deleted)
        *deleted = count;
    return OK;
}
