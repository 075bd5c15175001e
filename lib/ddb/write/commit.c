#include "ddb/write/commit.h"
#include "core/id.h"
#include "core/text.h"
#include "ddb/item/size.h"
#include "ddb/request/reply.h"
#include "ddb/request/request.h"
#include "ddb/write/receipt.h"
#include "ddb/write/state.h"

enum { TOKEN_BYTES = 16 };

RESULT ddb_close_steps(struct ddb *tx, bool wants_refused_items)
{
    struct ddb_body_run *run = &tx->transaction->run;
    bool *is_absorbed = arena_zeroed(tx->arena, run->step_count + 1, sizeof(bool));
    for (size_t i = 0; i < run->step_count; i++) {
        is_absorbed[run->steps[i].absorbs] = true;
    }
    size_t kept = 0;
    for (size_t i = 0; i < run->step_count; i++) {
        struct ddb_step *step = &run->steps[i];
        if (is_absorbed[i + 1])
            continue;
        ddb_write_expression(&step->request, &step->expression, "ConditionExpression",
                             step->condition);
        if (step->condition && wants_refused_items)
            write_raw(&step->request, ",\"ReturnValuesOnConditionCheckFailure\":\"ALL_OLD\"");
        TRY(ddb_write_placeholders(&step->request, &step->expression));
        step->absorbs = 0;
        if (kept < i)
            run->steps[kept] = *step;
        kept++;
    }
    run->step_count = kept;
    return OK;
}

static void note_refusal(struct ddb *tx, const struct ddb_step *step,
                         const struct ddb_stored *stored)
{
    struct ddb_seen_items *refused = &tx->transaction->refused;
    struct ddb_seen *seen = ddb_find_seen(tx, refused, &step->key);
    if (!seen)
        seen = ddb_add_seen(tx, refused, &step->key, NULL);
    seen->stored = stored;
    seen->refusals++;
}

static RESULT explain_cancellation(struct ddb *tx, const struct dynamodb_call *call)
{
    const struct ddb_body_run *run = &tx->transaction->run;
    struct result refusal =
        FAIL(&fault_internal, "A transaction was cancelled for no known reason");
    bool must_rerun = false;
    for (size_t i = 0; i < run->step_count; i++) {
        const struct ddb_cancellation reason = ddb_cancellation_at(call, i);
        if (text_equal(reason.code, "ValidationError") ||
            text_equal(reason.code, "ItemCollectionSizeLimitExceeded"))
            refusal = ddb_refusal(reason.message);
        if (text_equal(reason.code, "ConditionalCheckFailed")) {
            note_refusal(tx, &run->steps[i], reason.item);
            must_rerun = true;
        }
    }
    return must_rerun ? FAIL(&fault_contended, NULL) : refusal;
}

static size_t room_for_steps(const struct ddb_body_run *run)
{
    enum { AROUND_A_STEP = 24 };
    size_t size = 0;
    for (size_t i = 0; i < run->step_count; i++)
        size += run->steps[i].request.length + AROUND_A_STEP;
    return size;
}

static void write_steps(struct writer *out, const struct ddb_body_run *run)
{
    static const char *const openings[] = {[DDB_PUT_ITEM] = "{\"Put\":",
                                           [DDB_UPDATE_ITEM] = "{\"Update\":",
                                           [DDB_DELETE_ITEM] = "{\"Delete\":",
                                           [DDB_CHECK_ITEM] = "{\"ConditionCheck\":"};
    for (size_t i = 0; i < run->step_count; i++) {
        const struct ddb_step *step = &run->steps[i];
        write_comma(out);
        write_raw(out, openings[step->action]);
        write_bytes(out, step->request.bytes, step->request.length);
        write_raw(out, "}}");
    }
}

/* Yields where the token goes. */
static size_t write_transaction(struct writer *out, struct ddb *const *transactions, size_t count)
{
    enum { AROUND_ALL = 128 };
    size_t size = AROUND_ALL;
    for (size_t i = 0; i < count; i++)
        size += room_for_steps(&transactions[i]->transaction->run);
    writer_reserve(out, size);
    write_raw(out, "{\"ReturnConsumedCapacity\":\"TOTAL\",\"ClientRequestToken\":\"");
    const size_t token_at = out->length;
    static const char room[2 * TOKEN_BYTES];
    write_bytes(out, room, sizeof room);
    write_raw(out, "\",\"TransactItems\":[");
    for (size_t i = 0; i < count; i++)
        write_steps(out, &transactions[i]->transaction->run);
    write_raw(out, "]}");
    return token_at;
}

static void set_new_token(char *place)
{
    uint8_t random[TOKEN_BYTES];
    random_bytes(random, sizeof random);
    hex_encode(random, sizeof random, place);
    place[2 * sizeof random] = '"';
}

RESULT ddb_transact_write(struct ddb *const *transactions, size_t count,
                          enum ddb_on_conflict on_conflict, struct dynamodb_call *call)
{
    struct ddb *db = transactions[0];
    struct writer out = {.arena = db->arena};
    const size_t token_at = write_transaction(&out, transactions, count);
    set_new_token(out.bytes + token_at);
    TRY(ddb_check_transaction(db->arena, &out));
    for (int conflicts = 1;; conflicts++) {
        *call = ddb_call_of("TransactWriteItems", &out, DYNAMODB_WRITES_REPEATABLY);
        call->returns_conflicts = true;
        ddb_send(db, call, 1);
        if (call->outcome.fault != &fault_dynamodb_conflict)
            break;
        if (on_conflict == DDB_GIVE_WAY || !dynamodb_wait_after_conflict(db->session, conflicts))
            return FAIL(&fault_unavailable, NULL);
        /* AWS does not say what a cancelled transaction's token would bring back. */
        set_new_token(out.bytes + token_at);
    }
    return text_equal(call->error, "ValidationException") && call->outcome.fault == &fault_internal
               ? ddb_refusal(call->outcome.detail)
               : call->outcome;
}

static RESULT send_closed(struct ddb *tx)
{
    struct ddb_body_run *run = &tx->transaction->run;
    if (run->steps->receipt) {
        const struct ddb_stored *stored = NULL;
        const struct result sent = ddb_send_with_receipt(tx, run->steps, &stored);
        if (sent.fault != &fault_dynamodb_condition)
            return sent;
        note_refusal(tx, run->steps, stored);
        return FAIL(&fault_contended, NULL);
    }
    /* Even one write goes as a transaction: only a token makes a resend safe, whoever else wrote.
     */
    struct dynamodb_call call;
    const struct result sent = ddb_transact_write(&tx, 1, DDB_SEND_AGAIN, &call);
    return sent.fault == &fault_dynamodb_cancelled ? explain_cancellation(tx, &call) : sent;
}

RESULT ddb_send_steps(struct ddb *tx)
{
    if (!tx->transaction->run.step_count)
        return OK;
    TRY(ddb_close_steps(tx, true));
    const struct result sent = send_closed(tx);
    if (ddb_has_writes(tx))
        ddb_count_applied(tx, sent);
    return sent;
}
