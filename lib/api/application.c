/* An application's settings, its table and its scheduled tasks. */
#include "api/route.h"
#include "aws/settings.h"
#include "core/text.h"
#include <string.h>

static const char *table_name, *cursor_secret;

static bool endpoint_is_local(void)
{
    struct arena arena = {0};
    struct aws_settings settings;
    const bool local = !aws_read_settings(&arena, &settings).fault && settings.local;
    arena_release(&arena);
    return local;
}

RESULT api_configure(const struct api_application *app)
{
    table_name = environment("MAIN_TABLE_NAME");
    if (!table_name)
        return FAIL(&fault_misconfigured, "MAIN_TABLE_NAME is not set: give the table's name");

    cursor_secret = environment("CURSOR_SECRET");
    if ((!cursor_secret || strlen(cursor_secret) < API_MIN_SECRET_BYTES) && !endpoint_is_local())
        return FAIL(&fault_misconfigured, "CURSOR_SECRET must be set to at least 16 random "
                                          "characters, such as from `openssl rand -hex 32`");
    if (!cursor_secret)
        cursor_secret = "for a local engine only";

    for (size_t i = 0; i < app->feature_count; i++) {
        if (app->features[i]->configure)
            TRY(app->features[i]->configure());
    }
    return OK;
}

struct ddb api_database(const struct api_application *app, struct dynamodb_session *session,
                        struct arena *arena)
{
    return (struct ddb){.arena = arena,
                        .session = session,
                        .table = app->table,
                        .table_name = table_name,
                        .cursor_secret = cursor_secret};
}

RESULT api_run_task(const struct api_application *app, struct dynamodb_session *session,
                    struct arena *arena, const char *name)
{
    struct ddb db = api_database(app, session, arena);
    struct result outcome = OK;
    bool found = !name;
    for (size_t i = 0; i < app->feature_count; i++) {
        const struct api_feature *feature = app->features[i];
        for (size_t j = 0; j < feature->task_count; j++) {
            if (name && !text_equal(name, feature->tasks[j].name))
                continue;
            found = true;
            /* One task's failure does not keep the others from their turn. */
            const struct result ran = feature->tasks[j].run(&db);
            outcome = outcome.fault ? outcome : ran;
        }
    }
    return found ? outcome
                 : FAIL(&fault_not_found, arena_format(arena, "No task is named %.64s", name));
}
