/* The benchmark's parts. Each prints Markdown tables, and returns whether all was well. */
#pragma once
#include "tests/bench/workloads.h"

bool measure_peers(void);
bool measure_routes(void);
bool measure_growth(void);
bool measure_events(void);
bool measure_commands(void);
bool measure_flash_sale(void);
bool measure_catalogue(void);
bool measure_latency(void);
bool measure_bill(void);
bool measure_order_units(void);
bool measure_order_rates(void);
bool check_budgets(void);
bool reset_budgets(void);

/* Ends the program unless each peer, on the real engine, does what Daintree does. Returns
 * Daintree's scene. */
struct scene *record_and_compare(const struct workload *workload);
/* Prints the calls and the reply that a peer must match. */
void explain(const struct workload *workload);

enum figure {
    COLD_MS,
    COLD_CPU_MS,
    LAMBDA_COLD_MS,
    WARM_CPU_US,
    WARM_CPU_P99_US,
    RSS_KIB,
    FIGURE_COUNT
};
struct figures {
    double of[FIGURE_COUNT];
};
void write_chart(const char *path, struct figures figures[WORKLOAD_COUNT][CONTENDER_COUNT]);

struct samples {
    double *values;
    size_t count;
};
void sample(struct samples *samples, double value);
double percentile(struct samples *samples, int percent);
#define median(samples) percentile((samples), 50)

struct measurements {
    struct samples cold_us, cold_cpu_us, lambda_cold_ms, warm_cpu_us, rss_kib;
};
/* One process: a cold start, then that many warm invocations. */
void run_round(struct contender contender, struct scene *scene, int invocations,
               struct measurements *measured);

/* Medians over repeats of a scene in a warm function. */
struct timing {
    double cpu_us;
    double slow_ms; /* from the event to the reply, with SLOW_CALL_MS added to each call */
};
enum { SLOW_CALL_MS = 5 };
struct timing time_scene(struct function *function, struct scene *scene);
/* The first of those alone. */
double median_cpu_us(struct function *function, struct scene *scene);

/* User and system time of every child process that has been waited for. */
double children_cpu_ms(void);
double file_kib(const char *path);
/* A positive number from the environment, or else `usual`. */
int setting(const char *name, int usual);
