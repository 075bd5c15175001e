/* Reading one item. */
#include "ddb/codec.h"
#include "ddb/job.h"
#include "ddb/read.h"
#include "ddb/transaction.h"
#include <string.h>

struct get {
    struct ddb_job job;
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

static RESULT build(struct ddb *db, struct get *get)
{
    struct writer out = ddb_open_request(db);
    ddb_write_key_member(&out, db->table, &get->key);
    if (get->only) {
        struct ddb_expression expression = ddb_expression_for(db, get->entity);
        ddb_write_expression(&out, &expression, "ProjectionExpression",
                             ddb_say_projection(&expression, get->only, TABLE));
        TRY(ddb_write_placeholders(&out, &expression));
    }
    /* A Get within a snapshot takes neither. */
    if (!is_snapshot(db)) {
        write_raw(&out, ",\"ReturnConsumedCapacity\":\"TOTAL\"");
        if (!get->options.eventually)
            write_raw(&out, ",\"ConsistentRead\":true");
    }
    write_char(&out, '}');
    get->call = ddb_call_of("GetItem", &out, DYNAMODB_READS);
    return OK;
}

static RESULT deliver(struct ddb *db, const struct get *get, const struct json *stored)
{
    const bool found = ddb_is_live(db->table, get->entity, stored);
    if (get->options.found)
        *get->options.found = found;
    if (found)
        return ddb_decode_item(db->arena, db->table, get->entity, stored, get->only, get->record);
    memset(get->record, 0, get->entity->size);
    if (get->options.found)
        return OK;
    return FAIL(get->options.if_missing ? get->options.if_missing : &fault_not_found, NULL);
}

static RESULT take(struct ddb *db, struct ddb_job *job, const struct json *stored)
{
    if (job->whole_item)
        ddb_remember(db, job->whole_item, stored);
    return deliver(db, (const struct get *)job, stored);
}

static RESULT absorb(struct ddb *db, struct ddb_job *job, size_t answered)
{
    (void)answered;
    TRY(job->calls->outcome);
    return take(db, job, json_member(job->calls->reply, "Item"));
}

RESULT ddb_get(struct ddb *db, const struct ddb_type *type, const void *key, const void *only,
               struct ddb_get_options options, void *record)
{
    struct get *get = ARENA_NEW(db->arena, struct get);
    *get = (struct get){.job = {&get->call, 1, absorb, .take = take},
                        .entity = type,
                        .only = ddb_keep_projection(db->arena, type, only),
                        .options = options,
                        .record = record};
    TRY(ddb_key_of(db->arena, db->table, type, ddb_record_of_key(db->arena, type, key), &get->key));
    if (!get->only && !options.eventually)
        get->job.whole_item = &get->key;
    const bool repeatable = db->transaction && !get->only && !is_snapshot(db);
    const struct ddb_sighting *earlier =
        repeatable ? ddb_sighted(db, &db->transaction->reads, &get->key) : NULL;
    if (earlier)
        get->job = (struct ddb_job){.outcome = deliver(db, get, earlier->stored)};
    else
        TRY(build(db, get));
    return ddb_submit(db, &get->job);
}

RESULT ddb_fetch(struct ddb *db, const struct ddb_key *key, const struct json **stored)
{
    struct get get = {.key = *key};
    struct ddb *direct = ddb_direct(db);
    TRY(build(direct, &get));
    ddb_send(direct, &get.call, 1);
    TRY(get.call.outcome);
    *stored = json_member(get.call.reply, "Item");
    ddb_remember(db, key, *stored);
    return OK;
}
