/* Private to lib/aws: one call's history, and what to do after each of its tries. */
#pragma once
#include "aws/verdict.h"

/* Times are in milliseconds, by the monotonic clock. */
struct attempts {
    struct dynamodb_call *call;
    bool settled;
    int tries, timeouts;
    int64_t next_try_ms;
    bool in_doubt; /* some try of a write may have been applied */
    int64_t doubt_since_ms;
};

/* How long the next try may stay silent. Short enough to leave time for another, or for the caller
 * to look up what became of a write that cannot be resent. */
int64_t retry_patience_ms(const struct dynamodb_session *session, const struct attempts *attempts);
/* Accounts for a finished try, then either settles the call or sets the time of its next try. */
void retry_or_settle(struct dynamodb_session *session, struct arena *arena,
                     struct attempts *attempts, struct lane *lane, int64_t now_ms);
/* Settles a call that will get no further try. */
void retry_give_up(struct attempts *attempts);
