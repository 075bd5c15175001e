#include "tests/support/api/lab.h"
#include "schema/change.h"

int lab_task_runs;
struct result lab_fault;

static const char *even(int64_t value)
{
    return value % 2 ? "must be even" : NULL;
}

static const char *made_up(struct arena *arena)
{
    (void)arena;
    return "made-up";
}

/* clang-format off */
#define LAB_COLOUR(VALUE) VALUE(LAB_RED, "red") VALUE(LAB_BLUE, "blue")
#define LAB_BOX(FIELD, INDEX)                                                        \
    FIELD(width,  integer,    REQUIRED,  READ_WRITE, .min = SOME(1), .max = SOME(9)) \
    FIELD(colour, lab_colour, DEFAULTED, READ_WRITE, .initial = LAB_RED)             \
    FIELD(serial, text,       OPTIONAL,  HIDDEN)
#define LAB_DISC(FIELD, INDEX) FIELD(radius, integer, REQUIRED, READ_WRITE, .check = even)
#define LAB_FIGURE(FIELD, INDEX) FIELD(box, lab_box, OPTIONAL, READ_WRITE) FIELD(disc, lab_disc, OPTIONAL, READ_WRITE)
#define LAB_PAIR(FIELD, INDEX) FIELD(label, text, REQUIRED, READ_WRITE) FIELD(n, integer, REQUIRED, READ_WRITE)
#define LAB_LIMITS(FIELD, INDEX)                           \
    FIELD(note,  text,    OPTIONAL, READ_WRITE)            \
    FIELD(seats, integer, OPTIONAL, READ_WRITE | API_ADMIN)

#define LAB_SPECIMEN(FIELD, INDEX)                                                                  \
    FIELD(name,    text,            REQUIRED,  READ_WRITE, .min = 1, .max = 8, .transform = trimmed, .about = "A \"name\"") \
    FIELD(token,   text,            REQUIRED,  API_CREATE, .generate = made_up)                     \
    FIELD(count,   integer,         OPTIONAL,  READ_WRITE)                                          \
    FIELD(weight,  decimal,         OPTIONAL,  READ_WRITE, .min = "0", .max = "1e40")               \
    FIELD(data,    binary,          OPTIONAL,  READ_WRITE, .max = 4)                                \
    FIELD(on,      boolean,         DEFAULTED, READ_WRITE, .initial = true)                         \
    FIELD(colour,  lab_colour,      OPTIONAL,  READ_WRITE)                                          \
    FIELD(nothing, null,            OPTIONAL,  READ_WRITE)                                          \
    FIELD(extra,   any,             OPTIONAL,  READ_WRITE)                                          \
    FIELD(tags,    text_set,        DEFAULTED, READ_WRITE, .max = 3, .each = {.transform = lowercase}) \
    FIELD(sizes,   integer_set,     OPTIONAL,  READ_WRITE)                                          \
    FIELD(boxes,   lab_boxes,       OPTIONAL,  READ_WRITE, .max = 2)                                \
    FIELD(labels,  text_dictionary, OPTIONAL,  READ_WRITE, .keys = {.max = 5, .transform = lowercase}) \
    FIELD(box,     lab_box,         OPTIONAL,  READ_WRITE)                                          \
    FIELD(pair,    lab_pair,        OPTIONAL,  READ_WRITE)                                          \
    FIELD(figure,  lab_figure,      OPTIONAL,  READ_WRITE)                                          \
    FIELD(limits,  lab_limits,      OPTIONAL,  READ_WRITE)                                          \
    FIELD(origin,  text,            OPTIONAL,  WRITE_ONCE)                                          \
    FIELD(later,   text,            OPTIONAL,  API_SHOW | API_PATCH)                                \
    FIELD(score,   integer,         OPTIONAL,  READ_ONLY)                                           \
    FIELD(secret,  text,            OPTIONAL,  HIDDEN)

