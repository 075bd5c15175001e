#include "ddb/idempotency.h"
#include "core/clock.h"
#include "core/text.h"
#include "ddb/codec.h"
#include "ddb/entity.h"
#include "ddb/request.h"
#include "ddb/transaction.h"

const struct fault fault_key_reused = {FAULT_UNPROCESSABLE, "IDEMPOTENCY_KEY_REUSED",
                                       "This idempotency key was used for another request"};

#define IDEMPOTENCY_RECORD(FIELD, INDEX)                                                        \
    FIELD(id, text, KEY, HIDDEN, .in_key_only = true, .about = "SHA-256 of the caller and key") \
    FIELD(request, text, REQUIRED, HIDDEN, .about = "SHA-256 of the request")                   \
    FIELD(answer, text, REQUIRED, HIDDEN)                                                       \
    FIELD(expires, integer, EXPIRY, HIDDEN)                                                     \
    INDEX(IDEMPOTENCY_BY_KEY, TABLE, "IDEMPOTENCY#{id}", "IDEMPOTENCY#{id}")
DDB_DECLARE_ENTITY(idempotency_record, IDEMPOTENCY_RECORD);
DDB_DEFINE_ENTITY(idempotency_record, IDEMPOTENCY_RECORD, "Idempotency");

static const char *digest_of(struct arena *arena, const void *bytes, size_t size)
{
    uint8_t digest[SHA256_SIZE];
    char *text = arena_alloc(arena, 2 * sizeof digest + 1);
    sha256(bytes, size, digest);
    hex_encode(digest, sizeof digest, text);
    return text;
}

static const char *id_of(struct arena *arena, const struct ddb_once *once)
{
    struct writer both = {.arena = arena};
    write_string(&both, once->caller);
    write_string(&both, once->key);
    return digest_of(arena, both.bytes, both.length);
}

struct repeat_gate {
    struct ddb_gate gate;
    struct ddb_key key;
};

/* Writes through ddb_direct do not wait for the commit, so a repeat must be stopped before them. */
static RESULT stop_repeat(struct ddb *db, struct ddb_gate *gate)
{
    const struct json *stored = NULL;
    TRY(ddb_fetch(db, &((struct repeat_gate *)gate)->key, &stored));
    return ddb_is_live(db->table, idempotency_record_type(), stored) ? FAIL(&fault_key_reused, NULL)
                                                                     : OK;
}

static RESULT run_and_record(struct ddb *tx, const struct ddb_once *once, const struct ddb_key *key,
                             struct idempotency_record *record)
{
    if (ddb_sighted(tx, &tx->transaction->failures, key))
        return FAIL(&fault_key_reused, NULL);
    record->answer = "";
    TRY(once->body(tx, once->context, &record->answer));
    const struct idempotency_record_put put = {
        .item = *record, .must_be_new = true, .otherwise = &fault_key_reused};
    return idempotency_record_put(tx, &put, NULL);
}

/* A refusal may be the first request's own doing, so the record has the last word. */
static RESULT find_first_answer(struct ddb *tx, const struct ddb_key *key, struct result refusal,
                                struct idempotency_record *record)
{
    const struct ddb_sighting *failure = ddb_sighted(tx, &tx->transaction->failures, key);
    const struct json *stored = failure ? failure->stored : NULL;
    if (!stored)
        TRY(ddb_fetch(tx, key, &stored));
    /* One that stopped the commit counts, even if it has expired since. */
    if (!stored || (!failure && !ddb_is_live(tx->table, idempotency_record_type(), stored)))
        return refusal;

    const char *request = record->request;
    TRY(ddb_decode_item(tx->arena, tx->table, idempotency_record_type(), stored, NULL, record));
    return text_equal(record->request, request) ? OK : FAIL(&fault_key_reused, NULL);
}

RESULT ddb_once(struct ddb *db, const struct ddb_once *once, const char **answer, bool *replayed)
{
    if (db->transaction)
        return FAIL(&fault_internal, "ddb_once makes its own transaction");
    if (!db->table->ttl_attribute)
        return FAIL(&fault_misconfigured, "Idempotency needs a table with a ttl_attribute");
    struct idempotency_record record = {
        .id = id_of(db->arena, once),
        .request = digest_of(db->arena, once->request.data, once->request.size),
        .expires = SOME(clock_now_ms() / 1000 + DDB_IDEMPOTENCY_SECONDS)};
    struct ddb_key key;
    TRY(ddb_key_of(db->arena, db->table, idempotency_record_type(), &record, &key));

    struct ddb *tx = ddb_begin(db);
    struct repeat_gate *repeats = ARENA_NEW(db->arena, struct repeat_gate);
    *repeats = (struct repeat_gate){{stop_repeat, false}, key};
    tx->transaction->gate = &repeats->gate;
    struct result outcome;
    do
        outcome = run_and_record(tx, once, &key, &record);
    while (!ddb_settle(tx, &outcome));

    *replayed = false;
    if (outcome.fault && outcome.fault->kind != FAULT_UNAVAILABLE) {
        TRY(find_first_answer(tx, &key, outcome, &record));
        *replayed = true;
    } else {
        TRY(outcome);
    }
    *answer = record.answer;
    return OK;
}
