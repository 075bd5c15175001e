#include "tests/support/library/fixture.h"
#include "schema/value.h"

struct connection {
    struct ddb db;
    struct arena arena;
    struct dynamodb_session session;
};

static struct connection first, second;

static void disconnect(struct connection *connection)
{
    if (connection->session.client)
        dynamodb_close(connection->session.client);
    arena_release(&connection->arena);
    *connection = (struct connection){0};
}

__attribute__((destructor)) static void disconnect_both(void)
{
    disconnect(&first);
    disconnect(&second);
}

static struct ddb *connect_to(struct connection *connection, const struct ddb_table *table)
{
    disconnect(connection);
    assert_ok(dynamodb_open(&connection->session.client));
    connection->db = (struct ddb){.arena = &connection->arena,
                                  .session = &connection->session,
                                  .table = table,
                                  .table_name = engine_table(),
                                  .cursor_secret = "a secret for tests"};
    return &connection->db;
}

struct ddb *fresh_db_with(const struct ddb_table *table)
{
    engine_fresh_table();
    struct ddb *db = connect_to(&first, table);
    assert_ok(ddb_create_table(db));
    db->session->usage = (struct dynamodb_usage){0};
    return db;
}

struct ddb *fresh_db(void)
{
    return fresh_db_with(&ddb_standard_table);
}

struct ddb *second_db(const struct ddb *db)
{
    return connect_to(&second, db->table);
}

static struct dynamodb_usage take_usage(struct ddb *db)
{
    const struct dynamodb_usage usage = db->session->usage;
    db->session->usage = (struct dynamodb_usage){0};
    return usage;
}

int calls_made(struct ddb *db)
{
    return take_usage(db).calls;
}

int trips_made(struct ddb *db)
{
    return take_usage(db).trips;
}

const char *violations_of(struct result result)
{
    const char *all = "";
    for (const struct violation *each = result.violations; each; each = each->next)
        all = textf("%s%s%s: %s", all, *all ? "; " : "", each->path, each->message);
    return all;
}

void add_player(struct ddb *db, const char *id, const char *email)
{
    assert_ok(player_create(db, &(struct player){.id = id, .email = email}, NULL));
    take_usage(db);
}

struct player player_named(struct ddb *db, const char *id)
{
    struct player player;
    const struct dynamodb_usage usage = db->session->usage;
    assert_ok(player_get(db, &(struct player_key){id}, &player));
    db->session->usage = usage;
    return player;
}

const struct json *stored_player(const char *id)
{
    return engine_get(engine_key(textf("PLAYER#%s", id), textf("PLAYER#%s", id)));
}

const char *all_claims(void)
{
    const char **claims = NULL;
    size_t count = 0;
    JSON_EACH (claim, engine_scan_entity("UniqueValue"))
        ARENA_PUSH(test_arena(), claims, count) =
            textf("%s=%s", string_at(claim, "PK.S"), string_at(claim, "id.S"));
    ddb_sort(text_set_type(), &(struct ddb_array){(void *)claims, count});
    const char *all = "";
    for (size_t i = 0; i < count; i++)
        all = textf("%s%s%s", all, i ? " " : "", claims[i]);
    return all;
}
