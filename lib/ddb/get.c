#include "ddb/get.h"
#include "ddb/expression/projection.h"
#include "ddb/read/gets.h"
#include "ddb/read/unreadable.h"
#include "ddb/request/reply.h"
#include "ddb/write/state.h"
#include <string.h>

struct get {
    struct ddb_pending pending;
    struct dynamodb_call call;
    const struct ddb_type *entity;
    struct ddb_key key;
    const void *only;
    struct ddb_get_options options;
    void *record;
};

static bool is_snapshot(const struct ddb *db)
{
    return db->group && db->group->snapshot;
}

static RESULT build_request(struct ddb *db, struct get *get)
{
    struct writer out = ddb_open_get(db, &get->key);
    if (get->only) {
        struct ddb_expression expression = ddb_expression_for(db, get->entity);
        ddb_write_expression(&out, &expression, "ProjectionExpression",
                             ddb_expr_projection(&expression, get->only, TABLE));
        TRY(ddb_write_placeholders(&out, &expression));
    }
    if (is_snapshot(db)) {
        /* A Get within a transaction takes no options. */
        write_char(&out, '}');
        get->call = ddb_call_of("GetItem", &out, DYNAMODB_READS);
    } else {
        get->call = ddb_close_get(&out, !get->options.eventually);
    }
    return OK;
}

static RESULT report_found(const struct get *get, bool found)
{
    if (get->options.found)
        *get->options.found = found;
    if (!found)
        memset(get->record, 0, get->entity->size);
    if (found || get->options.found)
        return OK;
    return FAIL(get->options.if_missing ? get->options.if_missing : &fault_not_found, NULL);
}

static RESULT deliver(struct ddb *db, const struct get *get, const struct ddb_stored *stored)
{
    const bool found = ddb_is_live(db->table, get->entity, stored);
    TRY(report_found(get, found));
    if (!found)
        return OK;
    const struct result decoded = ddb_decode_on(db, get->entity, stored, get->only, get->record);
    if (decoded.fault != &fault_unreadable || get->options.if_unreadable != DDB_READ_REST)
        return decoded;
    ddb_log_unreadable(decoded);
    return OK;
}

static RESULT take_item(struct ddb *db, struct ddb_pending *pending,
                        const struct ddb_stored *stored)
{
    const struct get *get = (const struct get *)pending;
    ddb_note_read(db, &get->key, stored, get->only, !get->options.eventually);
    return deliver(db, get, stored);
}

static RESULT take_reply(struct ddb *db, struct ddb_pending *pending, size_t answered)
{
    (void)answered;
    TRY(pending->calls->outcome);
    return take_item(db, pending, ddb_reply_item(pending->calls, "Item"));
}

/* The transaction has written the item, so the get gives what that write will store. */
static RESULT deliver_written(struct ddb *tx, const struct get *get, const struct ddb_step *step)
{
    if (step->action == DDB_PUT_ITEM)
        return deliver(tx, get, ddb_item_of_put(step));
    if (step->action == DDB_DELETE_ITEM || step->expression.entity != get->entity)
        return report_found(get, false);
    if (!step->result)
        return ddb_restart_for_result(tx, &get->key);
    memcpy(get->record, step->result, get->entity->size);
    return report_found(get, true);
}

RESULT ddb_get(struct ddb *db, const struct ddb_type *type, const void *key, const void *only,
               struct ddb_get_options options, void *record)
{
    TRY(ddb_allow_output(db, type, record));
    struct get *get = arena_alloc(db->arena, sizeof *get);
    *get = (struct get){.pending = {&get->call, 1, take_reply, .take_item = take_item},
                        .entity = type,
                        .only = ddb_keep_projection(db->arena, type, only),
                        .options = options,
                        .record = record};
    TRY(ddb_key_of(db->arena, db->table, type, ddb_record_of_key(db->arena, type, key), &get->key));
    if (!get->only && !options.eventually)
        get->pending.whole_item = &get->key;

    const struct ddb_step *written = ddb_find_write(db, &get->key);
    if (written && is_snapshot(db))
        return ddb_read_after_write(db, type, "A snapshot");
    const bool repeatable = db->transaction && !get->only && !is_snapshot(db);
    const struct ddb_seen *earlier =
        repeatable ? ddb_find_seen(db, &db->transaction->run.read, &get->key) : NULL;
    if (written)
        get->pending = (struct ddb_pending){.outcome = deliver_written(db, get, written)};
    else if (earlier)
        get->pending = (struct ddb_pending){.outcome = deliver(db, get, earlier->stored)};
    else if (!get->pending.whole_item || !db->group || is_snapshot(db))
        TRY(build_request(db, get));
    return ddb_submit(db, &get->pending);
}