#define LAB_NOTE(FIELD, INDEX)                                                                      \
    FIELD(owner,   text,    KEY, WRITE_ONCE | API_ASSIGNED, .format = &slug_format, .transform = lowercase) \
    FIELD(number,  integer, KEY, WRITE_ONCE, .min = SOME(0))                                        \
    FIELD(title,   text,    OPTIONAL_UNIQUE("TITLE"), READ_WRITE, .min = 1)                         \
    FIELD(body,    text,    DEFAULTED, READ_WRITE, .initial = "blank")                              \
    FIELD(tags,    text_set, DEFAULTED, READ_WRITE)                                                 \
    FIELD(created, text,    CREATED, READ_ONLY)                                                     \
    FIELD(version, integer, VERSION, READ_ONLY)                                                     \
    INDEX(LAB_NOTE_BY_OWNER, TABLE, "OWNER#{owner}", "NOTE#{number}")
#define LAB_PARCEL(FIELD, INDEX) FIELD(note, lab_note, REQUIRED, WRITE_ONCE)
#define LAB_OWNER(FIELD, INDEX) FIELD(owner, text, REQUIRED, WRITE_ONCE, .transform = lowercase)
#define LAB_SEARCH(FIELD, INDEX)                                         \
    FIELD(word,   text,       OPTIONAL,  WRITE_ONCE, .max = 5)           \
    FIELD(count,  integer,    OPTIONAL,  WRITE_ONCE)                     \
    FIELD(weight, decimal,    OPTIONAL,  WRITE_ONCE)                     \
    FIELD(deep,   boolean,    DEFAULTED, WRITE_ONCE, .initial = false)   \
    FIELD(colour, lab_colour, DEFAULTED, WRITE_ONCE, .initial = LAB_RED) \
    FIELD(size,   integer,    OPTIONAL,  READ_ONLY)                      \
    FIELD(nextCursor, text,   OPTIONAL,  READ_ONLY)
#define LAB_WORD(FIELD, INDEX) FIELD(word, text, REQUIRED, READ_ONLY)

/* Those that come before /owners need no table. */
#define LAB_ROUTES(ROUTE)                                                                                                  \
    ROUTE("POST /specimens",     lab_echo,    anyone, READS, NONE, ITEM(lab_specimen),   201, ITEM(lab_specimen), "Echo")  \
    ROUTE("PATCH /specimens",    lab_patch,   anyone, READS, NONE, CHANGE(lab_specimen), 200, BARE(lab_specimen), "Patch") \
    ROUTE("POST /parcels",       lab_unwrap,  anyone, READS, NONE, ITEM(lab_parcel),     200, BARE(lab_parcel),   "Nest")  \
    ROUTE("POST /limits",        lab_accept,  anyone, READS, NONE, ITEM(lab_limits),     204, NONE,               "Take")  \
    ROUTE("GET /search",         lab_find,    anyone, READS, NONE, QUERY(lab_search),    200, BARE(lab_search),   "Query") \
    ROUTE("GET /words/{word}/b", lab_second,  anyone, READS, NONE, NONE, 200, BARE(lab_word), "Parameter first")           \
    ROUTE("GET /words/a/{word}", lab_first,   anyone, READS, NONE, NONE, 200, BARE(lab_word), "Literal first")             \
    ROUTE("PUT /words/c/b",      lab_nothing, signed_in, SINGLE, NONE, NONE, 204, NONE, "Another method")                  \
    ROUTE("GET /faults",         lab_fail,    anyone, READS, NONE, NONE, 204, NONE, "Fail")                                \
    ROUTE("GET /flood",          lab_flood,   admin_only, READS, NONE, NONE, 200, BARE(lab_word), "Too much")              \
    ROUTE("GET /keys/{owner}/{number}",       lab_key,    the_owner, READS,  KEY(lab_note),   NONE,             200, ITEM(lab_note), "Key")    \
    ROUTE("POST /owners/{owner}/notes",       lab_create, the_owner, KEYED,  PATH(lab_owner), ITEM(lab_note),   201, ITEM(lab_note), "Create") \
    ROUTE("GET /owners/{owner}/notes",        lab_list,   the_owner, READS,  PATH(lab_owner), NONE,             200, PAGE(lab_note), "List")   \
    ROUTE("GET /owners/{owner}/records",      lab_all,    the_owner, READS,  PATH(lab_owner), NONE,             200, MIXED,          "Mixed")  \
    ROUTE("PATCH /owners/{owner}/{number}",   lab_update, the_owner, SINGLE, KEY(lab_note),   CHANGE(lab_note), 200, ITEM(lab_note), "Update") \
    ROUTE("PUT /owners/{owner}/{number}",     lab_blank,  the_owner, SINGLE, KEY(lab_note),   NONE,             204, NONE, "Takes no version") \
    ROUTE("POST /owners/{owner}/{number}/copy", lab_copy, the_owner, ATOMIC, KEY(lab_note),   NONE,             201, ITEM(lab_note), "Copy")   \
    ROUTE("DELETE /owners/{owner}/{number}",  lab_delete, the_owner, ATOMIC, KEY(lab_note),   NONE,             204, NONE, "Takes no version")

