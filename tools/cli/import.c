/* Tells what kind of file it is given, and hands it to the importer of that kind. */
#include "api/upkeep.h"
#include "core/text.h"
#include "tools/cli/import_lines.h"
#include "tools/cli/terminal.h"
#include "tools/cli/tool.h"

enum { BEGINNING_BYTES = 64 * 1024 };

struct file_import {
    struct lines lines;
    const struct api_file_format *format; /* NULL for JSON Lines */
    struct api_import import;
};

static RESULT unreadable(struct arena *arena, const struct lines *lines, const char *cause)
{
    return FAIL(&fault_misconfigured,
                arena_format(arena, "Cannot read %s: %s", lines->name, cause));
}

/* An empty file is more likely a download or a pipe that failed than a wish to import nothing. */
static RESULT refuse_empty(struct arena *arena, struct lines *lines)
{
    const bool has_text = lines_next(lines, &(struct line){0});
    TRY(lines_rewind(arena, lines));
    return has_text ? OK : unreadable(arena, lines, "it is empty");
}

static RESULT choose_format(struct arena *arena, struct file_import *file)
{
    char *beginning = arena_zeroed(arena, BEGINNING_BYTES + 1, 1);
    beginning[fread(beginning, 1, BEGINNING_BYTES, file->lines.file)] = '\0';
    TRY(lines_rewind(arena, &file->lines));
    if (text_starts_with(beginning, "PK\3\4") || text_starts_with(beginning, "\xD0\xCF\x11\xE0"))
        return unreadable(arena, &file->lines, "it is a workbook or an archive. Save it as CSV");

    const char *others = "";
    for (const struct upkeep *const *upkeep = application_upkeep; *upkeep; upkeep++) {
        const struct api_file_format *format = (*upkeep)->files;
        if (format && format->recognises(arena, beginning)) {
            file->format = format;
            return OK;
        }
        if (format)
            others =
                arena_format(arena, "%s. This application also imports %s", others, format->about);
    }
    const struct result checked = lines_require_json(arena, &file->lines);
    return checked.fault
               ? FAIL(checked.fault, arena_format(arena, "%s%s", result_message(checked), others))
               : OK;
}

static RESULT run_importer(struct api_tool *tool, void *context)
{
    struct file_import *file = context;
    if (!file->format)
        return import_lines(tool, &file->lines, &file->import);
    tool->file = file->lines.file;
    const struct result outcome = file->format->import(tool, &file->import);
    return outcome.fault == &fault_invalid
               ? unreadable(tool->db->arena, &file->lines, result_message(outcome))
               : outcome;
}

static RESULT open_and_import(struct invocation *invocation, struct file_import *file)
{
    TRY(lines_open_text(invocation->arena, invocation->operand, &file->lines));
    TRY(refuse_empty(invocation->arena, &file->lines));
    TRY(choose_format(invocation->arena, file));
    return with_tool(invocation, file->lines.name, run_importer, file);
}

static RESULT import_file(struct invocation *invocation)
{
    struct file_import file = {.import = {.updates = option_given(invocation, "update"),
                                          .is_dry_run = option_given(invocation, "dry-run")}};
    const struct result outcome = open_and_import(invocation, &file);
    lines_close(&file.lines);
    TRY(outcome);

    const struct api_import *import = &file.import;
    say(stdout, "%zu created, %s%zu already there, %zu refused.%s", import->created,
        import->updates ? arena_format(invocation->arena, "%zu updated, ", import->updated) : "",
        import->present, invocation->problems,
        import->is_dry_run ? " This was a dry run: nothing was written." : "");
    return OK;
}

const struct command import_command = {
    .name = "import",
    .operand = "FILE",
    .summary = "Create or update items from JSON Lines or a shop's CSV",
    .help =
        "In JSON Lines, each line is the body of a POST with a \"type\" beside its fields;\n"
        "`daintree describe` lists the types. The store also takes Shopify's and WooCommerce's\n"
        "CSV, with prices in STORE_CURRENCY. FILE may be - for standard input.\n"
        "Bad lines are named and the others are imported. A second run doubles nothing.\n",
    .need = NEEDS_TABLE,
    .takes_jobs = true,
    .options = {{"update", NULL, "Change the items that exist, instead of leaving them"},
                {"dry-run", NULL, "Show what would change, and write nothing"}},
    .run = import_file,
};
