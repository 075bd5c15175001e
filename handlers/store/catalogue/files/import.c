/* Reads the whole file, and then saves each product in a transaction of its own. */
#include "core/id.h"
#include "core/writer.h"
#include "handlers/store/catalogue/chores.h"
#include "handlers/store/catalogue/faults.h"
#include "handlers/store/catalogue/files/files.h"
#include "handlers/store/catalogue/files/merging.h"
#include "handlers/store/catalogue/files/tree.h"
#include "handlers/store/catalogue/saving.h"
#include "handlers/store/catalogue/tallies.h"
#include "handlers/store/format.h"
#include <stdlib.h>
#include <string.h>

enum { BATCH_PRODUCTS = 500, MOST_FILE_MIB = 200 };

/* Ends a transaction's body without a commit. */
static const struct fault fault_withheld = {FAULT_INTERNAL, "WITHHELD", "Nothing was written"};

enum effect { REFUSED, CREATED, CHANGED, UNCHANGED };

struct task {
    const struct filed_product *filed;
    const char *productId;
    bool exists, writes;
    const struct category *category; /* NULL leaves an existing product where it is */

    /* The results. */
    enum effect effect;
    const char *detail; /* what differs, or why it was refused */
    struct bad_row *bad_rows;
    size_t bad_row_count;
    bool is_unfinished;
};

struct catalogue_import {
    struct api_import *options;
    struct sheet sheet;
    struct category_tree tree;
    struct task *tasks; /* of one batch */
};

/* Sibling categories may have one name, so a product stays in its own if that fits the file. */
static const struct category *destination(struct arena *arena, const struct category_tree *tree,
                                          const struct task *task, const struct listing *listing)
{
    if (!task->category || !listing->productId)
        return task->category;
    const bool stays = text_equal(category_trail(arena, tree, listing->categoryId),
                                  category_trail(arena, tree, task->category->categoryId));
    return stays ? NULL : task->category;
}

static RESULT save_filed(struct ddb *tx, const struct catalogue_import *import, struct task *task)
{
    struct stored_product stored = {0};
    if (task->exists)
        TRY(read_product_to_change(tx, task->productId, &stored));
    const struct merged_product merged = merge_product(tx->arena, task->filed, &stored);
    task->bad_rows = merged.bad_rows;
    task->bad_row_count = merged.bad_row_count;
    task->is_unfinished = stored.listing.unfinished.value;
    task->effect = REFUSED;
    if (merged.wanted.variants.count == 0)
        return FAIL(&fault_withheld, NULL);

    struct product_save save = {
        .stored = &stored, .wanted = merged.wanted, .caller_finishes = true};
    struct category_tally place;
    save.wanted.productId = task->productId;
    const struct category *category = destination(tx->arena, &import->tree, task, &stored.listing);
    if (category) {
        place = (struct category_tally){category->categoryId, tally_number(task->productId),
                                        .path = category->path, .name = category->name};
        save.wanted.categoryId = category->categoryId;
        save.place = &place;
    }
    TRY(save_product(tx, &save));

    task->detail = task->exists ? differences_between(tx->arena, &stored, &save.saved) : NULL;
    task->effect = task->exists ? (task->detail ? CHANGED : UNCHANGED) : CREATED;
    if (!task->writes || task->effect == UNCHANGED)
        return FAIL(&fault_withheld, NULL);
    task->is_unfinished = save.saved.listing.unfinished.value;
    return OK;
}

static RESULT save_in_transaction(struct ddb *db, const struct catalogue_import *import,
                                  struct task *task)
{
    DDB_TRANSACT(tx, db, save_filed(tx, import, task));
    return OK;
}

/* A refusal is the product's own. Any other fault ends the import. */
static RESULT import_product(struct ddb *db, struct arena *kept, size_t index, void *context)
{
    const struct catalogue_import *import = context;
    struct task *task = &import->tasks[index];
    const struct result saved = save_in_transaction(db, import, task);
    if (saved.fault && saved.fault != &fault_withheld) {
        if (saved.fault->kind == FAULT_UNAVAILABLE || saved.fault->kind == FAULT_INTERNAL)
            return saved;
        task->effect = REFUSED;
        task->detail = saved.violations ? arena_format(db->arena, "%s: %s", saved.violations->path,
                                                       saved.violations->message)
                                        : result_message(saved);
    }
    task->detail = task->detail ? arena_string(kept, task->detail) : NULL;
    if (task->bad_rows)
        task->bad_rows =
            arena_copy(kept, task->bad_rows, task->bad_row_count * sizeof *task->bad_rows);
    const bool finishes = task->is_unfinished && !import->options->is_dry_run;
    return finishes ? finish_product(db, task->productId) : OK;
}

static void report(struct catalogue_import *import, const struct task *task)
{
    struct sheet *sheet = &import->sheet;
    struct api_import *counts = import->options;
    const struct row row = {.line = task->filed->line};
    const char *handle = task->filed->values.handle, *remark = NULL;
    for (const struct bad_row *bad = task->bad_rows;
         bad && bad < task->bad_rows + task->bad_row_count; bad++)
        refuse_cell(sheet, &(struct row){.line = bad->line}, bad->column, "%s%s",
                    sheet->headings[bad->column] ? "" : "A column that the file lacks ",
                    bad->problem);

    if (task->effect == REFUSED && task->detail)
        refuse_cell(sheet, &row, UNKNOWN_COLUMN, "%s", task->detail);
    else if (task->effect == CREATED && counts->is_dry_run)
        remark = arena_format(sheet->arena, "%s would be created", handle);
    else if (task->effect == CHANGED && counts->updates)
        remark =
            arena_format(sheet->arena, "%s %s: %s", handle,
                         counts->is_dry_run ? "would be updated" : "was updated", task->detail);
    else if (task->effect == CHANGED)
        remark = arena_format(sheet->arena,
                              "%s exists with another %s, and is left as it is without --update",
                              handle, task->detail);
    if (remark)
        remark_on(sheet, row.line, remark);
    counts->created += task->effect == CREATED;
    counts->updated += task->effect == CHANGED && counts->updates;
    counts->present += task->effect == UNCHANGED || (task->effect == CHANGED && !counts->updates);
}

