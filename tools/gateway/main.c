/* API Gateway and Lambda's front end, for one machine. */
#include "core/id.h"
#include "core/result.h"
#include "core/text.h"
#include "tools/gateway/event.h"
#include "tools/gateway/pool.h"
#include "tools/gateway/server.h"
#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2 };

static const char usage[] =
    "Usage: daintree-gateway [OPTION...] BOOTSTRAP [ARGUMENT...]\n"
    "Serves HTTP on 127.0.0.1 through BOOTSTRAP processes, and replaces any that dies.\n"
    "A POST to " GATEWAY_INVOKE_PATH " takes a raw event.\n"
    "\n"
    "  --port=N              default 3000\n"
    "  --workers=N           default 4\n"
    "  --timeout-ms=N        of an invocation; default 30000\n"
    "  --schedule-seconds=N  deliver the scheduled event this often; default never\n"
    "  --let-exit            at the end, have the workers exit and report their leaks;\n"
    "                        by default they are killed, as on Lambda\n"
    "\n"
    "The exit status is 1 if a worker ever crashed.\n";

static struct invocation invoke(struct arena *arena, const char *id, const char *event)
{
    struct invocation invocation = {.arena = arena, .id = id, .event = event};
    pool_invoke(&invocation);
    return invocation;
}

static void reply_with_outcome(struct exchange *exchange, const struct invocation *done, bool raw)
{
    if (raw && done->payload) {
        exchange_reply(exchange, 200, done->payload, done->length);
        if (done->outcome == INVOCATION_RAISED)
            exchange_add_header(exchange, "X-Amz-Function-Error", "Unhandled");
    } else if (done->outcome == INVOCATION_WORKER_DIED) {
        exchange_reply_message(exchange, 502, "The function's process ended");
    } else if (done->outcome == INVOCATION_TIMED_OUT) {
        exchange_reply_message(exchange, 504, "The function timed out");
    } else if (done->outcome == INVOCATION_REFUSED) {
        exchange_reply_message(exchange, 503, "The gateway is stopping");
    } else if (done->outcome == INVOCATION_RAISED ||
               !event_reply(exchange, done->payload, done->length)) {
        (void)fprintf(stderr, "The function gave no HTTP response: %.500s\n", done->payload);
        exchange_reply_message(exchange, 500, "Internal Server Error");
    }
}

static void serve_client(struct exchange *exchange, void *context)
{
    (void)context;
    const bool raw =
        text_equal(exchange->method, "POST") && text_equal(exchange->path, GATEWAY_INVOKE_PATH);
    const char *id = new_id(&exchange->arena);
    const char *event = raw ? writer_text(&exchange->body) : event_from_request(exchange, id);
    if (exchange->too_large || strlen(event) > SERVER_MAX_BODY) {
        exchange_reply_message(exchange, 413, "Request Entity Too Large");
        return;
    }
    const struct invocation done = invoke(&exchange->arena, id, event);
    reply_with_outcome(exchange, &done, raw);
}

static void serve_until_signal(const sigset_t *signals, int schedule_seconds)
{
    const struct timespec period = {.tv_sec = schedule_seconds};
    while (sigtimedwait(signals, NULL, schedule_seconds ? &period : NULL) < 0) {
        if (errno != EAGAIN)
            continue;
        struct arena arena = {0};
        invoke(&arena, new_id(&arena), GATEWAY_SCHEDULED_EVENT);
        arena_release(&arena);
    }
}

struct settings {
    int port, schedule_seconds;
    struct pool_options pool;
};

static int number(const char *name, int64_t most)
{
    int64_t value = 0;
    if (!text_to_integer(optarg, &value) || value < 1 || value > most) {
        (void)fprintf(stderr, "The %s must be from 1 to %lld, not '%s'.\n", name, (long long)most,
                      optarg);
        exit(EXIT_USAGE);
    }
    return (int)value;
}

static _Noreturn void show_usage(int status)
{
    (void)fputs(usage, status ? stderr : stdout);
    exit(status);
}

static struct settings read_arguments(int argc, char **argv)
{
    static const struct option names[] = {{"port", required_argument, NULL, 'p'},
                                          {"workers", required_argument, NULL, 'w'},
                                          {"timeout-ms", required_argument, NULL, 't'},
                                          {"schedule-seconds", required_argument, NULL, 's'},
                                          {"let-exit", no_argument, NULL, 'e'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    struct settings settings = {.port = 3000, .pool = {.workers = 4, .timeout_ms = 30000}};
    for (int option; (option = getopt_long(argc, argv, "+", names, NULL)) != -1;) {
        if (option == 'p')
            settings.port = number("port", UINT16_MAX);
        else if (option == 'w')
            settings.pool.workers = number("number of workers", 128);
        else if (option == 't')
            settings.pool.timeout_ms = number("timeout", 900000);
        else if (option == 's')
            settings.schedule_seconds = number("schedule's period", INT32_MAX);
        else if (option == 'e')
            settings.pool.let_exit = true;
        else
            show_usage(option == 'h' ? EXIT_SUCCESS : EXIT_USAGE);
    }
    if (optind == argc)
        show_usage(EXIT_USAGE);
    settings.pool.command = argv + optind;
    return settings;
}

int main(int argc, char **argv)
{
    const struct settings settings = read_arguments(argc, argv);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);

    /* The port opens last, so that an open port means that every worker is ready. */
    struct server server = {.handle = serve_client, .port = settings.port};
    const bool ready = pool_start(settings.pool);
    const bool serving = ready && server_start(&server);
    if (serving)
        serve_until_signal(&signals, settings.schedule_seconds);
    else if (ready)
        (void)fprintf(stderr, "Cannot listen on port %d: %s.\n", settings.port, strerror(errno));
    const bool healthy = pool_stop();
    if (serving)
        server_stop(&server);
    return serving && healthy ? EXIT_SUCCESS : EXIT_FAILURE;
}
