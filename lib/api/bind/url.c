/* Paths, query strings, forms and claims, where every value is text that a person may have typed.
 */
#include "api/bind/bind.h"
#include "core/text.h"
#include "schema/engine/value.h"
#include <string.h>
#include <strings.h>

static const char *read_boolean(const char *word, bool *value)
{
    *value = !strcasecmp(word, "true") || !strcmp(word, "1") || !strcasecmp(word, "on");
    return *value || !strcasecmp(word, "false") || !strcmp(word, "0") || !strcasecmp(word, "off")
               ? NULL
               : "must be true or false";
}

static const char *read_text(struct arena *arena, const struct ddb_type *type,
                             const struct ddb_rules *rules, const char *text, void *value)
{
    switch (type->kind) {
    case DDB_TEXT:
        *(const char **)value = text;
        return NULL;
    case DDB_INTEGER:
        return ddb_read_integer(arena, rules, trimmed(arena, text), value);
    case DDB_DECIMAL:
        *(const char **)value = trimmed(arena, text);
        return NULL;
    case DDB_BOOLEAN:
        return read_boolean(trimmed(arena, text), value);
    case DDB_CHOICE:
        return api_read_choice(arena, type, text, value);
    default:
        return "cannot be given in a URL";
    }
}

static void bind_text(struct ddb_report *report, const struct ddb_type *type,
                      const struct ddb_rules *rules, const char *name, const char *text,
                      void *value)
{
    const struct ddb_path path = {.name = name};
    const char *problem = read_text(report->arena, type, rules, text, value);
    if (problem)
        ddb_violate(report, &path, problem);
    else
        ddb_validate_shallow(report, type, rules, value, &path);
}

bool api_is_path_field(const struct ddb_type *type, const struct ddb_field *field)
{
    return !type->entity || field->role == DDB_KEY;
}

static const struct text_rules any_text;

RESULT api_bind_key(struct arena *arena, const struct ddb_type *type, struct http_pair *parameters,
                    size_t count, void *key)
{
    struct ddb_report report = {.arena = arena};
    for (struct http_pair *pair = parameters; pair < parameters + count; pair++) {
        const struct ddb_field *field =
            type ? ddb_field_named(type, pair->name, strlen(pair->name)) : NULL;
        if (!field || !api_is_path_field(type, field)) {
            bind_text(&report, text_type(), &any_text.common, pair->name, pair->value,
                      &pair->value);
            continue;
        }
        void *value = type->entity ? (char *)key + field->key_at : ddb_place(arena, field, key);
        bind_text(&report, field->type(), field->rules, pair->name, pair->value, value);
        /* An access rule must judge the very spelling that the handler will use. */
        if (field->type()->kind == DDB_TEXT)
            pair->value = *(const char **)value;
    }
    return ddb_report_result(&report);
}

/* A parameter that is taken, and the values given for it. */
struct parameter {
    const char *name;
    bool repeats;
    const char **values;
    size_t count;
    bool was_blank;
};

struct parameters {
    struct parameter *items;
    size_t count;
};

static struct parameters parameters_of(struct arena *arena, const struct api_pairs_binding *binding)
{
    const size_t field_count = binding->type ? binding->type->count : 0;
    struct parameters known = {arena_zeroed(arena, field_count + 2, sizeof *known.items), 0};
    for (size_t i = 0; i < field_count; i++) {
        const struct ddb_field *field = &binding->type->fields[i];
        const char *name = api_name_in(binding->source, field);
        if (name)
            known.items[known.count++] = (struct parameter){name, ddb_is_collection(field->type())};
    }
    if (binding->paging) {
        known.items[known.count++].name = "limit";
        known.items[known.count++].name = "cursor";
    }
    return known;
}

/* A caller may write a name in any case, and that of a list as "tag[]". */
static struct parameter *find(struct parameters known, const char *name, enum api_source source)
{
    struct parameter *similar = NULL;
    size_t matches = 0;
    for (struct parameter *each = known.items; each < known.items + known.count; each++) {
        if (!strcmp(each->name, name))
            return each;
        const size_t length = strlen(each->name);
        if (!strncasecmp(each->name, name, length) &&
            (!name[length] || (each->repeats && !strcmp(name + length, "[]"))) && !matches++)
            similar = each;
    }
    return matches == 1 && source == API_FROM_CALLER ? similar : NULL;
}

static bool is_tracking_tag(const char *name)
{
    const size_t length = strlen(name), suffix = strlen("clid");
    return text_starts_with(name, "utm_") || *name == '_' ||
           (length > suffix && !strcmp(name + length - suffix, "clid"));
}

