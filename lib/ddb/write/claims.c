#include "ddb/write/claims.h"
#include "core/text.h"
#include "ddb/expression/item_condition.h"
#include "ddb/item/encode.h"
#include "ddb/item/key_attributes.h"
#include "ddb/item/key_template.h"
#include "ddb/write/state.h"
#include "schema/engine/change.h"
#include <string.h>

bool ddb_claims_need_item(const struct ddb_type *entity, const struct ddb_field *field)
{
    DDB_EACH_FIELD (unique, entity) {
        if (!ddb_is_unique(unique))
            continue;
        if (unique != field && text_equal(unique->scope, field->scope))
            return true;
        const struct ddb_template scope = ddb_scope_template(entity, unique);
        DDB_EACH_PART (part, &scope) {
            if (part.field == field ||
                (unique == field && !ddb_follows_from_key(entity, part.field)))
                return true;
        }
    }
    return false;
}

const void *ddb_previous_claim(struct arena *arena, const struct ddb_field *field,
                               const struct ddb_change *change)
{
    if (!change || change->op != DDB_CLAIM || !change->source)
        return NULL;
    const char *given = change->source;
    const void *previous = ddb_transformed(arena, field->type(), field->rules, &given);
    /* Malformed text equals no stored value, and must not pass for "no previous value". */
    static const char *const never_stored = "";
    return previous ? previous : &never_stored;
}

const void *ddb_moved_from(struct arena *arena, const struct ddb_field *field, const void *changes)
{
    return ddb_is_unique(field) ? ddb_previous_claim(arena, field, ddb_change_of(field, changes))
                                : NULL;
}

struct claim {
    const struct ddb_field *field; /* the first that needs it, which acts for all that do */
    const char *scope, *value;
    struct ddb_key key;
};

struct claims {
    struct claim *items;
    size_t count;
};

static bool includes(const struct claims *claims, const struct claim *claim)
{
    for (size_t i = 0; i < claims->count; i++) {
        if (!ddb_key_compare(&claims->items[i].key, &claim->key))
            return true;
    }
    return false;
}

/* The claims that a record needs. A stored record's scope may hold what no key can: `is_stored`
 * then takes it to have no claim. */
static RESULT claims_of(struct ddb *tx, const struct ddb_type *entity, const void *record,
                        bool is_stored, struct claims *claims)
{
    *claims = (struct claims){0};
    if (!record)
        return OK;
    DDB_EACH_FIELD (field, entity) {
        const char *const *value = ddb_is_unique(field) ? ddb_value(field, record) : NULL;
        if (!value)
            continue;
        struct claim claim = {field, .value = *value};
        const struct result scoped =
            ddb_claim_scope(tx->arena, entity, field, record, &claim.scope);
        if (!is_stored)
            TRY(scoped);
        if (!claim.scope)
            continue;
        claim.key = ddb_claim_key(tx->arena, tx->table, claim.scope, claim.value);
        if (!includes(claims, &claim))
            ARENA_PUSH(tx->arena, claims->items, claims->count) = claim;
    }
    return OK;
}

/* Whether an earlier commit found the claim in other hands. A NULL `holder` holds nothing yet. */
static bool is_anothers(struct ddb *tx, const struct ddb_type *entity, const struct claim *claim,
                        const void *holder)
{
    const struct ddb_seen *refused = ddb_find_seen(tx, &tx->transaction->refused, &claim->key);
    if (!refused || !refused->stored)
        return false;
    char *named = arena_zeroed(tx->arena, 1, entity->key_size);
    if (!holder || !ddb_read_holder(tx->arena, entity, refused->stored, named))
        return true;
    DDB_EACH_FIELD (field, entity) {
        if (field->role == DDB_KEY &&
            !ddb_equal(field->type(), named + field->key_at, ddb_value(field, holder)))
            return true;
    }
    return false;
}

/* Whether the transaction has released the claim, so that it passes from one item to another. */
static bool is_released(const struct ddb *tx, const struct claim *claim)
{
    const struct ddb_step *earlier = ddb_find_write(tx, &claim->key);
    return earlier && earlier->releases;
}

