/* Gateway events for lambda_invoke, and the HTTP replies inside the bootstrap's answers. */
#pragma once
#include "tests/support/lambda.h"
#include "tests/support/test.h"

struct gateway_event {
    const char *path;
    const char *method;  /* GET if NULL */
    const char *subject; /* verified by the authorizer; NULL for nobody */
    const char *groups;  /* the claim as it is */
    const char *stage;
    const char *body;
    const char *members; /* more for the top level, as for jsonf: "'rawQueryString':'a=b'" */
    bool rest;           /* a REST API's event instead of an HTTP API's */
};

#define EVENT(...) gateway_event(test_arena(), (struct gateway_event){.path = __VA_ARGS__})
const char *gateway_event(struct arena *arena, struct gateway_event event);

/* Fails the test unless the bootstrap answered with an envelope. */
struct message envelope_content(struct arena *arena, struct message answer);
#define SERVE(lambda, ...) envelope_content(test_arena(), LAMBDA_INVOKE((lambda), __VA_ARGS__))

/* An array of the lines logged so far. Fails the test if one is not strict JSON. */
const struct json *log_lines(struct lambda *lambda);
/* DynamoDB's reply to a GetItem for this user. */
const char *stored_user(struct arena *arena, const char *user_id, const char *first_name);
