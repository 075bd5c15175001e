/* Entities: shapes with keys, and the typed operations on them. Include this to use the library.
 *
 *   INDEX(CONSTANT, slot, "partition template", "sort template")
 *
 * The first INDEX row is the TABLE's. In a template, {field} must be non-empty and must not hold
 * '#', and numbers sort; {field:text} takes any text, and sorts; {field:raw}, at the end only, is
 * the value just as it is. A key attribute is left out while one of its fields is absent. */
#pragma once
#include "ddb/batch_get.h"
#include "ddb/batch_write.h"
#include "ddb/claim.h"
#include "ddb/cursor.h"
#include "ddb/iterator.h"
#include "ddb/record.h"
#include "ddb/write.h"
#include "schema/schema.h"

/* DDB_EACH(order, item, order_iterate(db, &query)) { ... }
 * Returns from the enclosing function on a fault, as TRY does. */
#define DDB_EACH(T, item, start)                                                                  \
    for (struct T##_iterator item##_walk = (start); !item##_walk.ended; item##_walk.ended = true) \
        for (const struct T *item = NULL;;)                                                       \
            if (!T##_next(&item##_walk, &item)) {                                                 \
                TRY(item##_walk.iterator.outcome);                                                \
                break;                                                                            \
            } else

/* clang-format off */
#define DDB_OPERATION static inline __attribute__((unused))
/* Lets callers write `.version`, and the engine take all of the options as one. */
#define DDB_OPTIONS(type, members) union { struct type ddb_options; struct { members }; }

#define DDB_DECLARE_REQUESTS(T, LIST)                                                              \
    enum T##_index { LIST(DDB_DROP, DDB_ENUMERATOR) };                                             \
    struct T##_key { LIST(DDB_KEY_MEMBER, DDB_DROP) };                                             \
    struct T##_keys { const struct T##_key *items; size_t count; };                                \
    /* For naming a field in COPY, IS_FIELD and the like. */                                       \
    extern const struct T##_test T##_fields;                                                       \
    struct T##_read {                                                                              \
        struct T##_key key;                                                                        \
        struct T##_test only; /* PICK the fields to read; the record cannot then be put */         \
        DDB_OPTIONS(ddb_get_options, DDB_GET_OPTIONS);                                             \
    };                                                                                             \
    struct T##_batch_get {                                                                         \
        struct T##_keys keys;                                                                      \
        struct T##_test only;                                                                      \
        DDB_OPTIONS(ddb_batch_get_options, DDB_BATCH_GET_OPTIONS);                                 \
    };                                                                                             \
    /* Each key once, in the order asked. Some are `unread` only with a fault. */                  \
    struct T##_batch {                                                                             \
        struct T *items;                                                                           \
        size_t count;                                                                              \
        struct T##_keys missing, unread, unreadable;                                               \
    };                                                                                             \
    struct T##_put {                                                                               \
        struct T item;                                                                             \
        struct T##_test when; /* of the item that is replaced, if there is one */                  \
        DDB_OPTIONS(ddb_guard, DDB_GUARD);                                                         \
        bool must_exist, must_be_new; /* the latter fails with `.otherwise`, or fault_taken */     \
        struct T *previous;                                                                        \
    };                                                                                             \
    struct T##_update {                                                                            \
        struct T##_key key;                                                                        \
        struct T##_change set;                                                                     \
        struct T##_test when;                                                                      \
        DDB_OPTIONS(ddb_guard, DDB_GUARD);                                                         \
        bool keep_version; /* and the MODIFIED time: for bookkeeping that callers never see */     \
        struct T *previous;                                                                        \
    };                                                                                             \
    struct T##_delete {                                                                            \
        struct T##_key key;                                                                        \
        struct T##_test when;                                                                      \
        DDB_OPTIONS(ddb_guard, DDB_GUARD);                                                         \
        bool ignore_missing;                                                                       \
    };                                                                                             \
    struct T##_check {                                                                             \
        struct T##_key key;                                                                        \
        struct T##_test when;                                                                      \
        DDB_OPTIONS(ddb_guard, DDB_GUARD);                                                         \
        bool absent; /* no such item may exist, else `.otherwise` */                               \
    };                                                                                             \
    struct T##_query {                                                                             \
        enum T##_index index;                                                                      \
        /* IS for the partition's fields and the sort key's first ones; then one may be a range. */\
        struct T##_test match;                                                                     \
        struct T##_test filter, only;                                                              \
        DDB_OPTIONS(ddb_search_options, DDB_SEARCH_OPTIONS);                                       \
    };                                                                                             \
    struct T##_scan {                                                                              \
        enum T##_index index;                                                                      \
        struct T##_test filter, only;                                                              \
        DDB_OPTIONS(ddb_search_options, DDB_SEARCH_OPTIONS);                                       \
    };                                                                                             \
    struct T##_page { DDB_PAGE_OF(struct T) };                                                     \
    struct T##_iterator { struct ddb_iterator iterator; bool ended; };

