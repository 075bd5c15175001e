#include "tests/bench/function.h"
#include "core/clock.h"
#include "core/encoding.h"
#include "tests/support/stack/shipped.h"
#include <glob.h>
#include <libdeflate.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>

#ifdef __aarch64__
#define ARCH "arm64"
#else
#define ARCH "x86_64"
#endif

enum { SESSION_TOKEN_LENGTH = 1024, TIMEOUT_MS = 120000, LARGEST_BODY = 8 << 20 };

/* One file with the stand-in's root and the package's. */
static const char *bundle(void)
{
    const char *roots = read_file(replay_root().path);
    glob_t found;
    if (glob("dist/" ARCH "/roots/*", 0, NULL, &found))
        FAIL_TEST("the package has no roots");
    for (size_t i = 0; i < found.gl_pathc; i++)
        roots = textf("%s%s", roots, read_file(found.gl_pathv[i]));
    globfree(&found);
    return write_file(scratch_path("roots.pem"), roots);
}

/* The size of the writes decides in what pieces the kernel caches and maps a file, and so its
 * resident size. */
const char *installed(const char *program, const char *folder)
{
    const char *copy = textf("build/bench/%s/%s", folder, replaced(program, "/", "-"));
    static struct writer made;
    made.arena = test_arena();
    if (!strstr(writer_text(&made), textf("%s\n", copy))) {
        write_format(&made, "%s\n", copy);
        SHELL("mkdir -p build/bench/%s && rm -f %s && dd status=none bs=4096 if=%s of=%s && chmod "
              "+x %s",
              folder, copy, program, copy, copy);
    }
    return copy;
}

static struct contender compiled(const char *name, const char *program, const char *setting,
                                 const char *zip)
{
    return (struct contender){name, program, list_joined(LIST(installed(program, "cached")), NULL),
                              list_joined(LIST(setting), NULL), zip};
}

static struct contender daintree(enum application_kind kind)
{
    /* Another build, such as the one with symbols for a profile. */
    const char *other = environment(kind == SHOP ? "BOOTSTRAP" : "LIBRARY_BOOTSTRAP");
    const char *usual = kind == SHOP      ? "dist/" ARCH "/bootstrap"
                        : kind == SOURCES ? "build/" ARCH "/bench-sources"
                                          : "build/" ARCH "/bench-library";
    /* A look-up in a hashed folder costs the same whatever other roots are there. */
    return compiled("daintree", other ? other : usual,
                    textf("LAMBDA_TASK_ROOT=%s", certificate_install(replay_root())),
                    "dist/daintree-" ARCH ".zip");
}

static struct contender rust(void)
{
    return compiled("rust", "build/bench/rust/bootstrap", textf("TRUSTED_ROOTS=%s", bundle()),
                    "build/bench/rust.zip");
}

static struct contender python(void)
{
    const char *const *command = LIST(".cache/venv/bench/bin/python", "-m", "awslambdaric",
                                      "tests.bench.python.peer.handle");
    return (struct contender){"python", NULL, list_joined(command, NULL),
                              list_joined(LIST(textf("AWS_CA_BUNDLE=%s", bundle())), NULL)};
}

struct contender contender(int which, enum application_kind kind)
{
    if (which == DAINTREE)
        return daintree(kind);
    struct contender peer = which == RUST ? rust() : python();
    const char *source = kind == LIBRARY_STREAM  ? "stream"
                         : kind == LIBRARY_QUEUE ? "queue"
                                                 : "http";
    return with_settings(peer, LIST(textf("EVENT_SOURCE=%s", source)));
}

struct contender wrapped(struct contender inner, const char *const *tool)
{
    inner.command = list_joined(tool, inner.command);
    return inner;
}

struct contender with_settings(struct contender inner, const char *const *settings)
{
    inner.environment = list_joined(inner.environment, settings);
    return inner;
}

static int64_t cpu_ns(const struct function *function)
{
    struct timespec used;
    if (clock_gettime(function->cpu_clock, &used))
        FAIL_TEST("the function has ended\n%s", lambda_log(function->lambda));
    return used.tv_sec * 1000000000 + used.tv_nsec;
}

