/* Each `daintree` command on a catalogue, and on one ten times its size. Its own CPU time is
 * measured, since the wall clock would show the engine's. */
#include "tests/bench/bench.h"
#include <stdio.h>
#include <sys/resource.h>

enum { PRODUCTS = 100, CATEGORIES = 10 };
enum { CREATE, IMPORT, CHECK, MIGRATE, EXPORT, RESTORE, DESCRIBE, VERIFY, COMMAND_COUNT };
static const char *const names[] = {"create-table", "import",  "check",    "migrate",
                                    "export",       "restore", "describe", "verify"};

static const char *catalogue(int products)
{
    struct writer lines = {.arena = test_arena()};
    for (int i = 0; i < CATEGORIES; i++)
        write_raw(&lines,
                  jsonf("{'type':'category','categoryId':'c%d','name':'Shelf %d'}\n", i, i));
    for (int i = 0; i < products; i++)
        write_raw(&lines, jsonf("{'type':'product','productId':'p%d','name':'Field Guide %d',"
                                "'categoryId':'c%d','price':1250,'stock':10}\n",
                                i, i, i % CATEGORIES));
    return write_file(scratch_path("catalogue.jsonl"), writer_text(&lines));
}

static double children_cpu_ms(void)
{
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000 +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1000;
}

/* `file` may be NULL. */
static double cpu_ms(int command, const char *file)
{
    const double before = children_cpu_ms();
    const struct process_result result =
        RUN(LIST(BUILD_DIR "/daintree", names[command], file),
            .environment = LIST(textf("DYNAMODB_ENDPOINT=http://127.0.0.1:%d", engine_port())));
    if (result.status)
        FAIL_TEST("daintree %s failed\n%s%s", names[command], result.output, result.errors);
    return children_cpu_ms() - before;
}

static void run_all(int products, double used[COMMAND_COUNT])
{
    const char *exported = scratch_path("export.jsonl");
    const char *const files[COMMAND_COUNT] = {
        [IMPORT] = catalogue(products), [EXPORT] = exported, [RESTORE] = exported};
    engine_fresh_table();
    for (int command = 0; command < COMMAND_COUNT; command++) {
        if (command == RESTORE)
            table_create();
        used[command] = cpu_ms(command, files[command]);
    }
}

bool measure_commands(void)
{
    double small[COMMAND_COUNT], large[COMMAND_COUNT];
    run_all(PRODUCTS, small);
    run_all(10 * PRODUCTS, large);
    printf("\n| Command        | CPU ms, %d products | CPU ms, %d | Growth |\n|---|--:|--:|--:|\n",
           PRODUCTS, 10 * PRODUCTS);
    for (int i = 0; i < COMMAND_COUNT; i++)
        printf("| %-14s | %6.0f | %6.0f | %4.1fx |\n", textf("`%s`", names[i]), small[i], large[i],
               large[i] / small[i]);
    return true;
}
