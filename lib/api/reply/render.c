#include "api/reply/render.h"
#include "api/json.h"
#include "core/text.h"
#include "schema/engine/value.h"
#include <ctype.h>
#include <string.h>

const char *api_type_name(struct arena *arena, const struct ddb_type *type)
{
    if (!strchr(type->name, '_'))
        return type->name;
    char *name = arena_text(arena, type->name, strlen(type->name)), *to = name;
    for (const char *from = type->name; *from; from++)
        *to++ = *from == '_' && from[1] ? (char)toupper((unsigned char)*++from) : *from;
    *to = '\0';
    return name;
}

static const char not_utf8[] = "is not UTF-8: cut text with text_prefix, and not with \"%.4s\"";

static void note_flaw(struct api_rendering *rendering, const char *flaw)
{
    if (!rendering->flaw)
        rendering->flaw = flaw;
}

/* The innermost field names a flaw best, and it is the first to get here. */
static void place_flaw(struct api_rendering *rendering, const struct ddb_type *type,
                       const struct ddb_field *field)
{
    if (rendering->flaw && !rendering->flawed_field) {
        rendering->flawed_type = type;
        rendering->flawed_field = field;
    }
}

RESULT api_rendering_result(const struct api_rendering *rendering)
{
    if (!rendering->flaw)
        return OK;
    struct arena *arena = rendering->out->arena;
    if (!rendering->flawed_field)
        return FAIL(&fault_internal, arena_format(arena, "The reply %s", rendering->flaw));
    return FAIL(&fault_internal,
                arena_format(arena, "The field %s.%s %s", rendering->flawed_type->name,
                             rendering->flawed_field->name, rendering->flaw));
}

bool api_is_alive(struct api_rendering *rendering, const void *pointer)
{
    /* Less than any thread's stack, so that nothing else can lie in this range. */
    enum { DEEPEST_HANDLER = 1 << 20 };
    if (!rendering->frame || (uintptr_t)rendering->frame - (uintptr_t)pointer >= DEEPEST_HANDLER)
        return true;
    note_flaw(rendering, "points into a function that has returned: put it in call->arena");
    return false;
}

bool api_is_current(struct api_rendering *rendering, const struct ddb_type *type,
                    const void *record)
{
    if (!ddb_is_outlived(type, record, rendering->out->arena))
        return true;
    note_flaw(rendering,
              "holds a record of an earlier request, as if kept in a static: read it anew");
    return false;
}

static inline void render_text(struct api_rendering *rendering, const void *value)
{
    const char *text = *(const char *const *)value;
    if (api_is_alive(rendering, text))
        write_string(rendering->out, text);
    if (rendering->out->malformed)
        note_flaw(rendering, not_utf8);
}

/* A decimal, or any JSON. */
static void render_json(struct api_rendering *rendering, const char *json)
{
    if (!api_is_alive(rendering, json))
        return;
    const size_t length = strlen(json);
    if (!text_is_utf8(json, length))
        note_flaw(rendering, not_utf8);
    write_bytes(rendering->out, json, length);
}

static inline char *put_quote(const struct writer *out, char *to)
{
    if (out->quoted)
        *to++ = '\\';
    *to = '"';
    return to + 1;
}

/* write_key for a C name, which needs no escapes. A full page writes tens of thousands. */
static inline void write_name(struct writer *out, const char *name)
{
    const size_t length = strlen(name);
    writer_reserve(out, length + sizeof ",\\\"\\\":");
    char *to = out->bytes + out->length;
    if (to[-1] != '{')
        *to++ = ',';
    to = put_quote(out, to);
    to = put_quote(out, mempcpy(to, name, length));
    *to++ = ':';
    out->length = (size_t)(to - out->bytes);
}

