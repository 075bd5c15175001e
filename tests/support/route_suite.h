/* The authorization matrix and the round-trip budgets of one feature, from one table of rows.
 * Both fail if a route of the feature has no row. Every request meets the table just as `arrange`
 * left it, and a KEYED route is given a new Idempotency-Key. */
#pragma once
#include "api/route.h"
#include "tests/support/stack.h"

struct route_row {
    const char *route; /* as in the route table; a route may have several rows */
    const char *path;
    const char *body; /* with ' for ", or NULL */
    /* The callers who get the route's status, with spaces between. The group admin always does;
     * every other caller gets 403, and nobody 401. "*" is all callers, and nobody too if the route
     * is open. */
    const char *allowed;
    int trips, calls; /* the most that any allowed caller may cost */
};

struct route_suite {
    const struct api_feature *feature;
    void (*arrange)(void);
    const char *const *callers; /* a LIST, each as in `.as`: "ada", "till:payments" */
    const char *admin;          /* such as "root:admin" */
    const struct route_row *rows;
    size_t row_count;
};

/* Also that a refused request writes nothing. Call each from a STACK_TEST. */
void assert_access_matrix(const struct route_suite *suite);
void assert_budgets(const struct route_suite *suite);
