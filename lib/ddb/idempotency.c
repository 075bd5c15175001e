#include "ddb/idempotency.h"
#include "core/clock.h"
#include "core/compress.h"
#include "core/text.h"
#include "core/writer.h"
#include "ddb/entity.h"
#include "ddb/expression/item_condition.h"
#include "ddb/item/key_attributes.h"
#include "ddb/write/steps.h"
#include <string.h>

const struct fault fault_key_reused = {FAULT_UNPROCESSABLE, "IDEMPOTENCY_KEY_REUSED",
                                       "This idempotency key was used for another request"};

enum {
    WRITE_UNIT_BYTES = 1024,
    /* What the item takes beside its answer, and what its index keys add. */
    KEYS_AND_NAMES_BYTES = 288,
    INDEX_KEYS_BYTES = 96,
    LARGEST_ANSWER = 8 << 20,
    ABOUT_DIGITS = 24,
};

#define KEY_PREFIX "IDEMPOTENCY#"

/* An answer is either text or compressed. One that has been erased is neither. An item without a
 * request is a marker, which says only that its key has been used. */
/* clang-format off */
#define KEPT_ANSWER(FIELD)                                                                            \
    FIELD(id,      text,    KEY,      0, .in_key_only = true, .about = "SHA-256 of the caller and key") \
    FIELD(request, text,    OPTIONAL, 0, .about = "SHA-256 of the request")                           \
    FIELD(answer,  text,    OPTIONAL, 0)                                                              \
    FIELD(gzip,    binary,  OPTIONAL, 0, .about = "The answer, where compressing it saves a unit")    \
    FIELD(about,   text,    OPTIONAL, 0, .about = "A hash of the person whose data it holds")         \
    FIELD(expires, integer, EXPIRY,   0)

#define PLAIN_ANSWER(FIELD, INDEX) \
    KEPT_ANSWER(FIELD)             \
    INDEX(PLAIN_ANSWER_BY_KEY, TABLE, KEY_PREFIX "{id}", KEY_PREFIX "{id}")
/* The same items, in a table that has the index by which they are erased. */
#define INDEXED_ANSWER(FIELD, INDEX)                                            \
    KEPT_ANSWER(FIELD)                                                          \
    INDEX(INDEXED_ANSWER_BY_KEY, TABLE, KEY_PREFIX "{id}", KEY_PREFIX "{id}") \
    INDEX(INDEXED_ANSWER_BY_PERSON, GSI1, "ABOUT#{about}", "{about}")
/* clang-format on */
DDB_DECLARE_ENTITY(ddb_answer, PLAIN_ANSWER);
DDB_DEFINE_ENTITY(ddb_answer, PLAIN_ANSWER, DDB_IDEMPOTENCY_ENTITY);
DDB_DECLARE_ENTITY(ddb_indexed_answer, INDEXED_ANSWER);
DDB_DEFINE_ENTITY(ddb_indexed_answer, INDEXED_ANSWER, DDB_IDEMPOTENCY_ENTITY);

static RESULT require_index(const struct ddb_table *table)
{
    const struct ddb_table_index *index = table->index_count > GSI1 ? &table->indexes[GSI1] : NULL;
    if (index && index->partition && index->sort && index->partition_type == DDB_STRING_KEY &&
        index->sort_type == DDB_STRING_KEY && !index->projection)
        return OK;
    return FAIL(&fault_misconfigured, "Kept replies can be erased only where GSI1 is a global "
                                      "index on two strings that holds every attribute");
}

const struct ddb_type *ddb_idempotency_type(const struct ddb_table *table)
{
    return require_index(table).fault ? ddb_answer_type() : ddb_indexed_answer_type();
}

static char *digest_of(struct arena *arena, const void *bytes, size_t size)
{
    uint8_t digest[SHA256_SIZE];
    char *text = arena_alloc(arena, 2 * sizeof digest + 1);
    sha256(size ? bytes : "", size, digest);
    hex_encode(digest, sizeof digest, text);
    return text;
}

static const char *person_of(struct arena *arena, const char *about)
{
    char *digest = digest_of(arena, about, strlen(about));
    digest[ABOUT_DIGITS] = '\0';
    return digest;
}

