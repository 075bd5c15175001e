/* Where a runtime meets an application. */
#pragma once
#include "api/http.h"
#include "aws/dynamodb.h"

struct api_application;

/* The route table that the program is linked with. */
extern const struct api_application application;

/* Reads the application's settings from the environment, once. The detail names a bad one. */
RESULT api_configure(const struct api_application *app);

/* Always leaves a complete response, for a fault too. */
void api_serve(const struct api_application *app, struct dynamodb_session *session,
               struct arena *arena, const struct http_request *request,
               struct http_response *response);

/* Runs the scheduled task of that name, or all of them for NULL. */
RESULT api_run_task(const struct api_application *app, struct dynamodb_session *session,
                    struct arena *arena, const char *name);
