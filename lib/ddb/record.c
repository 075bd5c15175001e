#include "ddb/record.h"
#include "ddb/item/revision.h"
#include "schema/engine/value.h"

bool ddb_lacks(const struct ddb_type *type, const void *record, const struct ddb_field *field)
{
    const size_t index = (size_t)(field - type->fields);
    return type->entity && (ddb_state_of(type, record)->lacking[index / 64] >> index % 64 & 1);
}

bool ddb_is_whole(const struct ddb_type *type, const void *record)
{
    if (!type->entity)
        return true;
    const struct ddb_record_state *state = ddb_state_of(type, record);
    for (size_t i = 0; i < COUNT(state->lacking); i++) {
        if (state->lacking[i])
            return false;
    }
    return true;
}

bool ddb_is_unread(const struct ddb_type *type, const void *record, const struct ddb_field *field)
{
    return ddb_lacks(type, record, field) && !ddb_state_of(type, record)->is_damaged;
}

bool ddb_is_unreadable(const struct ddb_type *type, const void *record,
                       const struct ddb_field *field)
{
    return ddb_lacks(type, record, field) && ddb_state_of(type, record)->is_damaged;
}

bool ddb_is_outlived(const struct ddb_type *type, const void *record, const struct arena *arena)
{
    const struct ddb_record_state *state = type->entity ? ddb_state_of(type, record) : NULL;
    return state && state->arena == arena && state->arena_resets != arena->resets;
}

int64_t ddb_revision_of(const struct ddb_type *type, const void *record)
{
    const int64_t version = ddb_version_of(type, record);
    return type->entity ? ddb_pack_revision(version, ddb_state_of(type, record)->life) : version;
}

bool ddb_is_revision(const struct ddb_type *type, const void *record, int64_t given)
{
    return given == ddb_revision_of(type, record) || given == ddb_version_of(type, record);
}

bool ddb_revisions_agree(int64_t left, int64_t right)
{
    int64_t left_version = 0, right_version = 0;
    uint32_t life = 0;
    const bool left_is_packed = ddb_unpack_revision(left, &left_version, &life);
    const bool right_is_packed = ddb_unpack_revision(right, &right_version, &life);
    return left_is_packed && right_is_packed ? left == right : left_version == right_version;
}
