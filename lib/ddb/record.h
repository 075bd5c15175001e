/* What an entity's record remembers beside its fields: how it was read, and which life of its key
 * it belongs to. */
#pragma once
#include "schema/type.h"

/* The last member of every entity's struct. It is the library's, and is zero in a new record. */
struct ddb_record_state {
    uint64_t lacking[DDB_MAX_FIELDS / 64]; /* a bit for each field that was not read */
    const struct arena *arena; /* holds what the fields point to, until its next reset */
    unsigned arena_resets;
    uint32_t life;   /* differs between items that held one key in turn; 0 if the item has none */
    bool was_read;   /* the record came from the table */
    bool is_damaged; /* fields are lacking because the item holds something else there */
};

/* Returns the state of an entity's record. */
static inline struct ddb_record_state *ddb_state_of(const struct ddb_type *entity,
                                                    const void *record)
{
    return (struct ddb_record_state *)((const char *)record + entity->size) - 1;
}

/* Each of these takes a record of any shape. Only an entity's can lack anything. */

/* Tells whether every field of the record is as the item has it. */
bool ddb_is_whole(const struct ddb_type *type, const void *record);
/* Tells whether the field is not as the item has it, for one of the next two reasons. */
bool ddb_lacks(const struct ddb_type *type, const void *record, const struct ddb_field *field);
/* Tells whether `.only`, or an index's projection, left the field out. It is then zero. */
bool ddb_is_unread(const struct ddb_type *type, const void *record, const struct ddb_field *field);
/* Tells whether the item holds something that the field cannot. It is then zero. */
bool ddb_is_unreadable(const struct ddb_type *type, const void *record,
                       const struct ddb_field *field);

/* Tells whether the library filled the record during an earlier use of `arena`, so that its texts
 * and lists are gone. */
bool ddb_is_outlived(const struct ddb_type *type, const void *record, const struct arena *arena);

/* Returns the record's revision, or 0 if it has no VERSION. A revision is the version together with
 * the life of the key, so it does not come back when an item is deleted and created again. Use it
 * as an ETag. A write's `.version` takes a revision or a plain version. */
int64_t ddb_revision_of(const struct ddb_type *type, const void *record);
/* Tells whether `given` is the record's revision, or its plain version. */
bool ddb_is_revision(const struct ddb_type *type, const void *record, int64_t given);
/* Compares two numbers that are each a revision or a plain version. Where either is plain, only the
 * versions count. */
bool ddb_revisions_agree(int64_t left, int64_t right);
