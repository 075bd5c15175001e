/* The catalogue: an import beside itself, real files, and the capacity units of a real shop. */
#include "core/clock.h"
#include "tests/bench/bench.h"
#include "tests/support/fixtures/shop.h"
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define FILES "../shared/data/catalogues/"
#define LARGEST FILES "shopify-real-fashion.csv"

enum { ONE_CATEGORY = 200, HOLD_MS = 10, PAGE = 100, LONGEST_DESCRIPTION = 65536 };

static void import_one_category(int jobs)
{
    struct writer lines = {.arena = test_arena()};
    write_raw(&lines, jsonf("{'type':'category','categoryId':'books','name':'Books'}\n"));
    for (int i = 0; i < ONE_CATEGORY; i++)
        write_raw(
            &lines,
            jsonf("{'type':'product','name':'Guide %d','categoryId':'books','price':1}\n", i));
    const char *file = write_file(scratch_path("category.jsonl"), writer_text(&lines));
    stack_start((struct stack_options){0});
    proxy_hold_transactions(HOLD_MS);
    const int64_t start = clock_monotonic_us();
    if (DAINTREE("import", file, "--jobs", textf("%d", jobs)).status != 0)
        FAIL_TEST("the import failed");
    printf("| %d | %.1f | %d |\n", jobs, (double)(clock_monotonic_us() - start) / 1e6,
           proxy_overlap_count());
    proxy_reset();
    stack_stop();
}

struct run {
    const char *summary;
    double cpu_ms;
};

/* The limit is on all that it allocates, its threads' stacks included. `option` may be NULL. */
static struct run run_within(int mebibytes, const char *command, const char *file,
                             const char *option)
{
    const char *daintree = BUILD_DIR "/daintree";
    const double before = children_cpu_ms();
    const struct process_result result =
        RUN(LIST("prlimit", textf("--data=%d", mebibytes << 20), "--stack=1048576", daintree,
                 command, file, option),
            .environment = LIST(textf("DYNAMODB_ENDPOINT=http://127.0.0.1:%d", engine_port()),
                                "DYNAMODB_TIMEOUT_MS=60000"));
    if (result.status != 0)
        FAIL_TEST("daintree %s %s failed\n%s%s", command, file, result.output, result.errors);
    return (struct run){replaced(textf("%s\n", result.output), "\n", ""),
                        children_cpu_ms() - before};
}

/* Imports the file into a new table, and leaves its export there. */
static const char *round_trip(const char *file)
{
    const char *exported = scratch_path("export.csv");
    table_create();
    const struct run first = run_within(64, "import", file, NULL);
    const struct run export = run_within(64, "export-catalogue", exported, NULL);
    const struct run again = run_within(64, "import", exported, "--update");
    printf("| %s | %s | %.0f | %.0f | %s |\n", strrchr(file, '/') + 1, first.summary, first.cpu_ms,
           export.cpu_ms, again.summary);
    if (!strstr(again.summary, "0 created, 0 updated"))
        FAIL_TEST("its own export changed %s", file);
    return exported;
}

/* Each copy has handles of its own. A row begins where a line does outside quotes. */
static const char *ten_times(const char *file)
{
    const char *text = read_file(file), *rows = strchr(text, '\n');
    struct writer out = {.arena = test_arena()};
    write_bytes(&out, text, (size_t)(rows - text));
    for (int copy = 0; copy < 10; copy++) {
        bool is_quoted = false;
        for (const char *byte = rows; *byte; byte++) {
            write_char(&out, *byte);
            is_quoted = is_quoted != (*byte == '"');
            if (*byte == '\n' && !is_quoted && byte[1])
                write_format(&out, "%d-", copy);
        }
    }
    return write_file(scratch_path("ten-times.csv"), writer_text(&out));
}

static bool print_units(struct function *shop, const char *title, struct stack_request request,
                        double most)
{
    const struct scene *scene = function_record(shop, title, event_for(request), true);
    const bool reads = text_equal(request.method, "GET");
    const double units = reads ? scene->tape.units.read : scene->tape.units.write;
    printf("| %s | %.1f %s | %.0f |\n", title, units, reads ? "read" : "write", most);
    return scene->reply.status == 200 && units <= most &&
           (!reads || json_count(json_at(scene->reply.json, "items")) == PAGE);
}

static struct stack_request new_price(const char *id, const char *variant, int price)
{
    return REQUEST("PATCH", textf("/products/%s/variants/%s", id, variant), .as = ADMIN,
                   .body = jsonf("{'price':%d}", price));
}

static void change_every_price(struct function *shop)
{
    JSON_EACH (details, engine_scan_entity("ProductDetails"))
        function_send(shop, new_price(string_at(details, "PK.S") + strlen("PRODUCT#"),
                                      string_at(details, "variantIds.L[0].S"), 2));
}

static bool measure_units(void)
{
    struct function shop = function_start(contender(DAINTREE, SHOP));
    const char *id =
        string_at(function_send(&shop, REQUEST("GET", "/products")), "items[0].productId");
    const struct json *product = function_send(
        &shop, REQUEST("PATCH", textf("/products/%s", id), .as = ADMIN,
                       .body = jsonf("{'description':'%s'}", repeated("x", LONGEST_DESCRIPTION))));
    const char *variant = string_at(product, "product.variants[0].variantId");
    const struct stack_request page = REQUEST("GET", "/products?limit=100");
    const struct stack_request word = REQUEST("GET", "/products?limit=100&q=tops");
    const struct stack_request words = REQUEST("GET", "/products?limit=100&q=womens+tops");

    printf("\n| In the largest catalogue | Units | At most |\n|---|--:|--:|\n");
    int over = !print_units(&shop, "A price change, with a description of 64 KB",
                            new_price(id, variant, 1), 8);
    over += !print_units(&shop, "A page of 100", page, 10);
    over += !print_units(&shop, "A search of 100 results", word, 25);
    over += !print_units(&shop, "The same for two words", words, 25);
    change_every_price(&shop);
    over += !print_units(&shop, "A page of 100, once every price has changed", page, 10);
    over += !print_units(&shop, "A search of 100 results then", word, 25);
    over += !print_units(&shop, "The same for two words", words, 25);
    function_stop(&shop);
    return over == 0;
}

bool measure_catalogue(void)
{
    printf("\n| Jobs | Seconds for %d products of one category | Cancelled transactions "
           "|\n|--:|--:|--:|\n",
           ONE_CATEGORY);
    import_one_category(1);
    import_one_category(8);
    if (access(LARGEST, R_OK) != 0) {
        printf("\nThe rest is skipped: it needs the real catalogues in " FILES "\n");
        return true;
    }

    printf("\n| File | Its import, within 64 MiB | CPU ms | Export, CPU ms | The export's import "
           "|\n|---|---|--:|--:|---|\n");
    for (const char *const *name =
             LIST("woocommerce-sample_products", "shopify-apparel", "shopify-home-and-garden",
                  "shopify-jewelery", "shopify-real-apparel", "shopify-real-bicycles");
         *name; name++)
        round_trip(textf(FILES "%s.csv", *name));
    round_trip(LARGEST);
    const bool is_within = measure_units();

    table_create();
    const double once = run_within(64, "import", LARGEST, NULL).cpu_ms;
    table_create();
    const double tenfold = run_within(640, "import", ten_times(LARGEST), NULL).cpu_ms;
    printf("\nAn import of the largest file takes %.0f ms of CPU, and one of ten times it %.0f ms: "
           "%.1f times.\n",
           once, tenfold, tenfold / once);
    return is_within;
}