const void *api_shown_value(struct api_rendering *rendering, const struct ddb_type *type,
                            const struct ddb_field *field, const void *record)
{
    if (ddb_is_unreadable(type, record, field))
        return NULL;
    const void *value = ddb_value(field, record);
    /* The handler may have filled in what the read left out, which only a zero cannot show. */
    const bool filled =
        value && (field->holder != DDB_HELD_PLAIN || field->type()->kind == DDB_TEXT);
    if (!filled && !ddb_is_transient(field) && ddb_is_unread(type, record, field))
        note_flaw(rendering, "was left out of the read, by .only or by the index's projection");
    else if (!value && field->holder == DDB_HELD_PLAIN && !ddb_is_managed(field))
        note_flaw(rendering, "has no value: the handler must fill its reply");
    else if (!value && ddb_is_half_set(field, record))
        note_flaw(rendering, "has a .value and is not .present: write SOME(x)");
    else if (value && field->holder == DDB_HELD_OPTIONAL && ddb_has_fields(field->type()))
        value = api_is_alive(rendering, value) ? value : NULL;
    place_flaw(rendering, type, field);
    return value;
}

/* Most fields of a page are texts and plain numbers, which need none of api_shown_value's care. */
static inline bool render_simply(struct api_rendering *rendering, const struct ddb_field *field,
                                 enum ddb_kind kind, const void *record)
{
    const void *place = (const char *)record + field->record_at;
    if (kind == DDB_INTEGER && field->holder == DDB_HELD_PLAIN) {
        write_name(rendering->out, field->name);
        write_integer(rendering->out, *(const int64_t *)place);
        return true;
    }
    if (kind != DDB_TEXT)
        return false;
    if (!*(const char *const *)place)
        return field->holder != DDB_HELD_PLAIN;
    write_name(rendering->out, field->name);
    render_text(rendering, place);
    return true;
}

static void render_fields(struct api_rendering *rendering, const struct ddb_type *type,
                          const void *record)
{
    if (!api_is_current(rendering, type, record))
        return;
    struct writer *out = rendering->out;
    const bool is_whole = ddb_is_whole(type, record);
    DDB_EACH_FIELD (field, type) {
        if (!(field->rules->api & API_SHOW) && !rendering->hidden_too)
            continue;
        const struct ddb_type *own = field->type();
        if ((!is_whole && ddb_lacks(type, record, field)) ||
            !render_simply(rendering, field, own->kind, record)) {
            const void *value = api_shown_value(rendering, type, field, record);
            if (value) {
                write_name(out, field->name);
                api_render(rendering, own, value);
            } else if (own->kind == DDB_SET && !ddb_is_optional(field)) {
                write_name(out, field->name);
                write_raw(out, "[]");
            }
        }
        place_flaw(rendering, type, field);
    }
}

static void render_tagged(struct api_rendering *rendering, const char *tag, const char *name,
                          const struct ddb_type *type, const void *record)
{
    write_char(rendering->out, '{');
    write_key(rendering->out, tag);
    write_string(rendering->out, name);
    render_fields(rendering, type, record);
    write_char(rendering->out, '}');
}

static void render_union(struct api_rendering *rendering, const struct ddb_type *type,
                         const void *value)
{
    const struct ddb_field *variant = ddb_variant(type, value);
    if (!variant)
        note_flaw(rendering, "has no variant: the handler must fill its reply");
    else if (api_is_alive(rendering, ddb_value(variant, value)))
        render_tagged(rendering, type->tag, variant->name, variant->type(),
                      ddb_value(variant, value));
}

/* Where a position must be filled, no value shows as null. */
static void render_element(struct api_rendering *rendering, const struct ddb_type *type,
                           const void *value)
{
    if (value && ddb_is_given(type, value))
        api_render(rendering, type, value);
    else
        write_raw(rendering->out, "null");
}

static void render_tuple(struct api_rendering *rendering, const struct ddb_type *type,
                         const void *value)
{
    write_char(rendering->out, '[');
    DDB_EACH_FIELD (field, type) {
        write_comma(rendering->out);
        render_element(rendering, field->type(), ddb_value(field, value));
    }
    write_char(rendering->out, ']');
}

static void render_collection(struct api_rendering *rendering, const struct ddb_type *type,
                              const struct ddb_array *array)
{
    if (array->count && !api_is_alive(rendering, array->items))
        return;
    struct writer *out = rendering->out;
    const bool keyed = type->kind == DDB_DICTIONARY;
    const struct ddb_type *element = type->element();
    write_char(out, keyed ? '{' : '[');
    for (size_t i = 0; i < array->count; i++) {
        write_comma(out);
        if (keyed) {
            render_text(rendering, ddb_item_at(type, array, i));
            write_char(out, ':');
        }
        render_element(rendering, element, ddb_element_at(type, array, i));
    }
    write_char(out, keyed ? '}' : ']');
}

