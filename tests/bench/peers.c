/* Daintree and its peers, side by side. */
#include "core/clock.h"
#include "tests/bench/bench.h"
#include "tests/bench/isolation.h"
#include "tests/bench/lambda_like.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { USUAL_RUNS = 3, USUAL_ROUNDS = 20, USUAL_INVOCATIONS = 60, PYTHON_INVOCATIONS = 10 };

static const char *const figure_names[FIGURE_COUNT] = {
    "cold_ms", "cold_cpu_ms", "lambda_cold_ms", "warm_cpu_us", "warm_cpu_p99_us", "rss_kib"};
static const enum figure compared[] = {WARM_CPU_US, RSS_KIB, LAMBDA_COLD_MS, COLD_MS};

/* Each figure has one sample for each run. */
static struct results {
    struct samples own[CONTENDER_COUNT][FIGURE_COUNT];
    struct samples lead_over_rust[FIGURE_COUNT];
} results[WORKLOAD_COUNT];

static struct figures summarized(struct measurements *measured)
{
    return (struct figures){{
        [COLD_MS] = median(&measured->cold_us) / 1000,
        [COLD_CPU_MS] = median(&measured->cold_cpu_us) / 1000,
        [LAMBDA_COLD_MS] = median(&measured->lambda_cold_ms),
        [WARM_CPU_US] = median(&measured->warm_cpu_us),
        [WARM_CPU_P99_US] = percentile(&measured->warm_cpu_us, 99),
        [RSS_KIB] = median(&measured->rss_kib),
    }};
}

static void take_turn(struct contender function, struct scene *scene, int invocations,
                      struct measurements *measured)
{
    run_round(function, scene, invocations, measured);
    const struct lambda_like_start start =
        lambda_like_start(function, scene, SMALLEST_MEMORY_MB, false);
    sample(&measured->lambda_cold_ms, start.init_ms + start.first_ms);
}

static void add_run(struct samples own[FIGURE_COUNT], struct figures figures)
{
    for (int figure = 0; figure < FIGURE_COUNT; figure++)
        sample(&own[figure], figures.of[figure]);
}

/* The functions take turns, so that a change in the machine's load meets them both. */
static void run_once(const struct workload *workload, struct scene *scene, struct results *found)
{
    struct measurements measured[CONTENDER_COUNT] = {0};
    setenv("MAIN_TABLE_NAME", scene->table, 1);
    for (int left = setting("ROUNDS", USUAL_ROUNDS); left > 0; left--)
        for (int which = DAINTREE; which <= RUST; which++)
            take_turn(contender(which, workload->kind), scene,
                      setting("INVOCATIONS", USUAL_INVOCATIONS), &measured[which]);
    const struct figures ours = summarized(&measured[DAINTREE]), rust = summarized(&measured[RUST]);
    add_run(found->own[DAINTREE], ours);
    add_run(found->own[RUST], rust);
    for (int figure = 0; figure < FIGURE_COUNT; figure++)
        sample(&found->lead_over_rust[figure], rust.of[figure] / ours.of[figure]);
}

/* It is so far behind that one round places it. */
static void run_python(const struct workload *workload, struct scene *scene, struct results *found)
{
    struct measurements measured = {0};
    take_turn(contender(PYTHON, workload->kind), scene, PYTHON_INVOCATIONS, &measured);
    add_run(found->own[PYTHON], summarized(&measured));
}

/* The time for which a hypervisor ran other guests while this one had work to do. */
static double stolen_seconds(void)
{
    enum { STEAL_COLUMN = 8 };
    char *rest = textf("%s", read_file("/proc/stat") + strlen("cpu"));
    double ticks = 0;
    for (int column = 0; column < STEAL_COLUMN; column++)
        ticks = strtod(rest, &rest);
    return ticks / (double)sysconf(_SC_CLK_TCK);
}

static const char *range_of(struct samples *ratios)
{
    const char *least = textf("%.1f", percentile(ratios, 0));
    const char *most = textf("%.1f", percentile(ratios, 100));
    return text_equal(least, most) ? least : textf("%s to %s", least, most);
}

static const char *range_over_workloads(enum figure figure)
{
    struct samples all = {0};
    for (size_t i = 0; i < WORKLOAD_COUNT; i++)
        sample(&all, median(&results[i].lead_over_rust[figure]));
    return range_of(&all);
}

