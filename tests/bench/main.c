#include "tests/bench/bench.h"
#include "tests/bench/isolation.h"
#include "tests/bench/lambda_like.h"
#include <stdio.h>
#include <stdlib.h>

static const char usage[] =
    "usage: bench peers|latency|bill|routes|growth|events|commands|flash-sale|catalogue\n"
    "       bench budgets|reset-budgets\n"
    "       bench order-units|order-rates\n"
    "       bench profile FUNCTION WORKLOAD [TOOL [ARGUMENT]...]\n"
    "       bench explain WORKLOAD\n"
    "       bench trace FOLDER\n"
    "`make bench` builds what these need; docs/performance.md describes them.\n";

static const struct {
    const char *name;
    bool (*run)(void);
} parts[] = {
    {"peers", measure_peers},
    {"latency", measure_latency},
    {"bill", measure_bill},
    {"routes", measure_routes},
    {"growth", measure_growth},
    {"events", measure_events},
    {"commands", measure_commands},
    {"flash-sale", measure_flash_sale},
    {"order-units", measure_order_units},
    {"order-rates", measure_order_rates},
    {"catalogue", measure_catalogue},
    {"budgets", check_budgets},
    {"reset-budgets", reset_budgets},
};

static struct contender contender_named(const char *name, enum application_kind kind)
{
    static const char *const names[CONTENDER_COUNT] = {"daintree", "rust", "python"};
    for (int which = 0; which < CONTENDER_COUNT; which++)
        if (text_equal(names[which], name))
            return contender(which, kind);
    FAIL_TEST("no function is named %s", name);
}

/* Repeats one workload, under a tool such as callgrind or strace if one is given. */
static void profile(const char *name, const struct workload *workload, const char *const *tool)
{
    struct scene *scene = workload_record(workload, false);
    struct measurements measured = {0};
    for (int left = setting("ROUNDS", 1); left > 0; left--)
        run_round(wrapped(contender_named(name, workload->kind), tool), scene,
                  setting("INVOCATIONS", 100), &measured);
    for (int left = *tool ? 0 : setting("ROUNDS", 1); left > 0; left--) {
        const struct lambda_like_start start = lambda_like_start(
            contender_named(name, workload->kind), scene, SMALLEST_MEMORY_MB, false);
        sample(&measured.lambda_cold_ms, start.init_ms + start.first_ms);
    }
    if (!*tool)
        printf("Lambda-like cold %.2f ms, ", median(&measured.lambda_cold_ms));
    printf("cold %.2f ms, cold CPU %.2f ms, warm CPU %.1f us, RSS %.0f KiB\n",
           median(&measured.cold_us) / 1000, median(&measured.cold_cpu_us) / 1000,
           median(&measured.warm_cpu_us), median(&measured.rss_kib));
}

/* Records every address that each training workload touches, for `make link-order`. */
static void trace(const char *folder)
{
    enum { SLOWER_THAN_VALGRIND_MS = 150 }; /* or the code that waits would never run */
    for (const struct workload *workload = workloads; workload->name; workload++) {
        const char *log = textf("--log-file=%s/%02td.trace", folder, workload - workloads);
        if (!workload->trains_link_order)
            continue;
        struct scene *scene = workload_record(workload, false);
        replay_set_delays(SLOWER_THAN_VALGRIND_MS, 0);
        run_round(wrapped(contender(DAINTREE, SHOP),
                          LIST("valgrind", "--tool=lackey", "--trace-mem=yes", log)),
                  scene, 1, &(struct measurements){0});
        replay_set_delays(0, 0);
    }
}

int main(int count, char **arguments)
{
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    isolation_enter();
    function_separate_processors();
    replay_start();
    if (count >= 4 && text_equal(arguments[1], "profile")) {
        profile(arguments[2], workload_named(arguments[3]), (const char *const *)arguments + 4);
        return EXIT_SUCCESS;
    }
    if (count == 3 && text_equal(arguments[1], "trace")) {
        trace(arguments[2]);
        return EXIT_SUCCESS;
    }
    if (count == 3 && text_equal(arguments[1], "explain")) {
        explain(workload_named(arguments[2]));
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; count == 2 && i < COUNT(parts); i++)
        if (text_equal(parts[i].name, arguments[1]))
            return parts[i].run() ? EXIT_SUCCESS : EXIT_FAILURE;
    (void)fputs(usage, stderr);
    return EXIT_FAILURE;
}
