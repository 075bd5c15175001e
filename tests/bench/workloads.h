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
struct placed_order {
    const char *path;
    int64_t total;
};
/* Sends that request. */
struct placed_order place_order(struct function *shop, struct stack_request checkout);

/* Puts that many users into the table at once, and returns the request that gets them all. */
struct stack_request seed_users(struct function *shop, int count);
/* For the LIBRARY: that many items in one series, and the request for them all. */
struct stack_request seed_readings(struct function *library, int count, int note_repeats);

struct workload {
    const char *name, *title;
    /* Adds what the event needs to an empty table, and returns the event. */
    const char *(*arrange)(struct function *function);
    enum application_kind kind;
    bool trains_link_order;
};

/* The first WORKLOAD_COUNT are measured beside the peers. */
enum { WORKLOAD_COUNT = 8 };
extern const struct workload workloads[];
const struct workload *workload_named(const char *name);
/* Arranges it on a new table, and records what Daintree does. */
struct scene *workload_record(const struct workload *workload, bool metered);

/* So many make a DynamoDB reply of 1 MB. */
enum { READINGS_A_MEGABYTE = 2700 };
