/* A unique value is held by a claim: an item with the key <SCOPE>#<value>, which names its holder
 * by the holder's KEY fields. Claims are taken and released in the holder's own transaction. */
#pragma once
#include "ddb/transaction.h"

#define DDB_CLAIM_ENTITY "UniqueValue"

bool ddb_has_claims(const struct ddb_type *entity);
/* Whether another of the entity's fields has this one's scope, and so may share its claim. */
bool ddb_shares_scope(const struct ddb_type *entity, const struct ddb_field *field);
struct ddb_key ddb_claim_key(struct arena *arena, const struct ddb_table *table, const char *scope,
                             const char *value);
/* The value that MOVE names as the old one, transformed; NULL for any other change. */
const void *ddb_previous_claim(struct arena *arena, const struct ddb_field *field,
                               const struct ddb_change *change);

/* Stages what turns the claims of `before` into those of `after`. Either may be NULL. With
 * `reclaim`, those that stay are taken too. */
RESULT ddb_stage_claims(struct ddb *tx, const struct ddb_type *entity, const void *before,
                        const void *after, bool reclaim);
