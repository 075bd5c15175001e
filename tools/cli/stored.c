#include "tools/cli/stored.h"
#include "ddb/batch.h"
#include "ddb/read.h"
#include "tools/cli/connection.h"

enum {
    /* DynamoDB ends a page at 1 MB. Local engines may not, and this keeps theirs near that. */
    PAGE_ITEMS = 4000,
    KEYS_A_CALL = 100,
};

RESULT scan_stored(struct ddb *db, stored_visitor *visit, void *context)
{
    struct arena page = {0};
    struct ddb_iterator scan = ddb_iterate(
        db, &(struct ddb_search){.options = {.paging = {.limit = PAGE_ITEMS}, .scratch = &page}});
    struct result outcome = OK;
    for (struct ddb_item item; !outcome.fault && ddb_next(&scan, &item);)
        outcome = visit(&page, item.stored, context);
    outcome = kept_in(db->arena, outcome.fault ? outcome : scan.outcome);
    arena_release(&page);
    return outcome;
}

RESULT count_items(struct ddb *db, size_t *count)
{
    int64_t counted = 0;
    TRY(ddb_count(db, &(struct ddb_search){0}, &counted));
    *count = (size_t)counted;
    return OK;
}

static void absorb(struct ddb *db, struct ddb_batching *batching, const struct json *reply)
{
    JSON_EACH (item, json_first(json_member(reply, "Responses"))) {
        struct ddb_entry *entry = ddb_entry_of(db, batching, item);
        if (entry)
            entry->stored = item;
    }
    JSON_EACH (key, json_member(json_first(json_member(reply, "UnprocessedKeys")), "Keys"))
        ddb_defer(db, batching, key);
}

RESULT get_counterparts(struct ddb *db, const struct json *const *items, size_t count,
                        const struct json **stored)
{
    struct ddb_batching batching = {.operation = "BatchGetItem",
                                    .effect = DYNAMODB_READS,
                                    .chunk_size = KEYS_A_CALL,
                                    .opening = "{\"Keys\":[",
                                    .closing = "],\"ConsistentRead\":true}",
                                    .absorb = absorb,
                                    .entries =
                                        arena_zeroed(db->arena, count, sizeof(struct ddb_entry)),
                                    .count = count};
    for (size_t i = 0; i < count; i++) {
        struct ddb_entry *entry = &batching.entries[i];
        struct writer key = {.arena = db->arena};
        ddb_stored_key(db->arena, db->table, items[i], &entry->key);
        write_char(&key, '{');
        ddb_write_key(&key, db->table, &entry->key);
        write_char(&key, '}');
        entry->json = writer_text(&key);
        entry->position = i;
        stored[i] = NULL;
    }
    ddb_start_batch(db, &batching, false);
    TRY(ddb_submit(db, &batching.job));
    for (size_t i = 0; i < batching.count; i++)
        stored[batching.entries[i].position] = batching.entries[i].stored;
    return OK;
}

const char *key_text(const struct ddb *db, const struct json *item)
{
    struct ddb_key key;
    ddb_stored_key(db->arena, db->table, item, &key);
    return arena_format(db->arena, "%s%s%s", key.partition, *key.sort ? " / " : "", key.sort);
}