static RESULT find_existing(struct ddb *db, const struct filed_product *products, size_t count,
                            struct task *tasks)
{
    struct product_handle *handles = arena_zeroed(db->arena, count, sizeof *handles);
    struct ddb *together = ddb_together(db);
    for (size_t i = 0; i < count; i++) {
        tasks[i] = (struct task){.filed = &products[i]};
        const struct product_handle_read read = {.key = {products[i].values.handle},
                                                 .found = &tasks[i].exists};
        TRY(product_handle_read(together, &read, &handles[i]));
    }
    TRY(ddb_wait(together));
    for (size_t i = 0; i < count; i++)
        tasks[i].productId = tasks[i].exists ? handles[i].productId : new_id(db->arena);
    return OK;
}

/* Categories are created here, one at a time, since many products wait for the same one. */
static RESULT place_task(struct catalogue_import *import, struct task *task)
{
    static const char *const unsorted[] = {"Uncategorized"};
    const struct api_import *options = import->options;
    struct text_list names = task->filed->category;
    if (names.count == 0 && !task->exists)
        names = (struct text_list){unsorted, COUNT(unsorted)};
    task->writes = !options->is_dry_run && (!task->exists || options->updates);
    const bool is_complete =
        task->exists || (task->filed->gives.name && task->filed->variant_count > 0);
    return category_named(&import->tree, names, task->writes && is_complete, &task->category);
}

static RESULT import_batch(struct catalogue_import *import, struct ddb *db,
                           const struct filed_product *products, size_t count)
{
    struct api_tool *tool = import->sheet.tool;
    const char **lanes = (const char **)arena_zeroed(db->arena, count, sizeof *lanes);
    import->tasks = arena_zeroed(db->arena, count, sizeof *import->tasks);
    TRY(find_existing(db, products, count, import->tasks));
    for (size_t i = 0; i < count; i++) {
        struct task *task = &import->tasks[i];
        TRY(place_task(import, task));
        if (task->category)
            lanes[i] = tally_lane(db->arena, task->exists ? "" : task->category->categoryId,
                                  task->productId);
    }
    TRY(tool->run_each(tool, count, lanes, import_product, import));
    for (size_t i = 0; i < count; i++)
        report(import, &import->tasks[i]);
    return OK;
}

static RESULT read_file(struct sheet *sheet)
{
    FILE *file = sheet->tool->file;
    const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (size > (long)MOST_FILE_MIB * 1024 * 1024)
        return FAIL(&fault_invalid, arena_format(sheet->arena, "it is larger than %d MiB: split it",
                                                 MOST_FILE_MIB));
    struct arena scratch = {0};
    char *text = arena_zeroed(&scratch, size > 0 ? (size_t)size + 1 : 1, 1);
    const bool is_read = size >= 0 && fseek(file, 0, SEEK_SET) == 0 &&
                         fread(text, 1, (size_t)size, file) == (size_t)size;
    const struct result outcome = is_read ? read_sheet(sheet, text, (size_t)size)
                                          : FAIL(&fault_invalid, "it could not be read to its end");
    arena_release(&scratch);
    return outcome;
}

static int by_line(const void *left, const void *right)
{
    const struct filed_product *first = left, *second = right;
    return (first->line > second->line) - (first->line < second->line);
}

static RESULT import_products(struct catalogue_import *import)
{
    struct sheet *sheet = &import->sheet;
    struct api_tool *tool = sheet->tool;
    TRY(read_file(sheet));
    if (sheet->row_count == 0 && sheet->refusals == 0)
        return FAIL(&fault_invalid, "it has headings, but no rows below them");
    const struct filed_products products =
        sheet->dialect == SHOPIFY ? read_shopify(sheet) : read_woocommerce(sheet);
    qsort(products.items, products.count, sizeof *products.items, by_line);
    /* A refused row may be any product's, and what it holds must not count as taken out. */
    for (size_t i = 0; i < products.count; i++)
        products.items[i].is_whole = products.items[i].gives.name && sheet->refusals == 0;

    if (!import->options->is_dry_run)
        TRY(mark_new_table(tool->db));
    TRY(require_current_format(tool->db));
    TRY(read_category_tree(tool->db, &import->tree));
    for (size_t done = 0; done < products.count; done += BATCH_PRODUCTS) {
        const size_t left = products.count - done;
        tool->progress(done, products.count);
        TRY(import_batch(import, tool->db, products.items + done,
                         left < BATCH_PRODUCTS ? left : BATCH_PRODUCTS));
    }
    return OK;
}

static RESULT import_catalogue(struct api_tool *tool, struct api_import *options)
{
    struct catalogue_import import = {.options = options,
                                      .sheet = {.tool = tool, .arena = tool->db->arena}};
    const struct result outcome = import_products(&import);
    release_category_tree(&import.tree);
    return outcome;
}

const struct api_file_format catalogue_files = {
    .about = "Shopify's CSV, with the columns Handle and Title, and WooCommerce's, with Name and "
             "Regular price",
    .recognises = has_catalogue_headings,
    .import = import_catalogue,
};