void api_render(struct api_rendering *rendering, const struct ddb_type *type, const void *value)
{
    struct writer *out = rendering->out;
    switch (type->kind) {
    case DDB_TEXT:
        render_text(rendering, value);
        break;
    case DDB_INTEGER:
        write_integer(out, *(const int64_t *)value);
        break;
    case DDB_DECIMAL:
    case DDB_ANY:
        render_json(rendering, *(const char *const *)value);
        break;
    case DDB_BINARY:
        if (api_is_alive(rendering, ((const struct bytes *)value)->data))
            write_string(out, base64_encode(out->arena, *(const struct bytes *)value));
        break;
    case DDB_BOOLEAN:
        write_raw(out, *(const uint8_t *)value ? "true" : "false");
        break;
    case DDB_CHOICE:
        if (*(const unsigned *)value < type->count)
            write_string(out, type->choices[*(const unsigned *)value]);
        else
            note_flaw(rendering, "holds a number that is none of its choices");
        break;
    case DDB_NULL:
        write_raw(out, "null");
        break;
    case DDB_SET:
    case DDB_LIST:
    case DDB_DICTIONARY:
        render_collection(rendering, type, value);
        break;
    case DDB_MAP:
        write_char(out, '{');
        render_fields(rendering, type, value);
        write_char(out, '}');
        break;
    case DDB_TUPLE:
        render_tuple(rendering, type, value);
        break;
    case DDB_UNION:
        render_union(rendering, type, value);
        break;
    }
}

void api_render_value(struct writer *out, const struct ddb_type *type, const void *value)
{
    api_render(&(struct api_rendering){.out = out}, type, value);
}

static void render_page(struct api_rendering *rendering, const struct api_part *form,
                        const struct ddb_page *page)
{
    struct writer *out = rendering->out;
    write_raw(out, "{\"items\":[");
    for (size_t i = 0; i < page->count && api_is_alive(rendering, page->items); i++) {
        write_comma(out);
        if (form->form == API_MIXED) {
            const struct ddb_item *item = (const struct ddb_item *)page->items + i;
            if (api_is_alive(rendering, item->record))
                render_tagged(rendering, "type", api_type_name(out->arena, item->type), item->type,
                              item->record);
        } else {
            const struct ddb_type *type = form->type();
            api_render(rendering, type, (const char *)page->items + i * type->size);
        }
    }
    write_char(out, ']');
    if (page->next) {
        write_key(out, "nextCursor");
        render_text(rendering, &page->next);
    }
    write_char(out, '}');
}

void api_render_reply(struct api_rendering *rendering, const struct api_part *form,
                      const void *reply, int64_t unreadable)
{
    struct writer *out = rendering->out;
    if (form->form == API_PAGE || form->form == API_MIXED) {
        render_page(rendering, form, reply);
    } else if (!ddb_is_given(form->type(), reply)) {
        note_flaw(rendering, "has no value: the handler must fill it");
    } else if (form->form == API_BARE) {
        api_render(rendering, form->type(), reply);
    } else {
        write_char(out, '{');
        write_key(out, api_type_name(out->arena, form->type()));
        api_render(rendering, form->type(), reply);
        write_char(out, '}');
    }
    if (unreadable && !rendering->flaw &&
        (form->form != API_BARE || form->type()->kind == DDB_MAP)) {
        out->length--; /* the closing brace */
        write_key(out, "unreadable");
        write_integer(out, unreadable);
        write_char(out, '}');
    }
}

static RESULT write_record(struct arena *arena, const struct ddb_type *type, const void *record,
                           bool hidden_too, const char **json)
{
    struct writer out = {.arena = arena};
    struct api_rendering rendering = {&out, hidden_too};
    render_element(&rendering, type, record);
    *json = writer_text(&out);
    return api_rendering_result(&rendering);
}

RESULT api_write_json(struct arena *arena, const struct ddb_type *type, const void *record,
                      const char **json)
{
    return write_record(arena, type, record, false, json);
}

RESULT api_write_whole_json(struct arena *arena, const struct ddb_type *type, const void *record,
                            const char **json)
{
    return write_record(arena, type, record, true, json);
}