/* Left to the scheduler, a function's CPU time swings by a third with where it happens to run. */
static void pin(pid_t pid, bool to_last)
{
    static cpu_set_t allowed;
    if (!CPU_COUNT(&allowed))
        sched_getaffinity(0, sizeof allowed, &allowed);
    int cpu = to_last ? CPU_SETSIZE - 1 : 0;
    while (!CPU_ISSET(cpu, &allowed))
        cpu += to_last ? -1 : 1;
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(cpu, &one);
    sched_setaffinity(pid, sizeof one, &one);
}

void function_separate_processors(void)
{
    pin(0, false);
}

struct function function_start(struct contender contender)
{
    const char *const *as_on_lambda =
        LIST(textf("DYNAMODB_ENDPOINT=%s", replay_url()),
             textf("AWS_SESSION_TOKEN=%s", opaque_text(SESSION_TOKEN_LENGTH)),
             "AWS_DEFAULT_REGION=us-east-1", "AWS_LAMBDA_FUNCTION_NAME=bench",
             "AWS_LAMBDA_FUNCTION_MEMORY_SIZE=128", "AWS_LAMBDA_FUNCTION_VERSION=$LATEST",
             "AWS_CONFIG_FILE=/nonexistent", "AWS_SHARED_CREDENTIALS_FILE=/nonexistent",
             "READINGS_QUEUE_URL=https://sqs.us-east-1.amazonaws.com/123456789012/readings",
             "DYNAMODB_TIMEOUT_MS=60000", "MAX_ORGANIZATIONS=1000", "MAX_DAILY_INVITATIONS=1000",
             "SSL_CERT_FILE", "SSL_CERT_DIR", "LD_LIBRARY_PATH");
    /* Forking this large program takes longer than some of the cold starts. */
    const char *const *held = LIST("sh", "-c", "kill -STOP $$ && exec \"$@\"", "sh");
    struct function function = {.lambda =
                                    lambda_start(list_joined(held, contender.command),
                                                 list_joined(as_on_lambda, contender.environment))};
    const pid_t pid = lambda_pid(function.lambda);
    if (waitid(P_PID, (id_t)pid, &(siginfo_t){0}, WSTOPPED) ||
        clock_getcpuclockid(pid, &function.cpu_clock))
        FAIL_TEST("cannot start %s", contender.name);
    pin(pid, true);
    function.cpu_ns = cpu_ns(&function);
    return function;
}

double function_init(struct function *function)
{
    const int64_t start_us = clock_monotonic_us();
    kill(lambda_pid(function->lambda), SIGCONT);
    function->running = true;
    lambda_await_next(function->lambda);
    return (double)(clock_monotonic_us() - start_us);
}

void function_stop(struct function *function)
{
    /* As on Lambda, it does no tidying up. Unlike SIGKILL, this lets valgrind write its counts. */
    kill(lambda_pid(function->lambda), function->running ? SIGTERM : SIGKILL);
    lambda_stop(function->lambda);
}

static struct message invoke(struct function *function, const char *event, struct cost *cost)
{
    const pid_t pid = lambda_pid(function->lambda);
    const int64_t start_us = clock_monotonic_us();
    if (!function->running)
        kill(pid, SIGCONT);
    function->running = true;
    const struct message post = LAMBDA_INVOKE(
        function->lambda, event, .timeout_ms = TIMEOUT_MS,
        .id = "8476a536-e9f4-11e8-9739-2dfe598c3fcd",
        .headers = "Content-Type: application/json\r\n"
                   "Lambda-Runtime-Invoked-Function-Arn: "
                   "arn:aws:lambda:us-east-1:123456789012:function:bench\r\n"
                   "Lambda-Runtime-Trace-Id: Root=1-6b36ec80-3b1e0f6a5c7d4e2f8a9b0c1d;"
                   "Parent=9a9197af755a6419;Sampled=0\r\n");
    if (!strstr(post.path, "/response") || json_first(json_member(post.json, "batchItemFailures")))
        FAIL_TEST("the function failed: %.1000s\n%s", post.body, lambda_log(function->lambda));

