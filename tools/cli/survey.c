#include "tools/cli/survey.h"
#include "core/clock.h"
#include "ddb/transaction.h"
#include "tools/cli/connection.h"
#include "tools/cli/stored.h"
#include "tools/cli/terminal.h"
#include <string.h>

/* Large enough that the waits, which are once a batch, cost little beside its reads. */
enum { BATCH_ITEMS = 2000, BATCH_BYTES = 2 * 1024 * 1024 };
/* Time for a write of several steps to end, and for an index to catch up. */
static const int64_t waits_ms[] = {100, 400};

struct file {
    const char *json; /* as the scan saw it */
    const char *title;
    struct audit_note *notes;
    size_t note_count;
    bool foreign;
};

struct pass {
    struct survey *survey;
    const struct catalog *catalog;
    struct crew *crew;
    bool rereads;
    struct arena arena; /* of the batch */
    struct file *files;
    size_t count, bytes;
};

static RESULT load(struct ddb *db, const struct file *file, bool afresh, const struct json **stored)
{
    struct ddb_key key;
    *stored = json_parse(db->arena, file->json, strlen(file->json));
    ddb_stored_key(db->arena, db->table, *stored, &key);
    return afresh ? ddb_fetch(db, &key, stored) : OK;
}

static void keep_notes(struct arena *kept, const struct audit *audit, const struct subject *subject,
                       struct file *file)
{
    file->title = arena_format(kept, "%s %s", subject->entity ? subject->entity->entity : "Item",
                               key_text(audit->db, audit->stored));
    file->notes = arena_copy(kept, audit->notes, audit->note_count * sizeof *audit->notes);
    file->note_count = audit->note_count;
    for (size_t i = 0; i < file->note_count; i++)
        file->notes[i].text = arena_format(kept, "%s", file->notes[i].text);
}

static RESULT examine_file(struct ddb *db, struct arena *kept, size_t index, void *context)
{
    const struct pass *pass = context;
    struct file *file = &pass->files[index];
    struct audit audit = {.db = db, .arena = db->arena};
    *file = (struct file){.json = file->json};
    TRY(load(db, file, pass->rereads, &audit.stored));
    if (!audit.stored)
        return OK;

    struct subject subject;
    identify(&audit, pass->catalog, &subject);
    file->foreign = !subject.entity && audit.note_count == 0;
    const struct result examined = pass->survey->examine(&audit, &subject, pass->survey->context);
    if (is_outage(db, examined))
        return examined;
    refer_fault(&audit, examined);
    if (audit.note_count > 0)
        keep_notes(kept, &audit, &subject, file);
    return OK;
}

static void drop_files_without_notes(struct pass *pass)
{
    size_t kept = 0;
    for (size_t i = 0; i < pass->count; i++) {
        pass->survey->foreign += pass->files[i].foreign;
        if (pass->files[i].note_count > 0)
            pass->files[kept++] = pass->files[i];
    }
    pass->count = kept;
}

static void print_notes(struct survey *survey, const struct file *file)
{
    bool reported = false, referred = false;
    for (const struct audit_note *note = file->notes; note < file->notes + file->note_count;
         note++) {
        say(stdout, "%s: %s%s", file->title, note->needs_operator ? survey->referral : "",
            note->text);
        reported = reported || !note->needs_operator;
        referred = referred || note->needs_operator;
    }
    survey->noted++;
    survey->reported += reported;
    survey->referred += referred;
}

static RESULT examine_files(struct pass *pass, bool rereads)
{
    pass->rereads = rereads;
    const struct result outcome = crew_run(pass->crew, pass->count, examine_file, pass);
    drop_files_without_notes(pass);
    return outcome;
}

static RESULT confirm_files(struct pass *pass)
{
    TRY(examine_files(pass, false));
    for (size_t i = 0; pass->count > 0 && i < COUNT(waits_ms); i++) {
        clock_sleep_ms(waits_ms[i]);
        TRY(examine_files(pass, true));
    }
    return OK;
}

static RESULT finish_batch(struct pass *pass)
{
    const size_t size = pass->count;
    const bool confirms = pass->survey->confirms;
    const struct result outcome = confirms ? confirm_files(pass) : examine_files(pass, false);
    /* Repairs that were made before a fault are still listed; unconfirmed findings are not. */
    for (size_t i = 0; i < pass->count && !(confirms && outcome.fault); i++)
        print_notes(pass->survey, &pass->files[i]);
    TRY(outcome);
    pass->survey->items += size;
    progress_advance((int64_t)size);

    arena_reset(&pass->arena);
    pass->files = NULL;
    pass->count = pass->bytes = 0;
    return OK;
}

static RESULT add_file(struct arena *arena, const struct json *item, void *context)
{
    struct pass *pass = context;
    struct writer json = {.arena = arena};
    write_json(&json, item);
    ARENA_PUSH(&pass->arena, pass->files, pass->count) =
        (struct file){.json = arena_text(&pass->arena, json.bytes, json.length)};
    pass->bytes += json.length;
    return pass->count == BATCH_ITEMS || pass->bytes >= BATCH_BYTES ? finish_batch(pass) : OK;
}

RESULT run_survey(struct invocation *invocation, struct crew *crew, struct survey *survey)
{
    struct pass pass = {.survey = survey, .catalog = catalog_of(invocation->arena), .crew = crew};
    progress_begin(survey->label, invocation->table_size);
    struct result outcome = scan_stored(invocation->db, add_file, &pass);
    if (!outcome.fault)
        outcome = finish_batch(&pass);
    arena_release(&pass.arena);
    return outcome;
}