#define DDB_DECLARE_READS(T)                                                                       \
    DDB_OPERATION RESULT T##_get(struct ddb *db, const struct T##_key *key, struct T *item)        \
    { return ddb_get(db, T##_type(), key, NULL, (struct ddb_get_options){0}, item); }              \
    DDB_OPERATION RESULT T##_read(struct ddb *db, const struct T##_read *get, struct T *item)      \
    { return ddb_get(db, T##_type(), &get->key, &get->only, get->ddb_options, item); }             \
    DDB_OPERATION RESULT T##_batch_get(struct ddb *db, const struct T##_batch_get *get,            \
                                       struct T##_batch *batch)                                    \
    { return ddb_batch_get(db, T##_type(),                                                         \
                           (struct ddb_array){(void *)get->keys.items, get->keys.count},           \
                           &get->only, get->ddb_options, (struct ddb_batch_found *)batch); }       \
    DDB_OPERATION struct ddb_search T##_query_erased(const struct T##_query *query,                \
                                                     struct ddb_entities entities)                 \
    { return (struct ddb_search){T##_type(), query->index, &query->match, &query->filter,          \
                                 &query->only, entities, query->ddb_options}; }                    \
    DDB_OPERATION struct ddb_search T##_scan_erased(const struct T##_scan *scan)                   \
    { return (struct ddb_search){T##_type(), scan->index, NULL, &scan->filter, &scan->only,        \
                                 {NULL, 0}, scan->ddb_options}; }                                  \
    DDB_OPERATION RESULT T##_query(struct ddb *db, const struct T##_query *query,                  \
                                   struct T##_page *page)                                          \
    { const struct ddb_search search = T##_query_erased(query, (struct ddb_entities){0});          \
      return ddb_read_page(db, &search, page); }                                                   \
    /* The items of `entities` in T's partition, and within its sort key where `match` names it. */\
    DDB_OPERATION RESULT T##_query_mixed(struct ddb *db, const struct T##_query *query,            \
                                         struct ddb_entities entities, struct ddb_mixed_page *page)\
    { const struct ddb_search search = T##_query_erased(query, entities);                          \
      return ddb_read_page(db, &search, page); }                                                   \
    /* False for a record that `.only`, a projection or DDB_READ_REST left without some field. */  \
    DDB_OPERATION bool T##_is_whole(const struct T *item)                                          \
    { return ddb_is_whole(T##_type(), item); }                                                     \
    DDB_OPERATION int64_t T##_revision(const struct T *item)                                       \
    { return ddb_revision_of(T##_type(), item); }                                                  \
    /* NULL if the item is of another entity. */                                                   \
    DDB_OPERATION const struct T *T##_of(const struct ddb_item *item)                              \
    { return item->type == T##_type() ? item->record : NULL; }                                     \
    DDB_OPERATION RESULT T##_count(struct ddb *db, const struct T##_query *query, int64_t *count)  \
    { const struct ddb_search search = T##_query_erased(query, (struct ddb_entities){0});          \
      return ddb_count(db, &search, count); }                                                      \
    DDB_OPERATION struct T##_iterator T##_iterate(struct ddb *db, const struct T##_query *query)   \
    { const struct ddb_search search = T##_query_erased(query, (struct ddb_entities){0});          \
      return (struct T##_iterator){ddb_iterate(db, &search), false}; }                             \
    DDB_OPERATION struct ddb_iterator T##_iterate_mixed(struct ddb *db,                            \
        const struct T##_query *query, struct ddb_entities entities)                               \
    { const struct ddb_search search = T##_query_erased(query, entities);                          \
      return ddb_iterate(db, &search); }                                                           \
    DDB_OPERATION struct T##_iterator T##_scan(struct ddb *db, const struct T##_scan *scan)        \
    { const struct ddb_search search = T##_scan_erased(scan);                                      \
      return (struct T##_iterator){ddb_iterate(db, &search), false}; }                             \
    DDB_OPERATION RESULT T##_scan_page(struct ddb *db, const struct T##_scan *scan,                \
                                       struct T##_page *page)                                      \
    { const struct ddb_search search = T##_scan_erased(scan);                                      \
      return ddb_read_page(db, &search, page); }                                                   \
    DDB_OPERATION bool T##_next(struct T##_iterator *walk, const struct T **item)                  \
    { struct ddb_item next;                                                                        \
      if (!ddb_next(&walk->iterator, &next)) return false;                                         \
      *item = next.record;                                                                         \
      return true; }

/* Each output may be NULL. In a transaction it is filled at once, with what the commit will store;
 * for an update or delete that takes the stored item, which is read unless `tx` has read it. */
#define DDB_DECLARE_WRITES(T)                                                                      \
    DDB_OPERATION RESULT T##_create(struct ddb *db, const struct T *item, struct T *created)       \
    { return ddb_write(db, &(struct ddb_write){.action = DDB_PUT, .type = T##_type(),              \
          .item = item, .existence = DDB_MUST_BE_NEW, .next = created}); }                         \
    DDB_OPERATION RESULT T##_put(struct ddb *db, const struct T##_put *put, struct T *stored)      \
    { return ddb_write(db, &(struct ddb_write){.action = DDB_PUT, .type = T##_type(),              \
          .item = &put->item, .when = &put->when, .guard = put->ddb_options,                       \
          .existence = put->must_be_new  ? DDB_MUST_BE_NEW                                         \
                       : put->must_exist ? DDB_MUST_EXIST : DDB_MAY_EXIST,                         \
          .previous = put->previous, .next = stored}); }                                           \
    DDB_OPERATION RESULT T##_update_if(struct ddb *db, const struct T##_update *update,            \
                                       enum ddb_existence existence, struct T *updated)            \
    { return ddb_write(db, &(struct ddb_write){.action = DDB_UPDATE, .type = T##_type(),           \
          .key = &update->key, .set = &update->set, .when = &update->when,                         \
          .guard = update->ddb_options, .existence = existence,                                    \
          .keep_version = update->keep_version, .previous = update->previous, .next = updated}); } \
    DDB_OPERATION RESULT T##_update(struct ddb *db, const struct T##_update *update,               \
                                    struct T *updated)                                             \
    { return T##_update_if(db, update, DDB_MUST_EXIST, updated); }                                 \
    /* An update, or where there is no item a create from the key, the changes and the defaults. */\
    DDB_OPERATION RESULT T##_upsert(struct ddb *db, const struct T##_update *update,               \
                                    struct T *stored)                                              \
    { return T##_update_if(db, update, DDB_MAY_EXIST, stored); }                                   \
    DDB_OPERATION RESULT T##_delete(struct ddb *db, const struct T##_delete *request,              \
                                    struct T *deleted)                                             \
    { return ddb_write(db, &(struct ddb_write){.action = DDB_DELETE, .type = T##_type(),           \
          .key = &request->key, .when = &request->when, .guard = request->ddb_options,             \
          .existence = request->ignore_missing ? DDB_MAY_EXIST : DDB_MUST_EXIST,                   \
          .previous = deleted}); }                                                                 \
    /* Makes a transaction depend on an item that it does not write. */                            \
    DDB_OPERATION RESULT T##_check(struct ddb *tx, const struct T##_check *check)                  \
    { return ddb_write(tx, &(struct ddb_write){.action = DDB_CHECK, .type = T##_type(),            \
          .key = &check->key, .when = &check->when, .guard = check->ddb_options,                   \
          .existence = check->absent ? DDB_MUST_BE_NEW : DDB_MUST_EXIST}); }                       \
    /* Writes back an item that `tx` read, provided that it is unchanged. */                       \
    DDB_OPERATION RESULT T##_save(struct ddb *tx, const struct T *item, struct T *saved)           \
    { return ddb_write(tx, &(struct ddb_write){.action = DDB_SAVE, .type = T##_type(),             \
          .item = item, .guard = {.unchanged = true}, .next = saved}); }                           \
    DDB_OPERATION RESULT T##_modify_once(struct ddb *tx, const struct T##_key *key,                \
        struct result (*edit)(struct T *item, void *context), void *context, struct T *saved)      \
    { struct T item;                                                                               \
      TRY(T##_get(tx, key, &item));                                                                \
      TRY(edit(&item, context));                                                                   \
      return T##_save(tx, &item, saved); }                                                         \
    /* Reads, edits and saves, again after a backoff if another writer came between. */            \
    DDB_OPERATION RESULT T##_modify(struct ddb *db, const struct T##_key *key,                     \
        struct result (*edit)(struct T *item, void *context), void *context, struct T *saved)      \
    { DDB_TRANSACT(tx, db, T##_modify_once(tx, key, edit, context, saved));                        \
      return OK; }                                                                                 \
    DDB_OPERATION RESULT T##_batch_put(struct ddb_batch *batch, const struct T *item)              \
    { return ddb_batch_put(batch, T##_type(), item); }                                             \
    DDB_OPERATION RESULT T##_batch_delete(struct ddb_batch *batch, const struct T##_key *key)      \
    { return ddb_batch_delete(batch, T##_type(), key); }                                           \
    /* All that T_query_mixed would find. Not atomic: repeat it after a fault. */                  \
    DDB_OPERATION RESULT T##_delete_partition(struct ddb *db, const struct T##_query *query,       \
                                              struct ddb_entities entities, int64_t *deleted)      \
    { const struct ddb_search search = T##_query_erased(query, entities);                          \
      return ddb_delete_found(db, &search, deleted); }

#define DDB_DECLARE_ENTITY(T, LIST) \
    DDB_DECLARE_RECORD(T, LIST, struct ddb_record_state ddb_state;); \
    DDB_DECLARE_REQUESTS(T, LIST)   \
    DDB_DECLARE_READS(T)            \
    DDB_DECLARE_WRITES(T)           \
    _Static_assert(1, "takes the semicolon")

#define DDB_INDEX_ROW(constant, slot, partition, sort) {(slot), (partition), (sort), #constant},

/* `stored_name` goes in the table's entity attribute. */
#define DDB_DEFINE_ENTITY(T, LIST, stored_name)                                              \
    const struct T##_test T##_fields = {0};                                                  \
    DDB_DEFINE_HOOK(T)                                                                       \
    static void T##_derive(struct arena *arena, const struct ddb_field *field, void *record) \
    {                                                                                        \
        typedef struct T ddb_record;                                                         \
        ddb_record *item = record;                                                           \
        (void)arena, (void)field, (void)item;                                                \
        LIST(DDB_DERIVATION, DDB_DROP)                                                       \
    }                                                                                        \
    const struct ddb_type *T##_type(void)                                                    \
    {                                                                                        \
        typedef struct T##_key ddb_key;                                                      \
        DDB_FIELD_TABLE(T, LIST);                                                            \
        static const struct ddb_index indexes[] = {LIST(DDB_DROP, DDB_INDEX_ROW)};           \
        static const struct ddb_type type = {                                                \
            DDB_DESCRIBE_KIND(T, DDB_MAP), .count = COUNT(T##_ddb_fields), .fields = T##_ddb_fields,         \
            .entity = (stored_name), .indexes = indexes, .index_count = COUNT(indexes),      \
            .key_size = sizeof(ddb_key), .references = &T##_fields, .derive = T##_derive};   \
        return &type;                                                                        \
    }                                                                                        \
    _Static_assert(1, "takes the semicolon")
/* clang-format on */
