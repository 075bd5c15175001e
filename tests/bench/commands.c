/* Each `daintree` command on a catalogue, and on one ten times its size. Its own CPU time is
 * measured, since the wall clock would show the engine's. */
#include "tests/bench/bench.h"
#include "tests/bench/services.h"
#include "tests/support/stack/shipped.h"
#include <stdio.h>
#include <string.h>

enum { PRODUCTS = 100, CATEGORIES = 10 };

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

/* `new` ends by building the project, which would time the compiler. This `make` does nothing. */
static const char *path_with_idle_make(void)
{
    const char *folder = scratch_path("idle");
    SHELL("mkdir -p %s && ln -sf $(type -P true) %s/make", folder, folder);
    return textf("PATH=%s:%s", folder, environment("PATH"));
}

struct step {
    const char *title;
    const char *const *arguments;
    const char *setting;
    const char *says; /* a part of its output, which shows that it has done all the work */
    bool needs_empty_table;
};

static double cpu_ms(const struct step *step)
{
    if (step->needs_empty_table)
        table_create();
    const char *const *settings = list_joined(
        services_settings(),
        LIST(textf("DYNAMODB_ENDPOINT=http://127.0.0.1:%d", engine_port()), step->setting));
    const double before = children_cpu_ms();
    const struct process_result result =
        RUN(list_joined(LIST(BUILD_DIR "/daintree"), step->arguments), .environment = settings);
    if (result.status || (step->says && !strstr(result.output, step->says)))
        FAIL_TEST("%s failed\n%s%s", step->title, result.output, result.errors);
    return children_cpu_ms() - before;
}

struct column {
    const char **titles;
    struct samples cpu_ms;
    size_t count;
};

static struct column run_all(int size)
{
    const char *table = engine_fresh_table(), *exported = scratch_path("export.jsonl");
    const struct step steps[] = {
        {"`new`, without its first build", LIST("new", scratch_path(textf("project-%d", size))),
         path_with_idle_make()},
        {"`create-table`", LIST("create-table")},
        {"`import`", LIST("import", catalogue(size)),
         .says = textf("%d created", CATEGORIES + size)},
        {"`export-catalogue`", LIST("export-catalogue", scratch_path("products.csv"))},
        {"`reindex`", LIST("reindex"), textf("SEARCH_ENDPOINT=%s", services_url()),
         textf("Indexed %d products", size)},
        {"`check`", LIST("check")},
        {"`migrate`", LIST("migrate")},
        {"`declare`, from every item", LIST("declare", "--table", table, "--sample", "100000")},
        {"`export`", LIST("export", exported)},
        {"`restore`", LIST("restore", exported), .needs_empty_table = true},
        {"`redrive`, of as many messages",
         LIST("redrive", textf("%s/123456789012/dead-letters", services_url())),
         .says = textf("Sent %d messages", size)},
        {"`describe`", LIST("describe")},
        {"`describe sam`", LIST("describe", "sam")},
        {"`verify`", LIST("verify")},
    };
    services_set_dead_letters(size);
    struct column column = {0};
    for (const struct step *step = steps; step < steps + COUNT(steps); step++) {
        ARENA_PUSH(test_arena(), column.titles, column.count) = step->title;
        sample(&column.cpu_ms, cpu_ms(step));
    }
    return column;
}

bool measure_commands(void)
{
    const struct column small = run_all(PRODUCTS), large = run_all(10 * PRODUCTS);
    printf("\n| Command | CPU ms, %d products | CPU ms, %d | Growth |\n|---|--:|--:|--:|\n",
           PRODUCTS, 10 * PRODUCTS);
    for (size_t i = 0; i < small.count; i++)
        printf("| %s | %.0f | %.0f | %.1fx |\n", small.titles[i], small.cpu_ms.values[i],
               large.cpu_ms.values[i], large.cpu_ms.values[i] / small.cpu_ms.values[i]);
    return true;
}
