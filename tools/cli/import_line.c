#include "tools/cli/import_line.h"
#include "core/clock.h"
#include "core/text.h"
#include "tools/cli/canonical.h"
#include <string.h>

enum { MADE_ID_BYTES = 13, MOST_TRIES = 5, BACKOFF_BASE_MS = 200 };

static RESULT find_rule(struct arena *arena, const struct catalog *catalog,
                        const struct json *object, const struct upkeep_rule **found)
{
    const char *type = json_string(json_member(object, "type"));
    struct writer known = {.arena = arena};
    for (size_t i = 0; i < catalog->rule_count; i++) {
        *found = &catalog->rules[i];
        if (!(*found)->line_type)
            continue;
        if (type && text_equal(lowercase(arena, type), lowercase(arena, (*found)->line_type)))
            return OK;
        write_format(&known, "%s\"%s\"", known.length ? " or " : "", (*found)->line_type);
    }
    return FAIL(&fault_invalid,
                known.length ? arena_format(arena, "\"type\" must be %s", writer_text(&known))
                             : "This application imports nothing");
}

/* The same content gets the same id in every run, so the table itself remembers the line. */
static const char *id_from_content(struct arena *arena, const char *type, const struct json *body)
{
    const char *content = arena_format(arena, "%s%s", type, canonical_json(arena, body));
    uint8_t digest[SHA256_SIZE];
    sha256(content, strlen(content), digest);
    char *id = arena_alloc(arena, (2 * MADE_ID_BYTES) + 1);
    hex_encode(digest, MADE_ID_BYTES, id);
    return id;
}

/* The line's members but its type, and but an id of null; then `made_id`, unless it is NULL. */
static RESULT body_of(struct arena *arena, const struct json *object, const char *id_field,
                      const char *made_id, const struct json **body)
{
    struct writer out = {.arena = arena};
    write_char(&out, '{');
    JSON_EACH (member, object) {
        if (text_equal(json_key(member), "type") ||
            (text_equal(json_key(member), id_field) && json_kind(member) == JSON_NULL))
            continue;
        write_key(&out, json_key(member));
        write_json(&out, member);
    }
    if (made_id) {
        write_key(&out, id_field);
        write_string(&out, made_id);
    }
    write_char(&out, '}');
    return json_parse_strict(arena, out.bytes, out.length, body);
}

static RESULT parse_object(struct arena *arena, const struct line *line, const struct json **object)
{
    if (!line->text)
        return FAIL(&fault_too_large, line_too_long);
    struct result parsed = json_parse_strict(arena, line->text, line->length, object);
    /* The reader's own line number is always 1, and would contradict the file's. */
    const char *column = parsed.fault ? strstr(result_message(parsed), "column ") : NULL;
    if (column)
        parsed.detail = arena_format(arena, "Invalid JSON at %s", column);
    TRY(parsed);
    return json_kind(*object) == JSON_OBJECT
               ? OK
               : FAIL(&fault_invalid, "Each line must be one JSON object");
}

RESULT import_read(struct arena *arena, const struct catalog *catalog, const struct line *line,
                   struct import_entry *entry)
{
    const struct json *object = NULL, *body = NULL;
    TRY(parse_object(arena, line, &object));
    TRY(find_rule(arena, catalog, object, &entry->rule));
    const char *id_field = entry->rule->id_field;
    TRY(body_of(arena, object, id_field, NULL, &body));
    if (!json_member(body, id_field))
        TRY(body_of(arena, object, id_field, id_from_content(arena, entry->rule->line_type, body),
                    &body));
    entry->id = json_string(json_member(body, id_field));
    struct writer text = {.arena = arena};
    write_json(&text, body);
    entry->body = writer_text(&text);
    return OK;
}

struct answer {
    struct result outcome;
    const struct json *body;
};

