#include "ddb/write/new_item.h"
#include "core/clock.h"
#include "ddb/item/encode.h"
#include "ddb/item/revision.h"
#include "ddb/item/size.h"
#include "ddb/record.h"
#include "ddb/write/receipt.h"
#include "schema/engine/change.h"

const char *ddb_timestamp(struct arena *arena)
{
    char *text = arena_alloc(arena, CLOCK_ISO_SIZE);
    clock_format_iso(clock_now_ms(), text);
    return text;
}

RESULT ddb_derive(struct arena *arena, const struct ddb_type *entity, const struct ddb_field *field,
                  void *record)
{
    entity->derive(arena, field, record);
    struct ddb_report report = {.arena = arena};
    if (ddb_value(field, record))
        ddb_validate(&report, field->type(), field->rules, ddb_place(arena, field, record),
                     &(struct ddb_path){.name = field->name});
    return ddb_report_result(&report);
}

static void stamp(struct arena *arena, const struct ddb_type *entity, int64_t version, bool is_new,
                  void *record)
{
    const char *now = NULL;
    DDB_EACH_FIELD (field, entity) {
        if (field->role == DDB_VERSION)
            ddb_assign(arena, field, record, &version);
        if (field->role == DDB_MODIFIED || (field->role == DDB_CREATED && is_new)) {
            now = now ? now : ddb_timestamp(arena);
            ddb_assign(arena, field, record, &now);
        }
    }
}

static RESULT derive_all(struct arena *arena, const struct ddb_type *entity, void *record)
{
    DDB_EACH_FIELD (field, entity) {
        if (field->role == DDB_DERIVED)
            TRY(ddb_derive(arena, entity, field, record));
    }
    return OK;
}

static RESULT finish_new(struct ddb_report *report, const struct ddb_type *entity, int64_t version,
                         void *record)
{
    ddb_validate_fields(report, entity, record, NULL);
    TRY(ddb_report_result(report));
    stamp(report->arena, entity, version, true, record);
    *ddb_state_of(entity, record) = (struct ddb_record_state){
        .arena = report->arena,
        .arena_resets = report->arena->resets,
        .life = ddb_field_with_role(entity, DDB_VERSION) ? ddb_new_life() : 0};
    return derive_all(report->arena, entity, record);
}

RESULT ddb_require_whole(struct arena *arena, const struct ddb_type *entity, const void *record)
{
    if (ddb_is_whole(entity, record))
        return OK;
    const struct ddb_field *field = entity->fields;
    while (field < entity->fields + entity->count - 1 && !ddb_is_unread(entity, record, field) &&
           !ddb_is_unreadable(entity, record, field))
        field++;
    return FAIL(&fault_internal,
                arena_format(arena,
                             "A %s that was read without its %s cannot be stored, for that would "
                             "erase the field: read it without .only, or use an update",
                             entity->entity, field->name));
}

RESULT ddb_new_record(struct arena *arena, const struct ddb_type *entity, const void *item,
                      int64_t version, void **record)
{
    TRY(ddb_require_whole(arena, entity, item));
    *record = arena_copy(arena, item, entity->size);
    return finish_new(&(struct ddb_report){.arena = arena}, entity, version, *record);
}

RESULT ddb_next_record(struct arena *arena, const struct ddb_write *write, const void *changes,
                       const void *before, void **after)
{
    const struct ddb_type *entity = write->type;
    struct ddb_report report = {.arena = arena};
    *after = before ? arena_copy(arena, changes ? before : write->item, entity->size)
                    : ddb_record_of_key(arena, entity, write->key);
    if (changes)
        ddb_apply_changes(&report, entity, changes, before, *after);
    if (!before)
        return finish_new(&report, entity, 1, *after);

    ddb_validate_differences(&report, entity, before, *after, NULL);
    TRY(ddb_report_result(&report));
    if (!write->keep_version)
        stamp(arena, entity, ddb_version_of(entity, before) + 1, false, *after);
    return derive_all(arena, entity, *after);
}

RESULT ddb_write_item_member(struct writer *out, const struct ddb_table *table,
                             const struct ddb_type *entity, const void *record,
                             const struct ddb_key *key, bool replaces)
{
    write_key(out, "Item");
    const size_t start = out->length;
    write_char(out, '{');
    TRY(ddb_encode_item(out, table, entity, record, key));
    ddb_write_mark(out, replaces);
    write_char(out, '}');
    return ddb_check_item(out->arena, out->bytes + start, out->length - start);
}
