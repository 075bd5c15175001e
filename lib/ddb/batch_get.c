#include "ddb/batch_get.h"
#include "ddb/expression/projection.h"
#include "ddb/item/copy.h"
#include "ddb/item/decode.h"
#include "ddb/read/gets.h"
#include "ddb/read/unreadable.h"
#include "ddb/write/state.h"
#include <string.h>

struct batch_get {
    struct ddb_batching batching;
    const struct ddb_type *entity;
    const void **keys; /* by position, with none of the caller's memory */
    const void *only;
    struct ddb_batch_get_options options;
    struct ddb_batch_found *result;
};

static void list_key(struct arena *arena, const struct batch_get *get,
                     const struct ddb_entry *entry, struct ddb_array *keys)
{
    const size_t size = get->entity->key_size;
    keys->items = arena_extend(arena, keys->items, keys->count, size);
    memcpy((char *)keys->items + size * keys->count++, get->keys[entry->position], size);
}

static RESULT take_entry(struct ddb *db, const struct batch_get *get,
                         const struct ddb_decoder *decoder, const struct ddb_entry *entry)
{
    const struct ddb_type *entity = get->entity;
    struct ddb_batch_found *result = get->result;
    const bool is_live = ddb_is_live(db->table, entity, entry->stored);
    if (entry->done && (is_live || !entry->stored))
        ddb_note_read(db, &entry->key, entry->stored, get->only, !get->options.eventually);
    if (!is_live) {
        list_key(db->arena, get, entry, entry->done ? &result->missing : &result->unread);
        return OK;
    }
    void *record = (char *)result->found.items + entity->size * result->found.count;
    bool is_given = false;
    TRY(ddb_handle_unreadable(db, ddb_decode(db->arena, decoder, entry->stored, record),
                              get->options.if_unreadable, &is_given));
    if (is_given)
        result->found.count++;
    else
        list_key(db->arena, get, entry, &result->unreadable);
    return OK;
}

static RESULT finish(struct ddb *db, struct ddb_batching *batching)
{
    const struct batch_get *get = (const struct batch_get *)batching;
    struct ddb_decoder decoder;
    ddb_start_decoder(&decoder, db->table, get->entity, get->only);
    get->result->found.items = arena_alloc(db->arena, batching->count * get->entity->size);
    ddb_order_entries(db->arena, batching);
    for (size_t i = 0; i < batching->count; i++)
        TRY(take_entry(db, get, &decoder, &batching->entries[i]));
    return OK;
}

/* One call's reply is at most 16 MB, but many calls' replies are held at once. So a large batch
 * leaves in the table what other writers keep beside the declared fields. */
static RESULT write_options(struct writer *out, struct ddb *db, const struct batch_get *get,
                            size_t key_count)
{
    struct ddb_expression expression = ddb_expression_for(db, get->entity);
    write_raw(out, get->options.eventually ? "]" : "],\"ConsistentRead\":true");
    ddb_write_expression(out, &expression, "ProjectionExpression",
                         !get->only && key_count > DDB_GETS_IN_A_CALL
                             ? ddb_expr_declared_projection(&expression)
                             : ddb_expr_projection(&expression, get->only, TABLE));
    TRY(ddb_write_placeholders(out, &expression));
    write_char(out, '}');
    return OK;
}

RESULT ddb_batch_get(struct ddb *db, const struct ddb_type *type, struct ddb_array keys,
                     const void *only, struct ddb_batch_get_options options,
                     struct ddb_batch_found *result)
{
    TRY(ddb_allow_output(db, type, result));
    *result = (struct ddb_batch_found){0};
    if (!keys.count)
        return OK;
    struct arena *arena = db->arena;
    struct batch_get *get = arena_alloc(arena, sizeof *get);
    *get = (struct batch_get){.entity = type,
                              .keys = arena_alloc(arena, keys.count * sizeof(void *)),
                              .only = ddb_keep_projection(arena, type, only),
                              .options = options,
                              .result = result};
    struct writer closing = {.arena = arena};
    TRY(write_options(&closing, db, get, keys.count));
    get->batching = ddb_batching_of_gets(db, keys.count, writer_text(&closing));
    get->batching.finish = finish;
    for (size_t i = 0; i < keys.count; i++) {
        const void *given = (const char *)keys.items + i * type->key_size;
        struct ddb_key key;
        TRY(ddb_key_of(arena, db->table, type, ddb_record_of_key(arena, type, given), &key));
        if (ddb_find_write(db, &key))
            return ddb_read_after_write(db, type, "A batch get");
        get->keys[i] = ddb_copy_key(arena, type, given);
        get->batching.entries[i] = ddb_entry_of_get(db, &key, i);
    }
    ddb_start_batch(db, &get->batching, false);
    return ddb_submit(db, &get->batching.pending);
}

RESULT ddb_batch_get_stored(struct ddb *db, const struct ddb_stored *const *items, size_t count,
                            const struct ddb_stored **stored)
{
    struct ddb_batching batching = ddb_batching_of_gets(db, count, NULL);
    for (size_t i = 0; i < count; i++) {
        struct ddb_key key;
        TRY(ddb_entry_key(db, items[i], &key));
        batching.entries[i] = ddb_entry_of_get(db, &key, i);
        stored[i] = NULL;
    }
    ddb_start_batch(db, &batching, false);
    TRY(ddb_run(db, &(struct ddb_pending *){&batching.pending}, 1));
    for (size_t i = 0; i < batching.count; i++)
        stored[batching.entries[i].position] = batching.entries[i].stored;
    return OK;
}