/* POSTs the entry's body to its route, or GETs the item with its id. */
static struct http_request request_for(struct arena *arena, const struct import_entry *entry,
                                       bool reads)
{
    static const char *const groups[] = {"admin"};
    const char **segments = NULL;
    size_t count = 0;
    for (const char *at = strchr(entry->rule->route, '/'); at; at = strchr(at + 1, '/'))
        ARENA_PUSH(arena, segments, count) = arena_text(arena, at + 1, strcspn(at + 1, "/"));
    if (reads)
        ARENA_PUSH(arena, segments, count) = entry->id;
    return (struct http_request){.id = "import",
                                 .method = reads ? "GET" : "POST",
                                 .segments = segments,
                                 .segment_count = count,
                                 .body = reads ? NULL : entry->body,
                                 .body_length = reads ? 0 : strlen(entry->body),
                                 .identity = {"import", groups, COUNT(groups)}};
}

/* Sending again is safe: if the first try was applied, the second finds its id taken. */
static RESULT serve(struct ddb *db, struct http_request request, struct answer *answer)
{
    for (int attempt = 0;; attempt++) {
        struct writer body = {.arena = db->arena};
        struct http_response response = {.body = &body};
        api_serve(&application, db->session, db->arena, &request, &response);
        const struct fault *fault = response.outcome.fault;
        if (!fault || (fault->kind != FAULT_UNAVAILABLE && fault->kind != FAULT_INTERNAL)) {
            answer->outcome = response.outcome;
            return json_parse_strict(db->arena, body.length ? body.bytes : "{}",
                                     body.length ? body.length : 2, &answer->body);
        }
        if (fault->kind == FAULT_INTERNAL || attempt + 1 == MOST_TRIES)
            return response.outcome;
        clock_back_off(attempt, BACKOFF_BASE_MS, 0);
    }
}

static const char *refusal(struct arena *arena, struct result outcome)
{
    if (!outcome.violations)
        return result_message(outcome);
    struct writer text = {.arena = arena};
    for (const struct violation *each = outcome.violations; each; each = each->next)
        write_format(&text, "%s%s%s%s", text.length ? "; " : "", each->path,
                     *each->path ? ": " : "", each->message);
    return writer_text(&text);
}

static bool same_field(struct arena *arena, const struct json *given, const struct json *shown)
{
    if (json_string(given) && json_string(shown))
        return text_equal(trimmed(arena, json_string(given)), json_string(shown));
    return !shown || same_json(arena, given, shown);
}

/* `reply` wraps the item in its name. NULL if it shows all that the line says. */
static const char *differences(struct arena *arena, const struct import_entry *entry,
                               const struct json *reply)
{
    const struct json *given;
    if (json_parse_strict(arena, entry->body, strlen(entry->body), &given).fault)
        return NULL;
    struct writer names = {.arena = arena};
    JSON_EACH (field, given)
        if (!same_field(arena, field, json_member(json_first(reply), json_key(field))))
            write_format(&names, "%s%s", names.length ? ", " : "", json_key(field));
    return names.length ? arena_format(arena, "%s %s exists with another %s, and is left as it is",
                                       entry->rule->line_type, entry->id, writer_text(&names))
                        : NULL;
}

RESULT import_send(struct ddb *db, const struct import_entry *entry, struct import_outcome *outcome)
{
    const int calls_before = db->session->usage.calls;
    struct answer posted = {0}, found = {0};
    TRY(serve(db, request_for(db->arena, entry, false), &posted));
    *outcome = (struct import_outcome){IMPORT_CREATED, NULL};
    if (!posted.outcome.fault)
        return OK;

    const bool asked_table = db->session->usage.calls != calls_before;
    *outcome = (struct import_outcome){asked_table ? IMPORT_BLOCKED : IMPORT_INVALID,
                                       refusal(db->arena, posted.outcome)};
    /* Whatever the refusal: the item's category may be gone, and the item have moved on. */
    if (!asked_table || !entry->id)
        return OK;
    TRY(serve(db, request_for(db->arena, entry, true), &found));
    if (!found.outcome.fault)
        *outcome =
            (struct import_outcome){IMPORT_PRESENT, differences(db->arena, entry, found.body)};
    return OK;
}