    /* Another process's CPU clock is exact only while it sleeps. */
    lambda_await_next(function->lambda);
    while (!process_is_asleep(pid))
        sched_yield();
    const int64_t before_ns = function->cpu_ns;
    function->cpu_ns = cpu_ns(function);
    *cost = (struct cost){(double)(post.arrived_us - start_us),
                          (double)(function->cpu_ns - before_ns) / 1000};
    return post;
}

static const char *decompressed(struct scene *scene, const char *encoded)
{
    static char text[LARGEST_BODY];
    struct bytes zipped;
    size_t length = 0;
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    if (!base64_decode(test_arena(), encoded, &zipped) ||
        libdeflate_gzip_decompress(decompressor, zipped.data, zipped.size, text, sizeof text,
                                   &length))
        FAIL_TEST("%s gave a body that is not gzip", scene->name);
    libdeflate_free_decompressor(decompressor);
    scene->sent_bytes = zipped.size;
    return arena_text(test_arena(), text, length);
}

/* 0 for an event that is no request. */
static int status_in(const struct json *envelope)
{
    return json_member(envelope, "statusCode") ? (int)integer_at(envelope, "statusCode") : 0;
}

static void run_on_engine(struct function *function, struct scene *scene, struct tape *tape)
{
    replay_record(tape);
    scene->envelope = parsed(invoke(function, scene->event, &(struct cost){0}).body);
    const int status = status_in(scene->envelope);
    const char *body = status ? string_at(scene->envelope, "body") : json_text(scene->envelope);
    scene->sent_bytes = strlen(body);
    if (json_as_bool(json_member(scene->envelope, "isBase64Encoded")))
        body = decompressed(scene, body);
    scene->reply = (struct message){.status = status,
                                    .body = body,
                                    .length = strlen(body),
                                    .json = message_parse(test_arena(), body, strlen(body))};
}

static void require_success(struct function *function, const struct scene *scene)
{
    if (scene->reply.status > 399)
        FAIL_TEST("%s gave %d %s\n%s", scene->name, scene->reply.status, scene->reply.body,
                  json_text(function_last_log(function)));
}

struct scene *function_try(struct function *function, const char *name, const char *event,
                           bool metered)
{
    struct scene *scene = ARENA_NEW(test_arena(), struct scene);
    *scene = (struct scene){.name = name,
                            .event = event,
                            .table = textf("%s", engine_table()),
                            .tape.metered = metered};
    run_on_engine(function, scene, &scene->tape);
    return scene;
}

struct scene *function_record(struct function *function, const char *name, const char *event,
                              bool metered)
{
    struct scene *scene = function_try(function, name, event, metered);
    require_success(function, scene);
    return scene;
}

const struct json *function_send(struct function *function, struct stack_request request)
{
    struct scene scene = {.name = request.path, .event = event_for(request)};
    run_on_engine(function, &scene, NULL);
    require_success(function, &scene);
    return scene.reply.json;
}

struct cost function_replay(struct function *function, struct scene *scene)
{
    struct cost cost;
    replay_play(&scene->tape);
    const struct message post = invoke(function, scene->event, &cost);
    if (status_in(post.json) != scene->reply.status || !replay_is_over())
        FAIL_TEST("%s did not go as recorded: %.1000s", scene->name, post.body);
    return cost;
}

double function_peak_rss_kib(const struct function *function)
{
    const char *status = read_file(textf("/proc/%d/status", lambda_pid(function->lambda)));
    return strtod(header_value(test_arena(), status, "VmHWM"), NULL);
}

const struct json *function_last_log(struct function *function)
{
    const char *log = lambda_log(function->lambda);
    const char *line_end = memrchr(log, '\n', *log ? strlen(log) - 1 : 0);
    return parsed(line_end ? line_end + 1 : log);
}
