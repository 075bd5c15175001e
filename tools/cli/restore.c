/* Reads the file three times, to check it, to compare the table with it and to write it, and so
 * holds no more than one batch. */
#include "ddb/read.h"
#include "tools/cli/canonical.h"
#include "tools/cli/command.h"
#include "tools/cli/connection.h"
#include "tools/cli/item_line.h"
#include "tools/cli/stored.h"
#include "tools/cli/terminal.h"

/* 16 calls of 25 items go out together. */
enum { BATCH_ITEMS = 400, BATCH_BYTES = 4 * 1024 * 1024 };

struct restore {
    struct invocation *invocation;
    struct lines lines;
    struct arena scratch;
    struct ddb db; /* on `scratch` */
    size_t in_file, in_table, matched;

    const struct json *items[BATCH_ITEMS];
    size_t numbers[BATCH_ITEMS], count;
};

static RESULT check_file(struct restore *restore)
{
    for (struct line line; lines_next(&restore->lines, &line); arena_reset(&restore->scratch)) {
        const struct json *item;
        const struct result read =
            read_item_line(&restore->scratch, restore->db.table, &line, &item);
        restore->in_file++;
        restore->invocation->problems += read.fault != NULL;
        if (read.fault)
            say(stderr, "%s: line %zu: %s", restore->lines.name, line.number, result_message(read));
    }
    TRY(lines_rewind(&restore->scratch, &restore->lines));
    return restore->invocation->problems
               ? FAIL(&fault_refused, "The file has bad lines, so nothing was written")
               : OK;
}

static RESULT read_batch(struct restore *restore)
{
    arena_reset(&restore->scratch);
    restore->count = 0;
    struct line line;
    for (size_t bytes = 0;
         restore->count < BATCH_ITEMS && bytes < BATCH_BYTES && lines_next(&restore->lines, &line);
         bytes += line.length) {
        restore->numbers[restore->count] = line.number;
        TRY(read_item_line(&restore->scratch, restore->db.table, &line,
                           &restore->items[restore->count++]));
    }
    return OK;
}

static RESULT each_batch(struct restore *restore, const char *label,
                         struct result (*handle)(struct restore *restore))
{
    progress_begin(label, (int64_t)restore->in_file);
    for (;;) {
        TRY(read_batch(restore));
        if (restore->count == 0)
            return lines_rewind(&restore->scratch, &restore->lines);
        TRY(handle(restore));
        progress_advance((int64_t)restore->count);
    }
}

static RESULT refuse_other_data(struct restore *restore, const char *cause)
{
    return FAIL(&fault_refused,
                arena_format(&restore->scratch,
                             "The table holds other data, so nothing was written: %s. Restore into "
                             "a new table",
                             cause));
}

static RESULT compare_batch(struct restore *restore)
{
    struct arena *arena = &restore->scratch;
    const struct json *stored[BATCH_ITEMS];
    TRY(ddb_batch_get_stored(&restore->db, restore->items, restore->count, stored));
    for (size_t i = 0; i < restore->count; i++) {
        if (stored[i] && !same_json(arena, stored[i], restore->items[i]))
            return refuse_other_data(restore, arena_format(arena, "%s differs from line %zu",
                                                           key_text(&restore->db, stored[i]),
                                                           restore->numbers[i]));
        restore->matched += stored[i] != NULL;
    }
    return OK;
}

/* An interrupted restore leaves a part of the file, and nothing else. */
static RESULT require_part_of_file(struct restore *restore)
{
    TRY(count_items(&restore->db, &restore->in_table));
    if (restore->in_table > 0 && restore->in_table <= restore->in_file)
        TRY(each_batch(restore, "Comparing", compare_batch));
    return restore->matched < restore->in_table
               ? refuse_other_data(restore, "it has items that the file lacks")
               : OK;
}

static RESULT write_batch(struct restore *restore)
{
    struct ddb_batch *batch = ddb_batch(&restore->db);
    for (size_t i = 0; i < restore->count; i++)
        TRY(ddb_batch_put_stored(batch, restore->items[i]));
    struct ddb_unwritten unwritten = {0};
    const struct result sent = ddb_batch_send(batch, &unwritten);
    if (unwritten.count > 0)
        say(stderr, "%s: line %zu is the first that may be missing. A restore can be repeated.",
            restore->lines.name, restore->numbers[unwritten.positions[0]]);
    return sent;
}

static RESULT restore_all(struct restore *restore)
{
    TRY(lines_open(restore->invocation->arena, restore->invocation->operand, &restore->lines));
    TRY(check_file(restore));
    if (restore->in_file == 0)
        say(stderr, "%s is empty: so was the table, or the export failed.", restore->lines.name);
    TRY(require_part_of_file(restore));
    TRY(each_batch(restore, "Restoring", write_batch));
    TRY(count_items(&restore->db, &restore->in_table));
    say(stdout, "Restored %zu item%s.", restore->in_file, plural(restore->in_file));
    if (restore->in_table != restore->in_file)
        say(stderr,
            "The table holds %zu: lines repeat a key, items have expired, or others are writing.",
            restore->in_table);
    return OK;
}

static RESULT restore_table(struct invocation *invocation)
{
    struct restore restore = {.invocation = invocation, .db = *invocation->db};
    restore.db.arena = &restore.scratch;
    const struct result outcome = kept_in(invocation->arena, restore_all(&restore));
    lines_close(&restore.lines);
    arena_release(&restore.scratch);
    return outcome;
}

const struct command restore_command = {
    .name = "restore",
    .operand = "FILE",
    .summary = "Load an export into an empty table",
    .help = "FILE may be - for standard input. Nothing is written if a line is bad, or if the\n"
            "table holds anything that is not exactly in the file. An interrupted restore can be\n"
            "repeated.\n",
    .need = NEEDS_TABLE,
    .run = restore_table,
};
