/* Daintree and its peers, side by side. */
#include "tests/bench/bench.h"
#include <stdio.h>

enum { USUAL_ROUNDS = 21, USUAL_INVOCATIONS = 100 };

struct measurements {
    struct samples cold_us, cold_cpu_us, warm_cpu_us, rss_kib;
};

static void run_round(int which, struct scene *scene, struct measurements *measured)
{
    struct function function = function_start(contender(which));
    const struct cost cold = function_replay(&function, scene);
    sample(&measured->cold_us, cold.wall_us);
    sample(&measured->cold_cpu_us, cold.cpu_us);
    for (int left = setting("INVOCATIONS", USUAL_INVOCATIONS); left > 0; left--)
        sample(&measured->warm_cpu_us, function_replay(&function, scene).cpu_us);
    sample(&measured->rss_kib, function_peak_rss_kib(&function));
    function_stop(&function);
}

/* The functions take turns, so that a change in the machine's load meets them all. */
static void measure(const struct workload *workload, struct figures figures[CONTENDER_COUNT])
{
    struct scene *scene = record_and_compare(workload);
    struct measurements measured[CONTENDER_COUNT] = {0};
    for (int left = setting("ROUNDS", USUAL_ROUNDS); left > 0; left--)
        for (int which = 0; which < CONTENDER_COUNT; which++)
            run_round(which, scene, &measured[which]);
    for (int which = 0; which < CONTENDER_COUNT; which++) {
        struct measurements *own = &measured[which];
        figures[which] = (struct figures){
            .cold_ms = median(&own->cold_us) / 1000,
            .cold_cpu_ms = median(&own->cold_cpu_us) / 1000,
            .warm_cpu_us = median(&own->warm_cpu_us),
            .warm_cpu_p99_us = percentile(&own->warm_cpu_us, 99),
            .rss_kib = median(&own->rss_kib),
            .zip_kib = contender(which).zip ? file_kib(contender(which).zip) : 0,
        };
    }
}

static void print_rows(const char *title, const struct figures figures[CONTENDER_COUNT])
{
    for (int which = 0; which < CONTENDER_COUNT; which++) {
        const struct figures *own = &figures[which];
        printf("| %-20s | %-17s | %7.1f | %11.1f | %11.0f | %7.0f | %7.1f |\n", which ? "" : title,
               contender(which).name, own->cold_ms, own->cold_cpu_ms, own->warm_cpu_us,
               own->warm_cpu_p99_us, own->rss_kib / 1024);
    }
}

static void print_ratios(struct figures figures[WORKLOAD_COUNT][CONTENDER_COUNT])
{
    printf("\n| %-20s | Cold start | Warm CPU | Peak RSS |\n|---|--:|--:|--:|\n",
           "Rust / Daintree");
    for (size_t i = 0; i < WORKLOAD_COUNT; i++) {
        const struct figures *ours = &figures[i][DAINTREE], *rust = &figures[i][RUST];
        printf("| %-20s | %9.1fx | %7.1fx | %7.1fx |\n", workloads[i].title,
               rust->cold_ms / ours->cold_ms, rust->warm_cpu_us / ours->warm_cpu_us,
               rust->rss_kib / ours->rss_kib);
    }
    printf("\nZip: Daintree %.0f KiB, Rust %.0f KiB\n", figures[0][DAINTREE].zip_kib,
           figures[0][RUST].zip_kib);
}

static void write_figures(const char *path, struct figures figures[WORKLOAD_COUNT][CONTENDER_COUNT])
{
    struct writer out = {.arena = test_arena()};
    write_char(&out, '{');
    for (size_t i = 0; i < WORKLOAD_COUNT; i++) {
        write_key(&out, workloads[i].name);
        write_char(&out, '{');
        for (int which = 0; which < CONTENDER_COUNT; which++) {
            const struct figures *own = &figures[i][which];
            write_key(&out, contender(which).name);
            write_raw(&out, jsonf("{'cold_ms':%.2f,'cold_cpu_ms':%.2f,'warm_cpu_us':%.1f,"
                                  "'warm_cpu_p99_us':%.1f,'rss_kib':%.0f}",
                                  own->cold_ms, own->cold_cpu_ms, own->warm_cpu_us,
                                  own->warm_cpu_p99_us, own->rss_kib));
        }
        write_char(&out, '}');
    }
    write_raw(&out, "}\n");
    write_file(path, writer_text(&out));
}

bool measure_peers(void)
{
    struct figures figures[WORKLOAD_COUNT][CONTENDER_COUNT];
    printf("\n| %-20s | %-17s | Cold ms | Cold CPU ms | Warm CPU µs |  p99 µs | RSS MiB |\n"
           "|---|---|--:|--:|--:|--:|--:|\n",
           "Workload", "Function");
    for (size_t i = 0; i < WORKLOAD_COUNT; i++) {
        measure(&workloads[i], figures[i]);
        print_rows(workloads[i].title, figures[i]);
    }
    print_ratios(figures);
    write_figures("build/bench.json", figures);
    write_chart("build/bench.svg", figures);
    puts("Wrote build/bench.json and build/bench.svg");
    return true;
}
