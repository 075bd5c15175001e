/* The table that the measurements run on, and the requests that are measured side by side. */
#pragma once
#include "tests/bench/function.h"

#define ADMIN "root:admin"

/* A new, empty table in the engine. */
void table_create(void);

struct shelf {
    const char *id; /* of the category; its products are <id>-0, <id>-1... */
    int products;
    const char *description;
};
void seed_shelf(struct function *shop, struct shelf shelf);
void seed_user(struct function *shop, const char *id);
/* Gives the customer ada a basket "cart", and returns the request that checks it out. */
struct stack_request seed_basket(struct function *shop, int lines);

struct workload {
    const char *name, *title;
    /* Adds what the request needs to an empty table. */
    struct stack_request (*arrange)(struct function *shop);
};

enum { WORKLOAD_COUNT = 5 };
extern const struct workload workloads[WORKLOAD_COUNT];
const struct workload *workload_named(const char *name);
/* Arranges it on a new table, and records what Daintree does. */
struct scene *workload_record(const struct workload *workload);

/* For library_contender: that many small items in one series, and the request for them all. */
struct stack_request seed_readings(struct function *library, int count);
/* So many make a DynamoDB reply of 1 MB. */
enum { READINGS_A_MEGABYTE = 2700 };
