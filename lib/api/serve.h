/* Where a runtime meets an application. */
#pragma once
#include "api/http.h"
#include "ddb/ddb.h"

struct api_application;

enum {
    API_MAX_BODY_BYTES = 1024 * 1024,
    /* Lambda's limit, less room for the headers and the envelope. */
    API_MAX_REPLY_BYTES = 6 * 1024 * 1024 - 16 * 1024,
    API_MIN_SECRET_BYTES = 16,
};

/* The route table that the program is linked with. */
extern const struct api_application application;

/* Reads the application's settings from the environment, once. The detail names a bad one. */
RESULT api_configure(const struct api_application *app);

/* A handle on the application's table, once it is configured. */
struct ddb api_database(const struct api_application *app, struct dynamodb_session *session,
                        struct arena *arena);

/* Always leaves a complete response, for a fault too. It logs nothing, and several threads may
 * call it, each with its own session and arena. */
void api_serve(const struct api_application *app, struct dynamodb_session *session,
               struct arena *arena, const struct http_request *request,
               struct http_response *response);

/* Runs the scheduled task of that name, or all of them for NULL. */
RESULT api_run_task(const struct api_application *app, struct dynamodb_session *session,
                    struct arena *arena, const char *name);

/* Finds what the compiler cannot in the routes and declarations. It needs no settings and sends
 * nothing. The detail has a line for each problem. */
RESULT api_verify(const struct api_application *app, struct arena *arena);