static const char *free_or_held_by(struct ddb_expression *expression, const struct ddb_type *entity,
                                   const void *holder)
{
    const char *held = NULL;
    DDB_EACH_FIELD (field, entity) {
        if (field->role != DDB_KEY || !holder)
            continue;
        const char *name = ddb_expr_name(expression, NULL, field->name);
        const char *value = ddb_expr_value(
            expression, (struct ddb_tested){field->type(), field->rules}, ddb_value(field, holder));
        held = ddb_and(expression, held, DDB_JOIN(expression, name, " = ", value));
    }
    return ddb_or(expression, ddb_expr_vacant(expression), held);
}

static RESULT take(struct ddb *tx, const struct ddb_type *entity, const struct claim *claim,
                   const void *holder, bool is_new)
{
    if (strlen(claim->key.partition) > DDB_MAX_SORT_KEY)
        return ddb_invalid(tx->arena, claim->field->name, "is too long for a key of 1024 bytes");

    struct ddb_step step = ddb_open_step(tx, DDB_PUT_ITEM, NULL, &claim->key);
    step.taken = claim->field->name;
    struct writer *out = &step.request;
    ddb_open_own_item(out, tx->table, &claim->key, DDB_CLAIM_ENTITY);
    ddb_write_text_attribute(out, "scope", claim->scope);
    ddb_write_text_attribute(out, "claim", claim->value);
    DDB_EACH_FIELD (part, entity) {
        if (part->role == DDB_KEY) {
            write_key(out, part->name);
            ddb_encode_value(out, part->type(), part->rules, ddb_value(part, holder));
        }
    }
    write_char(out, '}');
    /* After a release, the step keeps that one's condition. */
    return ddb_add_step(tx, &step,
                        is_released(tx, claim)
                            ? NULL
                            : free_or_held_by(&step.expression, entity, is_new ? NULL : holder));
}

/* An item of another writer may never have taken its claim, and someone else may have since. */
static RESULT release(struct ddb *tx, const struct ddb_type *entity, const struct claim *claim,
                      const void *holder)
{
    if (strlen(claim->key.partition) > DDB_MAX_SORT_KEY || is_anothers(tx, entity, claim, holder))
        return OK;
    struct ddb_step step = ddb_open_step(tx, DDB_DELETE_ITEM, NULL, &claim->key);
    step.releases = true;
    return ddb_add_step(tx, &step, free_or_held_by(&step.expression, entity, holder));
}

static void list_if_taken(struct ddb *tx, const struct ddb_type *entity, const struct claim *claim,
                          const void *holder, struct writer *names)
{
    if (is_anothers(tx, entity, claim, holder) && !is_released(tx, claim))
        write_format(names, "%s%s", names->length ? ", " : "", claim->field->name);
}

RESULT ddb_list_taken_claims(struct ddb *tx, const struct ddb_type *entity, const void *record,
                             struct writer *names)
{
    struct claims needed;
    TRY(claims_of(tx, entity, record, false, &needed));
    for (size_t i = 0; i < needed.count; i++)
        list_if_taken(tx, entity, &needed.items[i], NULL, names);
    return OK;
}

RESULT ddb_stage_claims(struct ddb *tx, const struct ddb_type *entity, const void *before,
                        const void *after, bool reclaim)
{
    struct claims held, needed;
    TRY(claims_of(tx, entity, before, true, &held));
    TRY(claims_of(tx, entity, after, false, &needed));
    struct writer taken = {.arena = tx->arena};
    for (size_t i = 0; i < needed.count; i++) {
        const struct claim *claim = &needed.items[i];
        if (!reclaim && includes(&held, claim))
            continue;
        list_if_taken(tx, entity, claim, before ? after : NULL, &taken);
        if (!taken.length)
            TRY(take(tx, entity, claim, after, !before));
    }
    if (taken.length)
        return ddb_taken(tx->arena, writer_text(&taken));
    for (size_t i = 0; i < held.count; i++) {
        if (!includes(&needed, &held.items[i]))
            TRY(release(tx, entity, &held.items[i], before));
    }
    return OK;
}
