#include "tests/bench/bench.h"
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>

enum { QUICK_REPEATS = 21, SLOW_REPEATS = 3 };

void sample(struct samples *samples, double value)
{
    ARENA_PUSH(test_arena(), samples->values, samples->count) = value;
}

static int ascending(const void *left, const void *right)
{
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

double percentile(struct samples *samples, int percent)
{
    qsort(samples->values, samples->count, sizeof *samples->values, ascending);
    return samples->values[(samples->count - 1) * (size_t)percent / 100];
}

void run_round(struct contender contender, struct scene *scene, int invocations,
               struct measurements *measured)
{
    struct function function = function_start(contender);
    const struct cost cold = function_replay(&function, scene);
    sample(&measured->cold_us, cold.wall_us);
    sample(&measured->cold_cpu_us, cold.cpu_us);
    while (invocations-- > 0)
        sample(&measured->warm_cpu_us, function_replay(&function, scene).cpu_us);
    sample(&measured->rss_kib, function_peak_rss_kib(&function));
    function_stop(&function);
}

double median_cpu_us(struct function *function, struct scene *scene)
{
    struct samples cpu_us = {0};
    for (int i = 0; i < QUICK_REPEATS; i++)
        sample(&cpu_us, function_replay(function, scene).cpu_us);
    return median(&cpu_us);
}

struct timing time_scene(struct function *function, struct scene *scene)
{
    const double cpu_us = median_cpu_us(function, scene);
    struct samples slow_us = {0};
    replay_set_delays(0, SLOW_CALL_MS);
    for (int i = 0; i < SLOW_REPEATS; i++)
        sample(&slow_us, function_replay(function, scene).wall_us);
    replay_set_delays(0, 0);
    return (struct timing){cpu_us, median(&slow_us) / 1000};
}

double children_cpu_ms(void)
{
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return ((double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000) +
           ((double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000);
}

double file_kib(const char *path)
{
    struct stat file;
    if (stat(path, &file))
        FAIL_TEST("there is no %s", path);
    return (double)file.st_size / 1024;
}

int setting(const char *name, int usual)
{
    int64_t value = usual;
    if (environment(name) && !(text_to_integer(environment(name), &value) && value > 0))
        FAIL_TEST("%s must be a positive whole number", name);
    return (int)value;
}