/* The record's id and its expiry. */
static RESULT start_record(const struct ddb *db, const struct ddb_once *once,
                           struct ddb_answer *record)
{
    if (!db->table->ttl_attribute)
        return FAIL(&fault_misconfigured, "Idempotency needs a table with a ttl_attribute");
    struct writer both = {.arena = db->arena};
    write_string(&both, once->caller);
    write_string(&both, once->key);
    const int64_t seconds = once->seconds ? once->seconds : DDB_IDEMPOTENCY_SECONDS;
    *record = (struct ddb_answer){.id = digest_of(db->arena, both.bytes, both.length),
                                  .expires = SOME(clock_now_ms() / 1000 + seconds)};
    return OK;
}

/* Compresses the answer only where that saves a write unit. */
static void fit_answer(struct arena *arena, struct ddb_answer *record)
{
    const struct bytes plain = {(const uint8_t *)record->answer, strlen(record->answer)};
    const size_t beside = KEYS_AND_NAMES_BYTES + (record->about ? INDEX_KEYS_BYTES : 0);
    const size_t fewer_units = (beside + plain.size - 1) / WRITE_UNIT_BYTES;
    if (fewer_units)
        record->gzip = compress_gzip(arena, plain, fewer_units * WRITE_UNIT_BYTES - beside);
    if (record->gzip.data)
        record->answer = NULL;
}

static RESULT run_body(struct ddb *tx, const struct ddb_once *once, const char **answer)
{
    /* A body that fills the transaction must leave room for the record. */
    ddb_defer(tx, (struct ddb_deferred){.actions = 1});
    *answer = "";
    return once->body(tx, once->context, answer);
}

static RESULT run_and_record(struct ddb *tx, const struct ddb_once *once, struct ddb_answer record,
                             const char **answer)
{
    TRY(run_body(tx, once, answer));
    record.answer = *answer;
    record.about = once->about && *once->about ? person_of(tx->arena, *once->about) : NULL;
    fit_answer(tx->arena, &record);
    if (!record.about) {
        const struct ddb_answer_put put = {
            .item = record, .must_be_new = true, .otherwise = &fault_key_reused};
        return ddb_answer_put(tx, &put, NULL);
    }
    TRY(require_index(tx->table));
    const struct ddb_indexed_answer_put put = {.item = {record.id, record.request, record.answer,
                                                        record.gzip, record.about, record.expires},
                                               .must_be_new = true,
                                               .otherwise = &fault_key_reused};
    return ddb_indexed_answer_put(tx, &put, NULL);
}

/* A batch stages one for each record, so it skips the checks that a caller's item needs. */
static RESULT stage_marker(struct ddb *tx, const struct ddb_answer *record)
{
    const struct ddb_table *table = tx->table;
    const char *text = ddb_join(tx->arena, (const char *[]){KEY_PREFIX, record->id, NULL});
    const struct ddb_key key = {text, table->indexes[TABLE].sort ? text : ""};
    struct ddb_step step = ddb_open_step(tx, DDB_PUT_ITEM, NULL, &key);
    ddb_open_own_item(&step.request, table, &key, DDB_IDEMPOTENCY_ENTITY);
    ddb_write_integer_attribute(&step.request, table->ttl_attribute, record->expires.value);
    write_char(&step.request, '}');
    return ddb_add_step(tx, &step, ddb_expr_item_exists(&step.expression, false));
}

RESULT ddb_stage_once(struct ddb *tx, const struct ddb_once *once)
{
    const int earlier_calls = tx->session->usage.calls;
    const char *answer = NULL;
    TRY(run_body(tx, once, &answer));
    /* The one thing that is always deferred is the room for the record. */
    size_t deferred = 0;
    ddb_deferred_of(tx, &deferred);
    if (ddb_count_actions(tx) == 0 && deferred == 1 && tx->session->usage.calls == earlier_calls)
        return OK;
    struct ddb_answer record;
    TRY(start_record(tx, once, &record));
    return stage_marker(tx, &record);
}

/* A commit becomes visible on its items one at a time. A plain read could miss the record of one
 * whose other writes have been seen, whereas a transactional read waits for the whole. */
