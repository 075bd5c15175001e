#include "ddb/stored.h"
#include "core/clock.h"
#include "core/text.h"
#include "ddb/item/attribute.h"
#include "ddb/item/decode.h"
#include "ddb/item/key_template.h"
#include "ddb/read/gets.h"
#include "ddb/request/reply.h"
#include "ddb/write/state.h"
#include "schema/decimal.h"
#include "schema/engine/value.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const struct ddb_stored *ddb_stored_of(const struct json *item)
{
    return (const struct ddb_stored *)item;
}

const struct json *ddb_stored_json(const struct ddb_stored *stored)
{
    return (const struct json *)stored;
}

const char *ddb_stored_text(const struct ddb_stored *stored, const char *attribute)
{
    return ddb_attribute_text(ddb_attribute_of(stored, attribute));
}

static const char *key_part(struct arena *arena, const struct ddb_stored *stored,
                            const char *attribute, enum ddb_key_type type)
{
    const char *text = attribute ? ddb_stored_text(stored, attribute) : "";
    if (!text || type != DDB_NUMBER_KEY)
        return text;
    return decimal_problem(text) ? NULL : decimal_plain(arena, text);
}

bool ddb_stored_key(struct arena *arena, const struct ddb_table *table,
                    const struct ddb_stored *stored, struct ddb_key *key)
{
    const struct ddb_table_index *primary = &table->indexes[TABLE];
    key->partition = key_part(arena, stored, primary->partition, primary->partition_type);
    key->sort = key_part(arena, stored, primary->sort, primary->sort_type);
    return key->partition && key->sort;
}

bool ddb_is_entity(const struct ddb_table *table, const struct ddb_type *entity,
                   const struct ddb_stored *stored)
{
    const char *name = ddb_stored_text(stored, table->entity_attribute);
    if (name)
        return !strcmp(name, entity->entity);
    for (size_t i = 0; stored && i < DDB_FIRST_INDEX_TEMPLATE; i++) {
        const struct ddb_template template = ddb_template_at(table, entity, i);
        if (template.text && !ddb_key_fits(&template, ddb_stored_text(stored, template.attribute)))
            return false;
    }
    return stored != NULL;
}

/* The stored time may have a fraction. */
static int compare_with_seconds(const char *number, int64_t seconds)
{
    int64_t whole;
    if (text_to_integer(number, &whole))
        return (whole > seconds) - (whole < seconds);
    char text[sizeof "-9223372036854775808"];
    (void)snprintf(text, sizeof text, "%" PRId64, seconds);
    return decimal_compare(number, text);
}

bool ddb_has_expired(const struct ddb_table *table, const struct ddb_type *entity,
                     const struct ddb_stored *stored)
{
    if (!ddb_field_with_role(entity, DDB_EXPIRY))
        return false;
    const char *expiry = ddb_attribute_number(ddb_attribute_of(stored, table->ttl_attribute));
    const int64_t now = clock_now_ms() / 1000;
    return expiry && !decimal_problem(expiry) && compare_with_seconds(expiry, now) <= 0 &&
           compare_with_seconds(expiry, now - DDB_OLDEST_EXPIRY_SECONDS) >= 0;
}

bool ddb_is_live(const struct ddb_table *table, const struct ddb_type *entity,
                 const struct ddb_stored *stored)
{
    return ddb_is_entity(table, entity, stored) && !ddb_has_expired(table, entity, stored);
}

RESULT ddb_decode_item(struct arena *arena, const struct ddb_table *table,
                       const struct ddb_type *entity, const struct ddb_stored *stored,
                       const void *only, void *record)
{
    struct ddb_decoder decoder;
    ddb_start_decoder(&decoder, table, entity, only);
    return ddb_decode(arena, &decoder, stored, record);
}

RESULT ddb_fetch(struct ddb *db, const struct ddb_key *key, const struct ddb_stored **stored)
{
    struct writer out = ddb_open_get(db, key);
    struct dynamodb_call call = ddb_close_get(&out, true);
    ddb_send(db, &call, 1);
    TRY(call.outcome);
    *stored = ddb_reply_item(&call, "Item");
    ddb_remember(db, key, *stored);
    return OK;
}

void ddb_remember(struct ddb *db, const struct ddb_key *key, const struct ddb_stored *stored)
{
    if (db->transaction)
        ddb_add_seen(db, &db->transaction->run.read, key, stored);
}
