/* One Lambda function's process between the two stand-ins, and what it costs. */
#pragma once
#include "tests/bench/event.h"
#include "tests/bench/replay.h"
#include "tests/support/stack/lambda.h"

struct contender {
    const char *name;
    const char *program; /* NULL unless it is one file, of which `command` runs a copy */
    const char *const *command, *const *environment;
    const char *zip;
};

/* The shipped API, or the application in library/ or in sources/, which are built as the package
 * is. A peer must be told when its events are no requests. */
enum application_kind { SHOP, LIBRARY, LIBRARY_STREAM, LIBRARY_QUEUE, SOURCES };
enum { DAINTREE, RUST, PYTHON, CONTENDER_COUNT };
struct contender contender(int which, enum application_kind kind);
/* A copy of the program in the given folder of build/bench, written as unzip would write it. */
const char *installed(const char *program, const char *folder);
/* The same function, run by a tool such as valgrind. */
struct contender wrapped(struct contender inner, const char *const *tool);
/* The same function, with more variables: "NAME=value" each. */
struct contender with_settings(struct contender inner, const char *const *settings);

/* An event, with the reply that it must get and the DynamoDB calls that it makes. */
struct scene {
    const char *name;
    const char *event;
    const char *table;           /* the name that the recorded replies have */
    const struct json *envelope; /* all that the function returned */
    struct message reply;        /* for a request, the status and the body, decompressed */
    size_t sent_bytes;           /* of that body, as the caller gets it */
    struct tape tape;
};

struct function {
    struct lambda *lambda;
    clockid_t cpu_clock;
    int64_t cpu_ns; /* at the end of the last invocation */
    bool running;
};

struct cost {
    double wall_us; /* until the whole reply has arrived */
    double cpu_us;  /* user and system, in every thread, until it waits for the next event */
};

/* Keeps this thread and its later ones to the first processor; functions run on the last. */
void function_separate_processors(void);
/* It is held just before its exec until the first invocation, whose cost is thus a cold start. */
struct function function_start(struct contender contender);
/* Lets it run until it asks for an event, and returns how many microseconds that took. */
double function_init(struct function *function);
void function_stop(struct function *function);

/* Against the real engine. */
struct scene *function_record(struct function *function, const char *name, const char *event,
                              bool metered);
/* The same, for an event that may be refused. */
struct scene *function_try(struct function *function, const char *name, const char *event,
                           bool metered);
/* The same, to arrange the table. Returns the reply's body; a status above 399 ends the program. */
const struct json *function_send(struct function *function, struct stack_request request);
/* Against the scene's tape. Other calls or another status end the program. */
struct cost function_replay(struct function *function, struct scene *scene);

double function_peak_rss_kib(const struct function *function);
/* The last line of its log. */
const struct json *function_last_log(struct function *function);
