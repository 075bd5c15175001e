/* Figures that do not depend on the machine's load, held to their budgets. */
#include "tests/bench/bench.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TOLERANCE_PERCENT = 10, SMALL_REPEATS = 50, LARGE_REPEATS = 2 };

static const struct {
    double cold_m, warm_k, rss_kib, zip_kib, large_items_m, small_items_m, page_growth;
} budget = {7.2, 375, 3300, 2150, 32, 54, 10};

/* From exec until the function waits again after that many invocations. */
static double instructions(struct contender contender, struct scene *scene, int invocations)
{
    const char *counts = scratch_path("callgrind.out");
    struct function function = function_start(wrapped(
        contender, LIST("valgrind", "--tool=callgrind", textf("--callgrind-out-file=%s", counts))));
    while (invocations-- > 0)
        function_replay(&function, scene);
    function_stop(&function);
    const char *total = header_value(test_arena(), read_file(counts), "totals");
    if (!total)
        FAIL_TEST("callgrind wrote no total");
    return strtod(total, NULL);
}

static double warm_instructions(struct contender contender, struct scene *scene, int repeats)
{
    return (instructions(contender, scene, 1 + repeats) - instructions(contender, scene, 1)) /
           repeats;
}

static double peak_rss_kib(struct scene *scene)
{
    struct function function = function_start(contender(DAINTREE));
    for (int i = 0; i < SMALL_REPEATS; i++)
        function_replay(&function, scene);
    const double kib = function_peak_rss_kib(&function);
    function_stop(&function);
    return kib;
}

static struct scene *page_of_readings(int count)
{
    table_create();
    struct function library = function_start(library_contender());
    struct scene *scene = function_record(&library, "page", seed_readings(&library, count), false);
    function_stop(&library);
    return scene;
}

static bool within(const char *what, double measured, double allowed)
{
    const bool kept = measured <= allowed * (100 + TOLERANCE_PERCENT) / 100;
    printf("| %-58s | %8.1f | %6g | %s |\n", what, measured, allowed, kept ? "ok" : "OVER");
    return kept;
}

static bool check_get_user(void)
{
    const struct contender ours = contender(DAINTREE);
    struct scene *scene = workload_record(workload_named("get_user"));
    bool kept = within("Get a user: M instructions from exec", instructions(ours, scene, 1) / 1e6,
                       budget.cold_m);
    kept &= within("Get a user: k instructions, warm",
                   warm_instructions(ours, scene, SMALL_REPEATS) / 1e3, budget.warm_k);
    kept &= within("Get a user: peak RSS, KiB", peak_rss_kib(scene), budget.rss_kib);
    return within("Zip, KiB", file_kib(ours.zip), budget.zip_kib) && kept;
}

static bool check_page(struct contender contender, struct scene *scene, double allowed,
                       double *millions)
{
    *millions = warm_instructions(contender, scene, LARGE_REPEATS) / 1e6;
    return within(textf("Page of %zu items in %zu kB: M instructions, warm",
                        json_count(json_member(scene->reply.json, "items")),
                        scene->tape.reply_bytes / 1000),
                  *millions, allowed);
}

static bool check_pages(void)
{
    const struct contender library = library_contender();
    double full;
    bool kept = check_page(contender(DAINTREE), workload_record(workload_named("page_1mb")),
                           budget.large_items_m, &full);
    kept &= check_page(library, page_of_readings(READINGS_A_MEGABYTE), budget.small_items_m, &full);
    const double tenth =
        warm_instructions(library, page_of_readings(READINGS_A_MEGABYTE / 10), LARGE_REPEATS) / 1e6;
    return within("That page, as a multiple of a tenth of it", full / tenth, budget.page_growth) &&
           kept;
}

bool check_budgets(void)
{
    printf("\n| %-58s | Measured | Budget | |\n|---|--:|--:|---|\n", "Figure");
    const bool small = check_get_user(), large = check_pages();
    if (!small || !large)
        printf("A figure is more than %d%% over its budget.\n", TOLERANCE_PERCENT);
    return small && large;
}