static void print_ratios(double stolen_percent)
{
    printf(
        "Over these workloads, a tuned Rust function on the AWS SDK takes %s times Daintree's CPU\n"
        "time when warm, %s times its memory, and %s times as long for a Lambda-like cold\n"
        "start. The table divides Rust's figure by Daintree's, and gives the range of %d runs.\n\n",
        range_over_workloads(WARM_CPU_US), range_over_workloads(RSS_KIB),
        range_over_workloads(LAMBDA_COLD_MS), setting("RUNS", USUAL_RUNS));
    if (!isolation_resolves_names())
        puts("This run had no private network, so the functions connected to an address.\n");
    if (!lambda_like_has_quota())
        puts("This run could make no control group, so its starts had no CPU quota.\n");
    if (stolen_percent >= 1)
        printf(
            "The machine was not idle: its host withheld a processor for %.0f%% of the time.\n\n",
            stolen_percent);
    puts("| Workload | Warm CPU | Peak RSS | Lambda-like cold start | Cold start, all cached |\n"
         "|---|--:|--:|--:|--:|");
    for (size_t i = 0; i < WORKLOAD_COUNT; i++) {
        printf("| %s%s |", workloads[i].title, workloads[i].trains_link_order ? "" : " †");
        for (size_t column = 0; column < COUNT(compared); column++)
            printf(" %s |", range_of(&results[i].lead_over_rust[compared[column]]));
        putchar('\n');
    }
    puts("\n† The link order was not trained on this workload.\n");
}

static void print_figures(struct figures figures[WORKLOAD_COUNT][CONTENDER_COUNT])
{
    puts("| Workload | Function | Warm CPU µs | p99 µs | RSS MiB | Lambda-like cold ms | Cached "
         "cold "
         "ms |\n|---|---|--:|--:|--:|--:|--:|");
    for (size_t i = 0; i < WORKLOAD_COUNT; i++) {
        for (int which = 0; which < CONTENDER_COUNT; which++) {
            const double *own = figures[i][which].of;
            printf("| %s | %s | %.0f | %.0f | %.1f | %.1f | %.1f |\n",
                   which ? "" : workloads[i].title, contender(which, SHOP).name, own[WARM_CPU_US],
                   own[WARM_CPU_P99_US], own[RSS_KIB] / 1024, own[LAMBDA_COLD_MS], own[COLD_MS]);
        }
    }
    printf("\nDaintree's zip is %.0f KiB, and Rust's is %.0f KiB.\n",
           file_kib(contender(DAINTREE, SHOP).zip), file_kib(contender(RUST, SHOP).zip));
}

static void write_figures(const char *path, struct figures figures[WORKLOAD_COUNT][CONTENDER_COUNT])
{
    struct writer out = {.arena = test_arena()};
    write_char(&out, '{');
    for (size_t i = 0; i < WORKLOAD_COUNT; i++) {
        write_key(&out, workloads[i].name);
        write_char(&out, '{');
        for (int which = 0; which < CONTENDER_COUNT; which++) {
            write_key(&out, contender(which, SHOP).name);
            write_char(&out, '{');
            for (int figure = 0; figure < FIGURE_COUNT; figure++) {
                write_key(&out, figure_names[figure]);
                write_format(&out, "%.2f", figures[i][which].of[figure]);
            }
            write_char(&out, '}');
        }
        write_char(&out, '}');
    }
    write_raw(&out, "}\n");
    write_file(path, writer_text(&out));
}

bool measure_peers(void)
{
    struct scene *scenes[WORKLOAD_COUNT];
    for (size_t i = 0; i < WORKLOAD_COUNT; i++) {
        scenes[i] = record_and_compare(&workloads[i]);
        run_python(&workloads[i], scenes[i], &results[i]);
    }
    const double stolen_before = stolen_seconds();
    const int64_t start_us = clock_monotonic_us();
    for (int left = setting("RUNS", USUAL_RUNS); left > 0; left--)
        for (size_t i = 0; i < WORKLOAD_COUNT; i++)
            run_once(&workloads[i], scenes[i], &results[i]);
    const double seconds = (double)(clock_monotonic_us() - start_us) / 1e6;

    struct figures figures[WORKLOAD_COUNT][CONTENDER_COUNT];
    for (size_t i = 0; i < WORKLOAD_COUNT; i++)
        for (int which = 0; which < CONTENDER_COUNT; which++)
            for (int figure = 0; figure < FIGURE_COUNT; figure++)
                figures[i][which].of[figure] = median(&results[i].own[which][figure]);
    print_ratios(100 * (stolen_seconds() - stolen_before) / seconds);
    print_figures(figures);
    write_figures("build/bench.json", figures);
    write_chart("build/bench.svg", figures);
    return true;
}
