#include "ddb/write/receipt.h"
#include "core/backoff.h"
#include "core/clock.h"
#include "core/id.h"
#include "core/text.h"
#include "ddb/item/key_attributes.h"
#include "ddb/item/size.h"
#include "ddb/read/unreadable.h"
#include "ddb/request/reply.h"
#include "ddb/request/request.h"
#include <endian.h>
#include <string.h>

enum {
    /* Longer than any request lasts, plus any likely difference between two clocks. */
    SAFELY_OLDER_MS = 60 * 1000,
    MAX_SENDS = 6,
    BACKOFF_MS = 25,
};

static const char *const slots[] = {"_w0", "_w1", "_w2", "_w3", "_w4", "_w5", "_w6", "_w7"};
/* An update cannot set an attribute on a condition, so the first one fills every slot. It stores
 * no empty string there, which some other writers refuse or turn into NULL. */
static const char unused_slot[] = "-";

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

static const char *entry_value(struct ddb_expression *expression, enum entry_size size)
{
    return ddb_expr_text(expression, DDB_STRING_KEY, new_entry(expression->arena, size));
}

const char *ddb_add_receipt(struct ddb_clauses *clauses, bool may_create, const char **condition)
{
    struct ddb_expression *expression = clauses->expression;
    const char *unused = ddb_expr_text(expression, DDB_STRING_KEY, unused_slot);
    const char *first = may_create ? entry_value(expression, CREATION_MARK) : unused;
    const char *receipt = new_entry(expression->arena, RECEIPT);
    const char *own = ddb_expr_text(expression, DDB_STRING_KEY, receipt);
    const char *newer = own;
    for (size_t i = 0; i < COUNT(slots); i++) {
        const char *slot = ddb_expr_name(expression, NULL, slots[i]);
        ddb_set(clauses, slot, newer);
        *condition = ddb_and(expression, *condition, DDB_JOIN(expression, slot, " <> ", own));
        newer = ddb_expr_if_not_exists(expression, slot, i == 0 ? first : unused);
    }
    return receipt;
}

void ddb_add_creation_mark(struct ddb_clauses *clauses)
{
    struct ddb_expression *expression = clauses->expression;
    const char *slot = ddb_expr_name(expression, NULL, slots[0]);
    ddb_set(clauses, slot,
            ddb_expr_if_not_exists(expression, slot, entry_value(expression, CREATION_MARK)));
}

void ddb_write_mark(struct writer *item, bool replaces)
{
    ddb_write_text_attribute(item, slots[0],
                             new_entry(item->arena, replaces ? PUT_MARK : CREATION_MARK));
}

enum finding { APPLIED, NOT_APPLIED, CANNOT_TELL };

static enum finding read_receipts(struct arena *arena, const char *receipt,
                                  const struct ddb_stored *stored)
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
static enum finding inquire(struct ddb *db, const struct ddb_step *step,
                            const struct dynamodb_call *call, const struct ddb_stored **stored)
{
    if (call->outcome.fault != &fault_dynamodb_condition &&
        ddb_fetch(ddb_direct(db), &step->key, stored).fault)
        return CANNOT_TELL;
    return read_receipts(db->arena, step->receipt, *stored);
}

static RESULT send_until_known(struct ddb *db, struct ddb_step *step,
                               const struct ddb_stored **stored)
{
    bool in_doubt = false;
    struct backoff backoff = {
        .base_ms = BACKOFF_MS, .most_tries = MAX_SENDS, .deadline_ms = db->session->deadline_ms};
    for (;;) {
        struct dynamodb_call call = ddb_call_of("UpdateItem", &step->request, DYNAMODB_WRITES_ONCE);
        ddb_send(db, &call, 1);
        const struct fault *fault = call.outcome.fault;
        *stored = ddb_reply_item(&call, fault ? "Item" : "Attributes");
        in_doubt = in_doubt || call.in_doubt || fault == &fault_outcome_unknown;
        if (!fault || !in_doubt)
            return text_equal(call.error, "ValidationException") ? ddb_refusal(call.outcome.detail)
                                                                 : call.outcome;

        const enum finding finding = inquire(db, step, &call, stored);
        if (finding == APPLIED)
            return OK;
        if (finding == NOT_APPLIED && fault == &fault_dynamodb_condition)
            return call.outcome;
        if (finding == CANNOT_TELL || !backoff_wait(&backoff))
            return FAIL(&fault_outcome_unknown, NULL);
    }
}

RESULT ddb_send_with_receipt(struct ddb *db, struct ddb_step *step,
                             const struct ddb_stored **stored)
{
    write_raw(&step->request,
              ",\"ReturnValues\":\"ALL_NEW\",\"ReturnConsumedCapacity\":\"TOTAL\"}");
    TRY(send_until_known(db, step, stored));
    /* The update is stored, so it has succeeded, even if another field cannot be read. */
    const struct result decoded = ddb_decode_item(db->arena, db->table, step->expression.entity,
                                                  *stored, NULL, step->updated);
    if (decoded.fault != &fault_unreadable)
        return decoded;
    ddb_log_unreadable(decoded);
    return OK;
}
