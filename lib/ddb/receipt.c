#include "ddb/receipt.h"
#include "core/clock.h"
#include "core/id.h"
#include "core/text.h"
#include "ddb/codec.h"
#include "ddb/request.h"
#include "ddb/size.h"
#include <endian.h>
#include <string.h>

enum {
    /* Longer than any request lasts, plus any likely difference between two clocks. */
    SAFELY_OLDER_MS = 60 * 1000,
    MAX_SENDS = 6,
    BACKOFF_MS = 25,
};

static const char *const slots[] = {"_w0", "_w1", "_w2", "_w3", "_w4", "_w5", "_w6", "_w7"};

/* A slot holds the beginning of this in base64, and its length says what wrote it. */
struct entry {
    uint32_t seconds; /* big-endian, as is the next */
    uint16_t milliseconds;
    uint8_t nonce[6];
};
enum entry_size {
    NOTHING = 0,
    PUT_MARK = offsetof(struct entry, milliseconds),
    CREATION_MARK = offsetof(struct entry, nonce),
    RECEIPT = sizeof(struct entry),
};

static const char *new_entry(struct arena *arena, enum entry_size size)
{
    const int64_t now_ms = clock_now_ms();
    struct entry entry = {htobe32((uint32_t)(now_ms / 1000)), htobe16((uint16_t)(now_ms % 1000))};
    if (size == RECEIPT)
        random_bytes(entry.nonce, sizeof entry.nonce);
    return base64_encode(arena, (struct bytes){(const uint8_t *)&entry, size});
}

struct past_write {
    size_t size;
    int64_t time_ms;
};

static struct past_write read_entry(struct arena *arena, const char *text)
{
    struct bytes bytes;
    struct entry entry = {0};
    if (!text || !base64_decode(arena, text, &bytes) || !bytes.size || bytes.size > sizeof entry)
        return (struct past_write){NOTHING};
    memcpy(&entry, bytes.data, bytes.size);
    return (struct past_write){bytes.size, be32toh(entry.seconds) * INT64_C(1000) +
                                               be16toh(entry.milliseconds) % 1000};
}

static const char *say_entry(struct ddb_expression *expression, enum entry_size size)
{
    return ddb_say_text(expression, DDB_STRING_KEY, new_entry(expression->arena, size));
}

const char *ddb_add_receipt(struct ddb_clauses *clauses, bool may_create, const char **condition)
{
    struct ddb_expression *expression = clauses->expression;
    const char *empty = ddb_say_text(expression, DDB_STRING_KEY, "");
    const char *first = may_create ? say_entry(expression, CREATION_MARK) : empty;
    const char *receipt = new_entry(expression->arena, RECEIPT);
    const char *own = ddb_say_text(expression, DDB_STRING_KEY, receipt);
    const char *newer = own;
    for (size_t i = 0; i < COUNT(slots); i++) {
        const char *slot = ddb_say_name(expression, NULL, slots[i]);
        ddb_set(clauses, slot, newer);
        *condition = ddb_and(expression, *condition, DDB_JOIN(expression, slot, " <> ", own));
        newer = ddb_say_else(expression, slot, i == 0 ? first : empty);
    }
    return receipt;
}

void ddb_add_creation_mark(struct ddb_clauses *clauses)
{
    struct ddb_expression *expression = clauses->expression;
    const char *slot = ddb_say_name(expression, NULL, slots[0]);
    ddb_set(clauses, slot, ddb_say_else(expression, slot, say_entry(expression, CREATION_MARK)));
}

void ddb_write_mark(struct writer *item, bool replaces)
{
    write_key(item, slots[0]);
    ddb_write_key_value(item, DDB_STRING_KEY,
                        new_entry(item->arena, replaces ? PUT_MARK : CREATION_MARK));
}

enum verdict { APPLIED, NOT_APPLIED, CANNOT_TELL };

static enum verdict judge(struct arena *arena, const char *receipt, const struct json *stored)
{
    for (size_t i = 0; i < COUNT(slots); i++) {
        if (text_equal(ddb_stored_text(stored, slots[i]), receipt))
            return APPLIED;
    }
    /* It is not there. That proves something only if the receipts reach back before it. */
    const int64_t sent_ms = read_entry(arena, receipt).time_ms;
    for (size_t i = 0; stored && i < COUNT(slots); i++) {
        const struct past_write past = read_entry(arena, ddb_stored_text(stored, slots[i]));
        /* No margin here, or a passing fault on a new item could never be retried. */
        if (past.size == CREATION_MARK)
            return past.time_ms <= sent_ms ? NOT_APPLIED : CANNOT_TELL;
        if (past.time_ms < sent_ms - SAFELY_OLDER_MS)
            return NOT_APPLIED;
        if (past.size == PUT_MARK)
            break;
    }
    return CANNOT_TELL;
}

/* Whether the item shows what became of the tries so far. */
static enum verdict inquire(struct ddb *db, const struct ddb_step *step,
                            const struct dynamodb_call *call, const struct json **stored)
{
    if (call->outcome.fault != &fault_dynamodb_condition &&
        ddb_fetch(ddb_direct(db), &step->key, stored).fault)
        return CANNOT_TELL;
    return judge(db->arena, step->receipt, *stored);
}

static RESULT send_until_known(struct ddb *db, struct ddb_step *step, const struct json **stored)
{
    bool in_doubt = false;
    for (int sends = 1;; sends++) {
        struct dynamodb_call call = ddb_call_of("UpdateItem", &step->request, DYNAMODB_WRITES_ONCE);
        ddb_send(db, &call, 1);
        const struct fault *fault = call.outcome.fault;
        *stored = json_member(call.reply, fault ? "Item" : "Attributes");
        in_doubt = in_doubt || call.in_doubt || fault == &fault_outcome_unknown;
        if (!fault || !in_doubt)
            return text_equal(call.error, "ValidationException") ? ddb_refusal(call.outcome.detail)
                                                                 : call.outcome;

        const enum verdict verdict = inquire(db, step, &call, stored);
        if (verdict == APPLIED)
            return OK;
        if (verdict == NOT_APPLIED && fault == &fault_dynamodb_condition)
            return call.outcome;
        if (verdict == CANNOT_TELL || sends == MAX_SENDS ||
            !clock_back_off(sends - 1, BACKOFF_MS, db->session->deadline_ms))
            return FAIL(&fault_outcome_unknown, NULL);
    }
}

RESULT ddb_send_with_receipt(struct ddb *db, struct ddb_step *step, const struct json **stored)
{
    write_raw(&step->request,
              ",\"ReturnValues\":\"ALL_NEW\",\"ReturnConsumedCapacity\":\"TOTAL\"}");
    TRY(send_until_known(db, step, stored));
    return ddb_decode_item(db->arena, db->table, step->expression.entity, *stored, NULL,
                           step->updated);
}
