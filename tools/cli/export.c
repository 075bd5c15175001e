#include "core/text.h"
#include "tools/cli/command.h"
#include "tools/cli/stored.h"
#include "tools/cli/terminal.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct export
{
    struct invocation *invocation;
    const char *name;
    FILE *out;
    size_t count;
};

static RESULT unwritable(const struct export *export)
{
    return FAIL(&fault_misconfigured, arena_format(export->invocation->arena, "Cannot write %s: %s",
                                                   export->name, strerror(errno)));
}

static RESULT write_item(struct arena *arena, const struct json *item, void *context)
{
    struct export *export = context;
    struct writer line = {.arena = arena};
    write_raw(&line, "{\"Item\":");
    write_json(&line, item);
    write_raw(&line, "}\n");
    export->count++;
    progress_advance(1);
    return fputs(writer_text(&line), export->out) == EOF ? unwritable(export) : OK;
}

static RESULT write_table(struct export *export)
{
    if (!isatty(fileno(export->out)))
        progress_begin("Exporting", export->invocation->table_size);
    TRY(scan_stored(export->invocation->db, write_item, export));
    return fflush(export->out) == 0 ? OK : unwritable(export);
}

/* Only a whole export takes the file's name, so none is ever mistaken for one or lost to one. */
static RESULT write_file(struct export *export)
{
    char *partial = arena_format(export->invocation->arena, "%s.partial-XXXXXX", export->name);
    const int descriptor = mkstemp(partial);
    export->out = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (!export->out)
        return unwritable(export);
    struct result outcome = write_table(export);
    if (!outcome.fault && (fsync(descriptor) != 0 || rename(partial, export->name) != 0))
        outcome = unwritable(export);
    (void)fclose(export->out);
    if (outcome.fault)
        unlink(partial);
    return outcome;
}

/* A pipe, a device or a link must be written to, not replaced. */
static RESULT write_in_place(struct export *export)
{
    export->out = fopen(export->name, "we");
    if (!export->out)
        return unwritable(export);
    const struct result outcome = write_table(export);
    (void)fclose(export->out);
    return outcome;
}

static RESULT export_table(struct invocation *invocation)
{
    struct export export = {invocation, invocation->operand, stdout, 0};
    struct stat about;
    if (!export.name || text_equal(export.name, "-")) {
        export.name = "standard output";
        TRY(write_table(&export));
    } else if (lstat(export.name, &about) == 0 && !S_ISREG(about.st_mode)) {
        TRY(write_in_place(&export));
    } else {
        TRY(write_file(&export));
    }
    say(stderr,
        "Exported %zu item%s. This is no snapshot: of a write made meanwhile it may hold all, "
        "part or nothing.",
        export.count, plural(export.count));
    return OK;
}

const struct command export_command = {
    .name = "export",
    .operand = "[FILE]",
    .summary = "Write every item as a line of DynamoDB JSON",
    .help = "Writes to standard output, or to FILE, which is replaced once the export is whole.\n"
            "An export is no snapshot: stop the writers first, or export a table restored from\n"
            "point-in-time recovery.\n",
    .need = NEEDS_TABLE,
    .run = export_table,
};
