/* One row gives a handler's prototype, its dispatch entry and its OpenAPI operation.
 *
 *   ROUTE("METHOD /path/{field}", handler, access, mode, path, input, status, reply, "Summary")
 *
 *   path    NONE; KEY(T): the parameters, as a T_key; PATH(T): the same, as a shape
 *   input   NONE; ITEM(T): the body's API_CREATE fields; CHANGE(T): its API_PATCH fields, as a
 *           T_change; QUERY(T): the query string, as a shape
 *   reply   NONE; ITEM(T): {"T": {...}}; BARE(T): the fields alone; PAGE(T): a T_page; MIXED: a
 *           ddb_mixed_page, each item with its `type`. Only API_SHOW fields are written, and
 *           the name order_line is spelled orderLine
 *
 * The handler takes the call, then a pointer for each of the three that is not NONE. */
#pragma once
#include "api/call.h"
#include "api/serve.h"

enum api_mode {
    API_READS,  /* writes nothing */
    API_ATOMIC, /* one transaction, with the answer in it if there is an Idempotency-Key */
    API_KEYED,  /* the same, and the key is required */
    /* For a lone update that returns its item: one round trip, since only a request with an
     * Idempotency-Key gets a transaction. */
    API_SINGLE,
};

enum api_form {
    API_NONE,
    API_KEY,
    API_SHAPE,
    API_ITEM,
    API_CHANGE,
    API_QUERY,
    API_BARE,
    API_PAGE,
    API_MIXED
};

struct api_part {
    enum api_form form;
    size_t size;
    const struct ddb_type *(*type)(void);
};

struct api_route {
    const char *key;  /* API Gateway's routeKey */
    const char *name; /* the handler's */
    const char *summary;
    const struct api_access *access;
    enum api_mode mode;
    int status;
    struct api_part path, input, reply;
    struct result (*run)(struct call *call, const void *path, const void *input, void *reply);
};

/* Work that a schedule starts. */
struct api_task {
    const char *name;
    struct result (*run)(struct ddb *db);
};

/* A group of routes with all that they need. */
struct api_feature {
    const char *name;
    const struct api_route *routes;
    size_t route_count;
    struct ddb_entities entities; /* all that it stores */
    const struct api_task *tasks;
    size_t task_count;
    struct result (*configure)(void); /* reads its settings from the environment; may be NULL */
};

struct api_application {
    const char *title, *version;
    const struct ddb_table *table;
    const struct api_feature *const *features;
    size_t feature_count;
};

/* GET /health, GET /me and GET /openapi.json. */
extern const struct api_feature service;

/* clang-format off */
#define API_PART_NONE      {API_NONE, 0, NULL}
#define API_PART_KEY(T)    {API_KEY, sizeof(struct T##_key), T##_type}
#define API_PART_PATH(T)   {API_SHAPE, sizeof(struct T), T##_type}
#define API_PART_ITEM(T)   {API_ITEM, sizeof(struct T), T##_type}
#define API_PART_CHANGE(T) {API_CHANGE, sizeof(struct T##_change), T##_type}
#define API_PART_QUERY(T)  {API_QUERY, sizeof(struct T), T##_type}
#define API_PART_BARE(T)   {API_BARE, sizeof(struct T), T##_type}
#define API_PART_PAGE(T)   {API_PAGE, sizeof(struct T##_page), T##_type}
#define API_PART_MIXED     {API_MIXED, sizeof(struct ddb_mixed_page), NULL}

/* A NONE part adds neither a parameter nor an argument. */
#define API_PATH_NONE       DDB_DROP, void
#define API_PATH_KEY(T)     DDB_KEEP, const struct T##_key
#define API_PATH_PATH(T)    DDB_KEEP, const struct T
#define API_INPUT_NONE      DDB_DROP, void
#define API_INPUT_ITEM(T)   DDB_KEEP, const struct T
#define API_INPUT_CHANGE(T) DDB_KEEP, const struct T##_change
#define API_INPUT_QUERY(T)  DDB_KEEP, const struct T
#define API_REPLY_NONE      DDB_DROP, void
#define API_REPLY_ITEM(T)   DDB_KEEP, struct T
#define API_REPLY_BARE(T)   DDB_KEEP, struct T
#define API_REPLY_PAGE(T)   DDB_KEEP, struct T##_page
#define API_REPLY_MIXED     DDB_KEEP, struct ddb_mixed_page

/* In the feature's header: ROUTES(API_PROTOTYPE) */
#define API_PROTOTYPE(key, handler, access, mode, P, I, status, R, summary) \
    DDB_CALL(API_PROTOTYPE_, handler, API_PATH_##P, API_INPUT_##I, API_REPLY_##R)
#define API_PROTOTYPE_(handler, with_path, P, with_input, I, with_reply, R) \
    RESULT handler(struct call * with_path(, P *) with_input(, I *) with_reply(, R *));

#define API_THUNK(key, handler, access, mode, P, I, status, R, summary) \
    DDB_CALL(API_THUNK_, handler, API_PATH_##P, API_INPUT_##I, API_REPLY_##R)
#define API_THUNK_(handler, with_path, P, with_input, I, with_reply, R)                              \
    static RESULT run_##handler(struct call *call, const void *path, const void *input, void *reply) \
    {                                                                                                \
        (void)path, (void)input, (void)reply;                                                        \
        return handler(call with_path(, path) with_input(, input) with_reply(, reply));              \
    }
#define API_ROW(key, handler, access, mode, P, I, status, R, summary)                         \
    {key, #handler, summary, &(access), API_##mode, status, API_PART_##P, API_PART_##I, API_PART_##R, \
     run_##handler},

/* In one source file. The last arguments are the feature's other members:
 *   API_DEFINE_FEATURE(notes, NOTE_ROUTES, API_ENTITIES(note_type)); */
#define API_DEFINE_FEATURE(feature, LIST, ...)                                \
    LIST(API_THUNK)                                                           \
    static const struct api_route feature##_routes[] = {LIST(API_ROW)};       \
    const struct api_feature feature = {.name = #feature, .routes = feature##_routes, \
                                        .route_count = COUNT(feature##_routes), __VA_ARGS__}
#define API_ENTITIES(...) .entities = DDB_ARRAY(ddb_entity, __VA_ARGS__)
/* clang-format on */
