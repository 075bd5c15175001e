#include "ddb/item/key_attributes.h"
#include "core/text.h"

static size_t add_key(const struct ddb_table *table, size_t slot, enum ddb_key_role role,
                      struct ddb_key_attribute *attributes, size_t count)
{
    struct ddb_key_attribute key[DDB_MAX_ATTRIBUTES_IN_A_KEY];
    const size_t length = ddb_index_key(table, slot, role, key);
    for (size_t i = 0; i < length; i++) {
        bool is_new = true;
        for (size_t j = 0; j < count && is_new; j++)
            is_new = !text_equal(attributes[j].name, key[i].name);
        if (is_new && count < DDB_MAX_KEY_ATTRIBUTES)
            attributes[count++] = key[i];
    }
    return count;
}

size_t ddb_key_attributes(const struct ddb_table *table, size_t slot,
                          struct ddb_key_attribute attributes[DDB_MAX_KEY_ATTRIBUTES])
{
    size_t count = add_key(table, TABLE, DDB_PARTITION_KEY, attributes, 0);
    count = add_key(table, TABLE, DDB_SORT_KEY, attributes, count);
    if (slot == TABLE)
        return count;
    count = add_key(table, slot, DDB_PARTITION_KEY, attributes, count);
    return add_key(table, slot, DDB_SORT_KEY, attributes, count);
}

bool ddb_find_key_attribute(const struct ddb_table *table, const char *name,
                            struct ddb_key_attribute *found)
{
    for (size_t slot = 0; slot < table->index_count; slot++) {
        struct ddb_key_attribute attributes[DDB_MAX_KEY_ATTRIBUTES];
        const size_t count = ddb_key_attributes(table, slot, attributes);
        for (size_t i = 0; i < count; i++) {
            *found = attributes[i];
            if (text_equal(found->name, name))
                return true;
        }
    }
    return false;
}

void ddb_write_key_value(struct writer *out, enum ddb_key_type type, const char *text)
{
    static const char openings[][sizeof "{\"S\":"] = {
        [DDB_STRING_KEY] = "{\"S\":", [DDB_NUMBER_KEY] = "{\"N\":", [DDB_BINARY_KEY] = "{\"B\":"};
    write_bytes(out, openings[type], sizeof openings[type] - 1);
    write_string(out, text);
    write_char(out, '}');
}

void ddb_write_key(struct writer *out, const struct ddb_table *table, const struct ddb_key *key)
{
    const struct ddb_table_index *primary = &table->indexes[TABLE];
    write_key(out, primary->partition);
    ddb_write_key_value(out, primary->partition_type, key->partition);
    if (primary->sort) {
        write_key(out, primary->sort);
        ddb_write_key_value(out, primary->sort_type, key->sort);
    }
}

void ddb_write_key_member(struct writer *out, const struct ddb_table *table,
                          const struct ddb_key *key)
{
    write_key(out, "Key");
    write_char(out, '{');
    ddb_write_key(out, table, key);
    write_char(out, '}');
}

void ddb_write_text_attribute(struct writer *out, const char *name, const char *text)
{
    write_key(out, name);
    ddb_write_key_value(out, DDB_STRING_KEY, text);
}

void ddb_write_integer_attribute(struct writer *out, const char *name, int64_t value)
{
    write_key(out, name);
    write_raw(out, "{\"N\":\"");
    write_integer(out, value);
    write_raw(out, "\"}");
}

void ddb_open_own_item(struct writer *out, const struct ddb_table *table, const struct ddb_key *key,
                       const char *entity)
{
    write_raw(out, ",\"Item\":{");
    ddb_write_key(out, table, key);
    if (table->entity_attribute)
        ddb_write_text_attribute(out, table->entity_attribute, entity);
}
