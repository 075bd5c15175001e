#include "ddb/read/gets.h"
#include "ddb/item/key_attributes.h"
#include "ddb/request/reply.h"

struct writer ddb_open_get(const struct ddb *db, const struct ddb_key *key)
{
    struct writer out = ddb_open_request(db);
    ddb_write_key_member(&out, db->table, key);
    return out;
}

struct dynamodb_call ddb_close_get(struct writer *request, bool consistent)
{
    write_raw(request, consistent ? ",\"ReturnConsumedCapacity\":\"TOTAL\",\"ConsistentRead\":true}"
                                  : ",\"ReturnConsumedCapacity\":\"TOTAL\"}");
    return ddb_call_of("GetItem", request, DYNAMODB_READS);
}

static void take_reply(struct ddb *db, struct ddb_batching *batching,
                       const struct dynamodb_call *call)
{
    DDB_EACH_STORED(item, ddb_batch_items(call))
    {
        struct ddb_entry *entry = ddb_entry_of(db, batching, item);
        if (entry)
            entry->stored = item;
    }
    DDB_EACH_STORED(key, ddb_unprocessed_keys(call))
    ddb_send_again(db, batching, key);
}

struct ddb_batching ddb_batching_of_gets(struct ddb *db, size_t count, const char *closing)
{
    return (struct ddb_batching){
        .operation = "BatchGetItem",
        .effect = DYNAMODB_READS,
        .chunk_size = DDB_GETS_IN_A_CALL,
        .opening = "{\"Keys\":[",
        .closing = closing ? closing : "],\"ConsistentRead\":true}",
        .take_reply = take_reply,
        .entries = arena_zeroed(db->arena, count, sizeof(struct ddb_entry)),
        .count = count,
    };
}

struct ddb_entry ddb_entry_of_get(struct ddb *db, const struct ddb_key *key, size_t position)
{
    struct writer out = {.arena = db->arena};
    write_char(&out, '{');
    ddb_write_key(&out, db->table, key);
    write_char(&out, '}');
    return (struct ddb_entry){.key = *key, .position = position, .json = writer_finish(&out)};
}

struct merged_gets {
    struct ddb_batching batching;
    struct ddb_pending *const *gets;
    size_t count;
};

static RESULT hand_out(struct ddb *db, struct ddb_batching *batching)
{
    const struct merged_gets *merged = (const struct merged_gets *)batching;
    for (size_t i = 0; i < merged->count; i++) {
        struct ddb_pending *get = merged->gets[i];
        const struct ddb_entry *entry = ddb_entry_at(batching, get->whole_item);
        if (entry->done)
            get->outcome = get->take_item(db, get, entry->stored);
    }
    return OK;
}

struct ddb_pending *ddb_merge_gets(struct ddb *db, struct ddb_pending *const *gets, size_t count)
{
    struct merged_gets *merged = ARENA_NEW(db->arena, struct merged_gets);
    *merged = (struct merged_gets){ddb_batching_of_gets(db, count, NULL), gets, count};
    merged->batching.finish = hand_out;
    for (size_t i = 0; i < count; i++) {
        merged->batching.entries[i] = ddb_entry_of_get(db, gets[i]->whole_item, i);
        gets[i]->count = 0;
    }
    ddb_start_batch(db, &merged->batching, false);
    return &merged->batching.pending;
}