#define LAB_SHAPE(T, LIST) DDB_DECLARE_SHAPE(T, LIST); DDB_DEFINE_SHAPE(T, LIST)
/* clang-format on */

DDB_DECLARE_CHOICE(lab_colour, LAB_COLOUR);
DDB_DEFINE_CHOICE(lab_colour, LAB_COLOUR);
LAB_SHAPE(lab_box, LAB_BOX);
LAB_SHAPE(lab_disc, LAB_DISC);
LAB_SHAPE(lab_limits, LAB_LIMITS);
DDB_DECLARE_LIST(lab_boxes, lab_box);
DDB_DEFINE_LIST(lab_boxes, lab_box);
DDB_DECLARE_TUPLE(lab_pair, LAB_PAIR);
DDB_DEFINE_TUPLE(lab_pair, LAB_PAIR);
DDB_DECLARE_UNION(lab_figure, LAB_FIGURE);
DDB_DEFINE_UNION(lab_figure, LAB_FIGURE, "kind");
LAB_SHAPE(lab_specimen, LAB_SPECIMEN);
DDB_DECLARE_ENTITY(lab_note, LAB_NOTE);
DDB_DEFINE_ENTITY(lab_note, LAB_NOTE, "LabNote");
LAB_SHAPE(lab_parcel, LAB_PARCEL);
LAB_SHAPE(lab_owner, LAB_OWNER);
LAB_SHAPE(lab_search, LAB_SEARCH);
LAB_SHAPE(lab_word, LAB_WORD);

static RESULT is_owner(struct call *call)
{
    const bool owns = text_equal(call->caller, call_parameter(call, "owner"));
    return owns || call_in_group(call, "editors") ? OK : FAIL(&fault_forbidden, NULL);
}
static const struct api_access the_owner = {.description = "the owner", .allows = is_owner};

static RESULT lab_echo(struct call *call, const struct lab_specimen *given,
                       struct lab_specimen *reply)
{
    (void)call;
    *reply = *given;
    reply->secret = given->token;
    return OK;
}

static RESULT lab_patch(struct call *call, const struct lab_specimen_change *change,
                        struct lab_specimen *reply)
{
    const struct lab_specimen before = {
        .name = "old",
        .count = SOME(1),
        .on = SOME(true),
        .sizes = ITEMS(integer_set, 1),
        .labels = ITEMS(text_dictionary, {"a", "1"}, {"b", "2"}),
        .box = &(struct lab_box){2, LAB_BLUE, "serial"},
    };
    struct lab_specimen *after = arena_copy(call->arena, &before, sizeof before);
    struct ddb_report report = {.arena = call->arena};
    ddb_apply_changes(&report, lab_specimen_type(), change, &before, after);
    /* What the change left alone still points into this frame. */
    report.lenient = true;
    after->token = "token";
    ddb_admit_fields(&report, lab_specimen_type(), after, NULL);
    *reply = *after;
    return ddb_verdict(&report);
}

static RESULT lab_unwrap(struct call *call, const struct lab_parcel *given,
                         struct lab_parcel *reply)
{
    (void)call;
    *reply = *given;
    reply->note.version = 7;
    return OK;
}

static RESULT lab_accept(struct call *call, const struct lab_limits *limits)
{
    (void)call, (void)limits;
    return OK;
}

