/* How every fallible function reports its outcome. It returns OK or a fault, and its caller cannot
 * ignore that:
 *
 *   RESULT require_a_copy(struct ddb *db, const struct book_key *key)
 *   {
 *       struct book book;
 *       TRY(book_get(db, key, &book));
 *       return book.copies ? OK : FAIL(&fault_not_found, "No copy is left");
 *   } */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A kind says what a caller can do about a fault. Only lib/api turns a kind into an HTTP status. */
enum fault_kind {
    FAULT_INVALID,
    FAULT_UNAUTHENTICATED,
    FAULT_FORBIDDEN,
    FAULT_NOT_FOUND,
    FAULT_UNSUPPORTED,
    FAULT_CONFLICT,
    FAULT_STALE,
    FAULT_TOO_LARGE,
    FAULT_UNPROCESSABLE,
    FAULT_PAYMENT_REQUIRED,
    FAULT_GONE,
    FAULT_RATE_LIMITED,
    FAULT_INTERNAL,
    FAULT_UPSTREAM,
    FAULT_UNAVAILABLE,
};

/* Faults are constants, compared by address. Features declare their own. */
struct fault {
    enum fault_kind kind;
    const char *code;    /* Programs match on this, so keep it stable: "NOT_FOUND". */
    const char *message; /* People read this, unless the result has a detail. */
};

extern const struct fault fault_invalid, fault_invalid_json, fault_too_large, fault_not_found,
    fault_internal, fault_misconfigured;
/* Nothing was changed, and a later try may work. */
extern const struct fault fault_unavailable;
/* A write was sent, and whether it was applied could not be learnt in time. */
extern const struct fault fault_outcome_unknown;
/* Work of several steps has applied some of them, and must be repeated to finish. */
extern const struct fault fault_unfinished;
/* Another service failed, or gave an answer that cannot be used. */
extern const struct fault fault_upstream;
extern const struct fault fault_payment_required, fault_gone, fault_rate_limited;

/* One invalid field of a request, such as "lines[2].quantity" and "must be at least 1". */
struct violation {
    const char *path;
    const char *message;
    const struct violation *next;
};

struct result {
    const struct fault *fault;          /* It is NULL on success. */
    const char *detail;                 /* It must be static, or in the arena. */
    const struct violation *violations; /* fault_invalid lists every invalid field. */
};

/* This is the return type of a fallible function. */
#define RESULT __attribute__((warn_unused_result)) struct result
#define OK ((struct result){NULL, NULL, NULL})
/* Makes a fault. A `detail` that is not NULL replaces the fault's own message. */
#define FAIL(fault, detail) ((struct result){(fault), (detail), NULL})
/* Makes a call, and returns its result from the enclosing function if that is a fault. */
#define TRY(...)                                      \
    do {                                              \
        const struct result tried = (__VA_ARGS__);    \
        if (__builtin_expect(tried.fault != NULL, 0)) \
            return tried;                             \
    } while (0)

/* Counts the elements of an array. It must not be given a pointer. */
#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Returns the detail if there is one, or else the fault's message, or else "OK". */
const char *result_message(struct result result);
