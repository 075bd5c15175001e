#include "ddb/key.h"
#include "core/text.h"
#include "ddb/item/key_template.h"
#include "schema/engine/validate.h"
#include "schema/engine/value.h"
#include <string.h>

/* Many entities spell both parts of their key alike, as "USER#{id}". */
static bool repeats_partition(const struct ddb_template *sort, const char *partition)
{
    return partition && text_equal(sort->text, sort->entity->indexes[0].partition) &&
           *sort->text != '{' && strlen(partition) <= sort->max_bytes;
}

RESULT ddb_key_of(struct arena *arena, const struct ddb_table *table, const struct ddb_type *entity,
                  const void *record, struct ddb_key *key)
{
    const char **texts[] = {&key->partition, &key->sort};
    for (size_t i = 0; i < COUNT(texts); i++) {
        const struct ddb_template template = ddb_template_at(table, entity, i);
        if (i > 0 && repeats_partition(&template, key->partition))
            key->sort = key->partition;
        else
            TRY(ddb_render_key(arena, &template, record, texts[i]));
        if (!template.text)
            *texts[i] = "";
        if (*texts[i])
            continue;
        DDB_EACH_PART (part, &template) {
            if (!ddb_value(part.field, record))
                return ddb_invalid(arena, part.field->name,
                                   "is required, as valid text or a choice");
        }
    }
    return OK;
}

int ddb_key_compare(const struct ddb_key *left, const struct ddb_key *right)
{
    const int order = strcmp(left->partition, right->partition);
    return order ? order : strcmp(left->sort, right->sort);
}

bool ddb_follows_from_key(const struct ddb_type *entity, const struct ddb_field *field)
{
    if (field->role != DDB_DERIVED)
        return field->role == DDB_KEY || field->role == DDB_CONSTANT;
    const char *sources = field->sources;
    for (const struct ddb_field *source; (source = ddb_next_source(entity, &sources));) {
        if (source >= field && source->role == DDB_DERIVED)
            return false;
        if (!ddb_follows_from_key(entity, source))
            return false;
    }
    return true;
}

void *ddb_record_of_key(struct arena *arena, const struct ddb_type *entity, const void *key)
{
    void *record = arena_zeroed(arena, 1, entity->size);
    bool whole = true;
    DDB_EACH_FIELD (field, entity) {
        if (field->role == DDB_CONSTANT)
            ddb_assign_initial(arena, field, record);
        if (field->role != DDB_KEY)
            continue;
        const void *value =
            ddb_transformed(arena, field->type(), field->rules, (const char *)key + field->key_at);
        ddb_assign(arena, field, record, value);
        whole = whole && value;
    }
    DDB_EACH_FIELD (field, entity) {
        if (!whole || field->role != DDB_DERIVED || !ddb_follows_from_key(entity, field))
            continue;
        entity->derive(arena, field, record);
        const void *value = ddb_value(field, record);
        if (value)
            ddb_assign(arena, field, record,
                       ddb_transformed(arena, field->type(), field->rules, value));
    }
    return record;
}

void *ddb_key_of_record(struct arena *arena, const struct ddb_type *entity, const void *record)
{
    char *key = arena_zeroed(arena, 1, entity->key_size);
    DDB_EACH_FIELD (field, entity) {
        if (field->role == DDB_KEY)
            memcpy(key + field->key_at, (const char *)record + field->record_at,
                   field->type()->size);
    }
    return key;
}