static RESULT lab_find(struct call *call, const struct lab_search *query, struct lab_search *reply)
{
    *reply = *query;
    reply->size = (integer_optional)SOME(call->paging.limit);
    reply->nextCursor = call->paging.cursor;
    return OK;
}

static RESULT lab_first(struct call *call, struct lab_word *reply)
{
    reply->word = textf("first %s", call_parameter(call, "word"));
    call->etag = 3;
    return OK;
}

static RESULT lab_second(struct call *call, struct lab_word *reply)
{
    assert_null(call_parameter(call, "other"));
    reply->word = textf("second %s", call_parameter(call, "word"));
    return OK;
}

static RESULT lab_nothing(struct call *call)
{
    return call_check_version(call, 3);
}

static RESULT lab_fail(struct call *call)
{
    call->etag = 1;
    return lab_fault;
}

/* Under 6 MB as JSON, and over it once escaped for Lambda. */
static RESULT lab_flood(struct call *call, struct lab_word *reply)
{
    (void)call;
    reply->word = repeated("\"", 1600000);
    return OK;
}

static RESULT lab_key(struct call *call, const struct lab_note_key *key, struct lab_note *note)
{
    (void)call;
    *note = (struct lab_note){.owner = key->owner, .number = key->number, .version = 4};
    return OK;
}

static RESULT lab_create(struct call *call, const struct lab_owner *path,
                         const struct lab_note *given, struct lab_note *created)
{
    struct lab_note note = *given;
    note.owner = path->owner;
    return lab_note_create(call->db, &note, created);
}

static RESULT lab_list(struct call *call, const struct lab_owner *path, struct lab_note_page *page)
{
    const struct lab_note_query query = {.match = {.owner = IS(path->owner)},
                                         .paging = call->paging};
    return lab_note_query(call->db, &query, page);
}

static RESULT lab_all(struct call *call, const struct lab_owner *path, struct ddb_mixed_page *page)
{
    const struct lab_note_query query = {.match = {.owner = IS(path->owner)},
                                         .paging = call->paging};
    return lab_note_query_mixed(call->db, &query, ENTITIES(lab_note_type), page);
}

static RESULT lab_update(struct call *call, const struct lab_note_key *key,
                         const struct lab_note_change *change, struct lab_note *note)
{
    const struct lab_note_update update = {.key = *key, .set = *change, .version = call->if_match};
    return lab_note_update(call->db, &update, note);
}

static RESULT lab_blank(struct call *call, const struct lab_note_key *key)
{
    const struct lab_note_update update = {.key = *key, .set = {.body = TO("")}};
    return lab_note_update(call->db, &update, NULL);
}

static RESULT lab_copy(struct call *call, const struct lab_note_key *key, struct lab_note *copy)
{
    struct lab_note note;
    TRY(lab_note_get(call->db, key, &note));
    TRY(call_check_version(call, note.version));
    TRY(lab_note_check(call->db, &(struct lab_note_check){.key = *key, .unchanged = true}));
    assert_null(copy->owner);
    note.number++;
    return lab_note_create(call->db, &note, copy);
}

static RESULT lab_delete(struct call *call, const struct lab_note_key *key)
{
    return lab_note_delete(call->db, &(struct lab_note_delete){.key = *key}, NULL);
}

static RESULT count_run(struct ddb *db)
{
    assert_string_equal(db->table_name, environment("MAIN_TABLE_NAME"));
    lab_task_runs++;
    return OK;
}

static RESULT fail_run(struct ddb *db)
{
    (void)db;
    return FAIL(&fault_unavailable, NULL);
}

static RESULT configure_lab(void)
{
    return environment("LAB_BROKEN") ? FAIL(&fault_misconfigured, "LAB_BROKEN is set") : OK;
}

static const struct api_task tasks[] = {{"fail", fail_run}, {"count", count_run}};
API_DEFINE_FEATURE(lab, LAB_ROUTES, API_ENTITIES(lab_note_type), .tasks = tasks,
                   .task_count = COUNT(tasks), .configure = configure_lab);

static const struct api_feature *const features[] = {&service, &lab};
const struct api_application lab_application = {"Lab", "1", &ddb_standard_table, features,
                                                COUNT(features)};
