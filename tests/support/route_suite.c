#include "tests/support/route_suite.h"
#include "tests/support/table_state.h"
#include <string.h>

/* One row, and the table that it starts from. */
struct trial {
    const struct route_suite *suite;
    const struct route_row *row;
    const struct api_route *route;
    const struct json *table;
};

static const struct api_route *route_of(const struct api_feature *feature, const char *key)
{
    for (size_t i = 0; i < feature->route_count; i++)
        if (text_equal(feature->routes[i].key, key))
            return &feature->routes[i];
    FAIL_TEST("%s has no route %s", feature->name, key);
}

static bool has_row(const struct route_suite *suite, const char *key)
{
    for (size_t i = 0; i < suite->row_count; i++)
        if (text_equal(suite->rows[i].route, key))
            return true;
    return false;
}

/* `caller` is NULL for nobody. */
static bool is_allowed(const struct trial *trial, const char *caller)
{
    if (text_equal(trial->row->allowed, "*"))
        return caller || trial->route->access->open;
    return caller && strstr(textf(" %s ", trial->row->allowed), textf(" %s ", caller));
}

static void expect(const struct trial *trial, const char *caller, int status)
{
    const char *key = trial->route->key;
    const struct message reply = stack_send((struct stack_request){
        .method = arena_text(test_arena(), key, strcspn(key, " ")),
        .path = trial->row->path,
        .as = caller,
        .body = trial->row->body ? jsonf("%s", trial->row->body) : NULL,
        .key = trial->route->mode == API_KEYED ? new_key() : NULL,
    });
    if (reply.status != status)
        FAIL_TEST("%s (%s) as %s gave %d, not %d: %s", key, trial->row->path,
                  caller ? caller : "nobody", reply.status, status, reply.body);
}

static void each_allowed(const struct trial *trial,
                         void (*attempt)(const struct trial *trial, const char *caller))
{
    for (const char *const *caller = trial->suite->callers;; caller++) {
        if (is_allowed(trial, *caller))
            attempt(trial, *caller);
        if (!*caller)
            break;
    }
    attempt(trial, trial->suite->admin);
}

static void undo(const struct trial *trial)
{
    if (trial->route->mode != API_READS)
        table_restore(trial->table);
}

static void succeed(const struct trial *trial, const char *caller)
{
    expect(trial, caller, trial->route->status);
    undo(trial);
}

static void try_every_caller(const struct trial *trial)
{
    if (!is_allowed(trial, NULL))
        expect(trial, NULL, 401);
    for (const char *const *caller = trial->suite->callers; *caller; caller++)
        if (!is_allowed(trial, *caller))
            expect(trial, *caller, 403);
    assert_table_is(trial->table);
    each_allowed(trial, succeed);
}

static void measure(const struct trial *trial, const char *caller)
{
    const struct route_row *row = trial->row;
    proxy_measure();
    expect(trial, caller, trial->route->status);
    const struct proxy_cost cost = proxy_measured();
    if (cost.trips > row->trips || cost.calls > row->calls)
        FAIL_TEST("%s (%s) as %s took %d trips and %d calls, over %d and %d: %s", row->route,
                  row->path, caller ? caller : "nobody", cost.trips, cost.calls, row->trips,
                  row->calls, cost.operations);
    undo(trial);
}

static void measure_every_caller(const struct trial *trial)
{
    each_allowed(trial, measure);
}

static void each_row(const struct route_suite *suite, void (*run)(const struct trial *trial))
{
    const struct api_feature *feature = suite->feature;
    for (size_t i = 0; i < feature->route_count; i++)
        if (!has_row(suite, feature->routes[i].key))
            FAIL_TEST("the route %s has no row", feature->routes[i].key);

    suite->arrange();
    const struct json *table = engine_scan();
    for (const struct route_row *row = suite->rows; row < suite->rows + suite->row_count; row++)
        run(&(struct trial){suite, row, route_of(feature, row->route), table});
}

void assert_access_matrix(const struct route_suite *suite)
{
    each_row(suite, try_every_caller);
}

void assert_budgets(const struct route_suite *suite)
{
    each_row(suite, measure_every_caller);
}
