/* DynamoDB's replies: as an error, and as an item of each of the application's entities. */
#include "api/reply/render.h"
#include "aws/dynamodb/reply.h"
#include "ddb/item/encode.h"
#include "tests/fuzz/fuzz.h"

static void require_json(struct writer *out)
{
    REQUIRE(json_parse(out->arena, out->bytes, out->length));
}

static void decode_as(struct arena *arena, const struct ddb_type *entity, const struct json *stored)
{
    void *record = arena_zeroed(arena, 1, entity->size);
    (void)ddb_is_live(application.table, entity, ddb_stored_of(stored));
    if (ddb_decode_item(arena, application.table, entity, ddb_stored_of(stored), NULL, record)
            .fault)
        return;
    struct writer shown = {.arena = arena}, encoded = {.arena = arena};
    api_render_value(&shown, entity, record);
    require_json(&shown);

    write_char(&encoded, '{');
    if (ddb_encode_item(&encoded, application.table, entity, record, NULL).fault)
        return;
    write_char(&encoded, '}');
    require_json(&encoded);
}

static struct dynamodb_reply read_as(struct arena *arena, int status, const char *text,
                                     size_t length)
{
    struct writer body = {.arena = arena};
    write_bytes(&body, text, length);
    writer_reserve(&body, NET_BODY_PADDING);
    return dynamodb_read_reply(&(struct net_exchange){
        .arena = arena, .sends = 1, .reply = {status, writer_text(&body), length}});
}

static void fuzz(struct arena *arena, const char *text, size_t length)
{
    const struct dynamodb_reply error = read_as(arena, 400, text, length);
    REQUIRE(error.fault && (error.cause || error.class == NET_ANSWERED));

    const struct json *stored = json_member(read_as(arena, 200, text, length).json, "Item");
    for (size_t i = 0; stored && i < application.feature_count; i++) {
        const struct ddb_entities entities = application.features[i]->entities;
        for (size_t j = 0; j < entities.count; j++)
            decode_as(arena, entities.types[j](), stored);
    }
}