static RESULT look_up(struct ddb *db, const char *id, struct ddb_answer *first, bool *found)
{
    struct ddb *snapshot = ddb_snapshot(db);
    TRY(ddb_answer_read(snapshot, &(struct ddb_answer_read){.key = {id}, .found = found}, first));
    struct result outcome = ddb_wait(snapshot);
    if (outcome.fault == &fault_unavailable)
        outcome.fault = &fault_outcome_unknown;
    return outcome;
}

/* Writes through ddb_direct do not wait for the commit, so a repeat must be stopped before them. */
static RESULT stop_repeat(struct ddb *db, void *id)
{
    struct ddb_answer first;
    bool found = false;
    TRY(look_up(db, id, &first, &found));
    return found ? FAIL(&fault_key_reused, NULL) : OK;
}

static RESULT replay(struct arena *arena, const struct ddb_answer *record,
                     const struct ddb_answer *first, const char **answer)
{
    if (!first->request) {
        *answer = "";
        return OK;
    }
    if (!text_equal(first->request, record->request))
        return FAIL(&fault_key_reused, NULL);
    *answer = first->answer;
    if (first->answer)
        return OK;
    if (!first->gzip.data)
        return FAIL(&fault_gone,
                    "The request was carried out, and its reply has been erased since");
    struct bytes plain;
    if (!compress_gunzip(arena, first->gzip, LARGEST_ANSWER, &plain))
        return FAIL(&fault_internal, "The answer kept for an idempotency key is damaged");
    *answer = (const char *)plain.data;
    return OK;
}

/* Sets `found` where the commit was stopped by an earlier record, even one that has expired since.
 */
static RESULT commit_once(struct ddb *db, const struct ddb_once *once,
                          const struct ddb_answer *record, const char **answer,
                          struct ddb_answer *first, bool *found)
{
    struct ddb *tx = ddb_begin(db);
    if (!once->looks_first)
        ddb_before_direct_write(tx, stop_repeat, (void *)record->id);

    const struct ddb_stored *failure = NULL;
    struct result outcome;
    bool settled = false;
    while (!settled) {
        outcome =
            failure ? FAIL(&fault_key_reused, NULL) : run_and_record(tx, once, *record, answer);
        settled = ddb_commit_or_retry(tx, &outcome);
        failure = ddb_refused_item(tx, ddb_answer_type(), &(struct ddb_answer_key){record->id});
    }
    *found = outcome.fault && failure;
    if (*found)
        TRY(ddb_decode_item(db->arena, db->table, ddb_answer_type(), failure, NULL, first));
    return outcome;
}

RESULT ddb_once(struct ddb *db, const struct ddb_once *once, const char **answer, bool *replayed)
{
    if (ddb_in_transaction(db))
        return FAIL(&fault_internal, "ddb_once makes its own transaction");
    struct ddb_answer record, first = {0};
    *replayed = false;
    TRY(start_record(db, once, &record));
    record.request = digest_of(db->arena, once->request.data, once->request.size);
    bool found = false;
    if (once->looks_first)
        TRY(look_up(db, record.id, &first, &found));
    if (!found) {
        const struct result outcome = commit_once(db, once, &record, answer, &first, &found);
        /* A refusal may be the first request's own doing, so the record has the last word. */
        if (!found && outcome.fault && outcome.fault->kind != FAULT_UNAVAILABLE)
            TRY(look_up(db, record.id, &first, &found));
        if (!found)
            return outcome;
    }
    TRY(replay(db->arena, &record, &first, answer));
    *replayed = true;
    return OK;
}

RESULT ddb_erase_answers(struct ddb *db, const char *about)
{
    TRY(require_index(db->table));
    const struct ddb_indexed_answer_query query = {
        .index = INDEXED_ANSWER_BY_PERSON, .match = {.about = IS(person_of(db->arena, about))}};
    struct ddb_batch *batch = ddb_batch(db);
    DDB_EACH (ddb_indexed_answer, kept, ddb_indexed_answer_iterate(db, &query)) {
        const struct ddb_answer erased = {
            .id = kept->id, .request = kept->request, .expires = kept->expires};
        TRY(ddb_answer_batch_put(batch, &erased));
    }
    return ddb_batch_send(batch, NULL);
}
