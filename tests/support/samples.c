#include "tests/support/samples.h"
#include "api/router.h"
#include "tests/support/test.h"
#include <string.h>

struct tour {
    struct message (*invoke)(const char *event);
    struct http_pair *words; /* to replace in later samples */
    const struct api_route **visited;
    size_t word_count, visit_count;
};

static const struct api_route *route_named(const char *name)
{
    API_EACH_ROUTE (at, &application) {
        if (text_equal(at.route->name, name))
            return at.route;
    }
    FAIL_TEST("events/order.txt lists %s, which is no route's handler", name);
}

/* Returns the reply's body. */
static const char *run_sample(struct tour *tour, const char *name)
{
    const struct api_route *route = route_named(name);
    const char *event = read_file(textf("events/%s.json", name));
    assert_string_equal(string_at(parsed(event), "routeKey"), route->key);
    for (size_t i = tour->word_count; i-- > 0;)
        event = replaced(event, tour->words[i].name, tour->words[i].value);

    const char *answer = tour->invoke(event).body;
    const struct json *reply = parsed(answer);
    if (!json_at(reply, "statusCode") || integer_at(reply, "statusCode") != route->status)
        FAIL_TEST("events/%s.json should get %d, and got %s", name, route->status, answer);
    ARENA_PUSH(test_arena(), tour->visited, tour->visit_count) = route;
    return string_at(reply, "body");
}

static void run_line(struct tour *tour, char *line)
{
    char *rest = NULL;
    const char *name = strtok_r(line, " \t", &rest);
    if (!name || *name == '#')
        return;
    const char *body = run_sample(tour, name);
    for (char *path; (path = strtok_r(NULL, " \t", &rest));) {
        const char *word = strsep(&path, "=");
        if (!path)
            FAIL_TEST("events/order.txt: write WORD=path after %s", name);
        ARENA_PUSH(test_arena(), tour->words, tour->word_count) =
            (struct http_pair){word, string_at(parsed(body), path)};
    }
}

void run_samples(struct message (*invoke)(const char *event))
{
    struct tour tour = {.invoke = invoke};
    char *text = textf("%s", read_file("events/order.txt"));
    for (char *line; (line = strsep(&text, "\r\n"));)
        run_line(&tour, line);

    API_EACH_ROUTE (at, &application) {
        size_t i = 0;
        while (i < tour.visit_count && tour.visited[i] != at.route)
            i++;
        if (i == tour.visit_count)
            FAIL_TEST("%s needs events/%s.json, and a line in events/order.txt", at.route->key,
                      at.route->name);
    }
}
