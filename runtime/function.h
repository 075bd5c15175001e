/* The application as a Lambda function: an invocation goes in, and its answer comes out. */
#pragma once
#include "api/serve.h"
#include "runtime/identity.h"
#include "runtime/report.h"
#include "runtime/runtime_api.h"

struct function {
    const struct api_application *app;
    struct dynamodb *client;
    struct identity_rules identity_rules;
    struct reporter reporter;
};

/* Reads all settings from the environment. Close the function after a fault too. */
RESULT function_open(struct function *function, const struct api_application *app);
void function_close(struct function *function);

/* Also writes the invocation's log line. The answer lives in the arena. */
struct answer function_invoke(struct function *function, struct arena *arena,
                              const struct invocation *invocation);
