#include "tests/bench/bench.h"
#include <stdio.h>
#include <stdlib.h>

static const char usage[] =
    "usage: bench peers|routes|growth|commands|budgets...\n"
    "       bench profile FUNCTION WORKLOAD INVOCATIONS [TOOL [ARGUMENT]...]\n"
    "`make bench` builds what these need; docs/performance.md describes them.\n";

static const struct {
    const char *name;
    bool (*run)(void);
} parts[] = {
    {"peers", measure_peers},       {"routes", measure_routes}, {"growth", measure_growth},
    {"commands", measure_commands}, {"budgets", check_budgets},
};

static bool run_part(const char *name)
{
    for (size_t i = 0; i < COUNT(parts); i++)
        if (text_equal(parts[i].name, name))
            return parts[i].run();
    (void)fprintf(stderr, "There is no part named %s.\n%s", name, usage);
    return false;
}

static struct contender contender_named(const char *name)
{
    for (int which = 0; which < CONTENDER_COUNT; which++)
        if (text_equal(contender(which).name, name))
            return contender(which);
    FAIL_TEST("no function is named %s", name);
}

/* Repeats one workload, under a tool such as callgrind, perf or strace. */
static void profile(const char *name, const char *workload, long count, const char *const *tool)
{
    struct scene *scene = workload_record(workload_named(workload));
    struct function function = function_start(wrapped(contender_named(name), tool));
    const struct cost cold = function_replay(&function, scene);
    printf("cold: %.0f us, %.0f us of CPU\n", cold.wall_us, cold.cpu_us);
    struct samples warm = {0};
    for (long i = 1; i < count; i++)
        sample(&warm, function_replay(&function, scene).cpu_us);
    if (warm.count)
        printf("warm: %.1f us of CPU\n", median(&warm));
    printf("peak RSS: %.0f KiB\n", function_peak_rss_kib(&function));
    function_stop(&function);
}

int main(int count, char **arguments)
{
    const bool profiling = count > 1 && text_equal(arguments[1], "profile");
    if (count < (profiling ? 5 : 2)) {
        (void)fputs(usage, stderr);
        return EXIT_FAILURE;
    }
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    replay_start();
    if (profiling) {
        profile(arguments[2], arguments[3], strtol(arguments[4], NULL, 10),
                (const char *const *)arguments + 5);
        return EXIT_SUCCESS;
    }
    bool well = true;
    for (int i = 1; i < count; i++)
        well &= run_part(arguments[i]);
    return well ? EXIT_SUCCESS : EXIT_FAILURE;
}
