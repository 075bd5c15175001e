/* Private to lib/aws: the client's connections, and one signed try on one of them. */
#pragma once
#include "aws/dynamodb.h"
#include "aws/settings.h"
#include "aws/sigv4.h"
#include "aws/transfer.h"

/* The most calls in flight at once. */
enum { CLIENT_LANES = 16 };

enum reply_header { REPLY_CRC, REPLY_REQUEST_ID, REPLY_DATE, REPLY_RETRY_AFTER };

/* Carries one try at a time. */
struct lane {
    struct transfer transfer;
    bool may_resend;
    /* How often this try's request has begun to go out. Above 1 when a kept connection died
     * without a reply, since curl then sends again by itself. */
    int sends;
    bool done;
    CURLcode code; /* once done */
    int status;    /* once finished */
};

struct dynamodb {
    struct arena memory; /* holds the client itself */
    struct aws_settings settings;
    struct sigv4_signer signer;
    int64_t skew_ms; /* DynamoDB's clock, less ours */

    CURLM *pool;
    struct lane *lanes[CLIENT_LANES]; /* each made on first use */
    int in_flight;
    bool pool_is_suspect; /* one connection fell silent, so the others may be dead too */
};

/* Signs the call for this moment and starts it on a free lane. */
struct lane *client_start(struct dynamodb *client, size_t lane_index, struct arena *arena,
                          const struct dynamodb_call *call, const char *trace_id);
/* Does all that can be done without waiting, and marks the lanes that are then done. */
void client_advance(struct dynamodb *client);
/* Returns on any activity, or after the time. */
void client_wait(struct dynamodb *client, int64_t wait_ms);
/* Frees the lane; its reply stays readable. A try that is not done yet has timed out. */
void client_finish(struct dynamodb *client, struct lane *lane);
