/* A handle on a fresh table in the real engine, reached through the fault proxy. */
#pragma once
#include "tests/support/engine.h"
#include "tests/support/library/model.h"
#include "tests/support/proxy.h"
#include "tests/support/test.h"

struct ddb *fresh_db_with(const struct ddb_table *table);
struct ddb *fresh_db(void);
/* Another client of the same table, for a proxy hook. Use each on one thread. */
struct ddb *second_db(const struct ddb *db);

/* The calls and round trips since the last look. */
int calls_made(struct ddb *db);
int trips_made(struct ddb *db);

/* "path: message; path: message" */
const char *violations_of(struct result result);

void add_player(struct ddb *db, const char *id, const char *email);
struct player player_named(struct ddb *db, const char *id);
const struct json *stored_player(const char *id);
/* The table's claims, sorted: "EMAIL#a@x.io=p1 HANDLE#ace=p1". */
const char *all_claims(void);

#define CHANGE_PLAYER(db, who, ...) \
    player_update((db), &(struct player_update){.key = {(who)}, __VA_ARGS__}, NULL)
