/* Private to lib/aws: what the end of one try says about its call. */
#pragma once
#include "aws/client.h"

enum verdict_kind {
    VERDICT_SUCCESS,
    VERDICT_CONDITION,
    VERDICT_CANCELLED,
    VERDICT_REFUSED,   /* not applied, and no retry would help */
    VERDICT_UNTRUSTED, /* not sent, and no retry would help */
    VERDICT_TRANSIENT, /* not applied */
    VERDICT_SKEWED,    /* not applied: the signature's time was too far off */
    VERDICT_UNKNOWN,   /* may have been applied, or may still be */
};

struct verdict {
    enum verdict_kind kind;
    const char *error; /* DynamoDB's name for it, if it gave one */
    const char *cause; /* in words; NULL on success */
    const struct json *reply;
};

/* Uses up the bytes of the lane's reply. */
struct verdict judge_try(struct arena *arena, struct lane *lane);
