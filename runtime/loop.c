#include "runtime/loop.h"
#include "aws/service.h"
#include "core/log.h"
#include "core/text.h"
#include "runtime/function/crash.h"
#include "runtime/function/function.h"
#include "runtime/function/manifest.h"
#include "runtime/function/read_ahead.h"
#include <nss.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In one buffer, because setenv would keep every value that it was ever given. */
static void export_trace_id(const char *trace_id)
{
    enum { PREFIX = sizeof "_X_AMZN_TRACE_ID=" - 1 };
    static char variable[512] = "_X_AMZN_TRACE_ID=";
    if (trace_id && memccpy(variable + PREFIX, trace_id, '\0', sizeof variable - PREFIX))
        putenv(variable);
    else
        unsetenv("_X_AMZN_TRACE_ID");
}

/* Returns the exit status. */
static int serve(struct runtime_api *api, struct function *function, struct arena *arena)
{
    struct invocation invocation;
    arena_make_current(arena);
    while (runtime_api_next(api, arena, &invocation)) {
        export_trace_id(invocation.trace_id);
        const struct answer answer = runtime_invoke(function, arena, &invocation);
        if (!runtime_api_answer(api, arena, &invocation, &answer))
            break;
        /* Credentials come only from the environment, so only a new process gets new ones. */
        if (aws_credentials_expired()) {
            log_event(LOG_LEVEL_WARN, "The credentials have expired, so this process ends", NULL);
            return EXIT_SUCCESS;
        }
        arena_reset(arena);
    }
    return EXIT_FAILURE;
}

static int print_manifest(const struct api_application *app)
{
    struct arena arena = {0};
    const bool printed = puts(runtime_manifest(&arena, app)) >= 0;
    arena_release(&arena);
    return printed ? EXIT_SUCCESS : EXIT_FAILURE;
}

int runtime_run(const struct api_application *app)
{
    runtime_read_ahead();
    const char *address = environment("AWS_LAMBDA_RUNTIME_API");
    if (!address && environment(RUNTIME_MANIFEST_VARIABLE))
        return print_manifest(app);
    if (!address) {
        log_event(LOG_LEVEL_FATAL, "AWS_LAMBDA_RUNTIME_API is not set",
                  "This program is started by Lambda or by a local gateway");
        return EXIT_FAILURE;
    }
    (void)signal(SIGPIPE, SIG_IGN);
    /* Any other source of host names would load a shared library into a static program. */
    __nss_configure_lookup("hosts", "files dns");

    struct arena arena = {0};
    struct runtime_api api;
    struct function function;
    runtime_api_open(&api, &arena, address);
    runtime_catch_crashes(&api);
    const struct result opened = runtime_open_function(&function, app);
    int status = EXIT_FAILURE;
    if (opened.fault) {
        log_event(LOG_LEVEL_FATAL, "The function cannot start", result_message(opened));
        runtime_api_fail_init(&api, &arena, result_message(opened));
    } else {
        dynamodb_warm(function.client);
        status = serve(&api, &function, &arena);
    }
    runtime_close_function(&function);
    runtime_api_close(&api);
    arena_release(&arena);
    return status;
}