static bool is_refused(struct arena *arena, struct parameters known, const char *name,
                       enum api_strangers strangers)
{
    if (strangers == API_IGNORE_STRANGERS)
        return false;
    for (size_t i = 0; i < known.count; i++) {
        if (api_is_near_miss(arena, name, known.items[i].name))
            return true;
    }
    return strangers == API_REFUSE_STRANGERS && !is_tracking_tag(name);
}

static const char *unknown_parameter(struct arena *arena, struct parameters known)
{
    struct writer problem = {.arena = arena};
    write_raw(&problem, "is not a known parameter");
    for (size_t i = 0; i < known.count; i++)
        write_format(&problem, "%s%s", i ? ", " : "; this route takes ", known.items[i].name);
    return writer_text(&problem);
}

/* A blank value, as a form sends for a box left empty, is no value. */
static void collect(struct ddb_report *report, struct parameters known, struct http_pairs pairs,
                    const struct api_pairs_binding *binding)
{
    struct arena *arena = report->arena;
    for (size_t i = 0; i < pairs.count && report->count < DDB_MAX_VIOLATIONS; i++) {
        const struct http_pair *given = &pairs.items[i];
        const char *name = text_is_utf8(given->name, strlen(given->name))
                               ? trimmed(arena, given->name)
                               : "(not UTF-8)";
        const struct ddb_path path = {.name = api_shortened(arena, name)};
        struct parameter *parameter = find(known, name, binding->source);
        if (!given->value || text_is_blank(given->value)) {
            if (parameter)
                parameter->was_blank = true;
        } else if (!parameter) {
            if (is_refused(arena, known, name, binding->strangers))
                ddb_violate(report, &path, unknown_parameter(arena, known));
        } else if (parameter->repeats || !parameter->count) {
            ARENA_PUSH(arena, parameter->values, parameter->count) = given->value;
        } else if (strcmp(parameter->values[0], given->value) != 0) {
            ddb_violate(report, &path, "must be given once");
        }
    }
}

static void bind_repeats(struct ddb_report *report, const struct ddb_field *field,
                         const struct parameter *given, struct ddb_array *array)
{
    const struct ddb_type *type = field->type();
    const size_t violations = report->count;
    *array = ddb_new_array(report->arena, type, given->count);
    for (size_t i = 0; i < given->count && report->count == violations; i++)
        bind_text(report, type->element(), ddb_element_rules(type, field->rules), given->name,
                  given->values[i], ddb_element_at(type, array, i));
    if (report->count == violations && ddb_sort(type, array))
        ddb_validate_shallow(report, type, field->rules, array,
                             &(struct ddb_path){.name = given->name});
}

static void bind_field(struct ddb_report *report, const struct ddb_field *field,
                       const struct parameter *given, void *record)
{
    const enum ddb_kind kind = field->type()->kind;
    void *value = ddb_place(report->arena, field, record);
    if (kind == DDB_SET || kind == DDB_LIST)
        bind_repeats(report, field, given, value);
    else
        bind_text(report, field->type(), field->rules, given->name, given->values[0], value);
    api_check_expiry(report, field, value, &(struct ddb_path){.name = given->name});
}

static void bind_paging(struct ddb_report *report, const struct parameter *limit,
                        const struct parameter *cursor, struct ddb_paging *paging)
{
    static const struct integer_rules limits = {.min = SOME(1), .max = SOME(API_MAX_LIMIT)};
    int64_t count = DDB_DEFAULT_LIMIT;
    if (limit->count)
        bind_text(report, integer_type(), &limits.common, "limit", limit->values[0], &count);
    *paging = (struct ddb_paging){
        .limit = (int)count,
        .cursor = cursor->count ? trimmed(report->arena, cursor->values[0]) : NULL};
}

RESULT api_bind_pairs(struct arena *arena, struct http_pairs pairs,
                      const struct api_pairs_binding *binding)
{
    const struct parameters known = parameters_of(arena, binding);
    struct api_binding fields = {{.arena = arena}, binding->source};
    collect(&fields.report, known, pairs, binding);

    const struct parameter *next = known.items;
    for (size_t i = 0; binding->type && i < binding->type->count; i++) {
        const struct ddb_field *field = &binding->type->fields[i];
        const struct parameter *given = api_name_in(binding->source, field) ? next++ : NULL;
        if (given && given->count)
            bind_field(&fields.report, field, given, binding->record);
        else if (given && given->was_blank && field->rules->api & API_NOT_BLANK)
            ddb_violate(&fields.report, &(struct ddb_path){.name = given->name},
                        "must not be blank");
        else
            api_bind_absence(&fields, binding->type, field, binding->record, NULL);
    }
    if (binding->paging)
        bind_paging(&fields.report, &next[0], &next[1], binding->paging);
    return ddb_report_result(&fields.report);
}
