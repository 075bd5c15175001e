/* Two passes. The first puts each item into its declared form, and learns who wants each value that
 * is unclaimed. Only then can the second give out claims without picking a winner, and can the
 * features' repairs find items by entity and index. */
#include "core/clock.h"
#include "ddb/claim.h"
#include "schema/admit.h"
#include "tools/cli/claims.h"
#include "tools/cli/directory.h"
#include "tools/cli/survey.h"
#include "tools/cli/terminal.h"
#include <pthread.h>

enum { INDEX_LAG_MS = 500 };

/* Ends a transaction's body without a commit. */
static const struct fault fault_withheld = {FAULT_INTERNAL, "WITHHELD", "Nothing was written"};

struct migration {
    struct invocation *invocation;
    const struct catalog *catalog;
    /* Notes the changes, edits the record, and stages any writes to other items. */
    struct result (*repair)(struct audit *audit, const struct subject *subject,
                            struct migration *migration);
    pthread_mutex_t lock;
    struct directory suitors; /* how many items want each vacant claim */
};

static RESULT repair_form(struct audit *audit, const struct subject *subject,
                          struct migration *migration)
{
    (void)migration;
    fill_defaults(audit, subject);
    report_drift(audit, subject);
    return OK;
}

static RESULT count_suitors(struct audit *audit, const struct subject *subject,
                            struct migration *migration)
{
    DDB_EACH_FIELD (field, subject->entity) {
        struct standing standing;
        TRY(read_standing(audit, subject, field, &standing));
        if (!standing.value || standing.state != CLAIM_VACANT)
            continue;
        pthread_mutex_lock(&migration->lock);
        ++*(size_t *)directory_entry(&migration->suitors, standing.key.partition, sizeof(size_t));
        pthread_mutex_unlock(&migration->lock);
    }
    return OK;
}

/* Refers the field, if it may not have its claim. */
static bool is_contested(struct audit *audit, const struct migration *migration,
                         const struct ddb_field *field, const struct standing *standing)
{
    const size_t *suitors = directory_find(&migration->suitors, standing->key.partition);
    const size_t notes = audit->note_count;
    if (standing->state == CLAIM_OTHERS)
        audit_refer(audit, "%s collides: another item holds %s", field->name,
                    standing->key.partition);
    else if (standing->state == CLAIM_VACANT && !suitors)
        audit_refer(audit, "%s was written during this run; run it again", field->name);
    else if (standing->state == CLAIM_VACANT && *suitors > 1)
        audit_refer(audit, "%s collides: %zu items want %s", field->name, *suitors,
                    standing->key.partition);
    return audit->note_count > notes;
}

static void respell(struct audit *audit, const struct subject *subject,
                    const struct ddb_field *field, const char *value)
{
    struct ddb_report report = {.arena = audit->arena};
    ddb_admit(&report, field->type(), field->rules, (void *)&value,
              &(struct ddb_path){.name = field->name});
    refer_fault(audit, ddb_verdict(&report));
    if (report.count > 0)
        return;
    ddb_assign(audit->arena, field, subject->record, (const void *)&value);
    audit_report(audit, "%s takes its normal spelling, and that claim", field->name);
}

/* The save moves a claim whose spelling changes. Those that are merely missing are taken here,
 * so that a collision in one field holds up no other. */
static RESULT repair_claims(struct audit *audit, const struct subject *subject,
                            const struct migration *migration)
{
    const struct ddb_type *entity = subject->entity;
    const void *key = ddb_key_of_record(audit->arena, entity, subject->record);
    void *unclaimed = ddb_record_of_key(audit->arena, entity, key);
    DDB_EACH_FIELD (field, entity) {
        struct standing standing;
        TRY(read_standing(audit, subject, field, &standing));
        if (!standing.value || is_contested(audit, migration, field, &standing))
            continue;
        if (standing.misspelt) {
            respell(audit, subject, field, standing.value);
        } else if (standing.state == CLAIM_VACANT) {
            ddb_assign(audit->arena, field, unclaimed, (const void *)&standing.value);
            audit_report(audit, "%s takes its claim", field->name);
        }
    }
    return ddb_stage_claims(audit->db, entity, NULL, unclaimed, false);
}

static RESULT repair_relations(struct audit *audit, const struct subject *subject,
                               struct migration *migration)
{
    const struct catalog *catalog = migration->catalog;
    if (subject->entity == unique_value_type())
        TRY(refer_stray_claim(audit, catalog, subject));
    TRY(repair_claims(audit, subject, migration));
    for (size_t i = 0; i < catalog->rule_count; i++)
        if (catalog->rules[i].repair && catalog->rules[i].entity() == subject->entity)
            TRY(catalog->rules[i].repair(audit, subject->record));
    return OK;
}

static bool notes_a_change(const struct audit *audit)
{
    for (size_t i = 0; i < audit->note_count; i++)
        if (!audit->notes[i].needs_operator)
            return true;
    return false;
}

/* A transaction's body. A rehearsal takes the item as the scan saw it, which saves a read. */
static RESULT try_repair(struct ddb *tx, struct audit *audit, const struct ddb_key *key,
                         struct migration *migration, bool rehearsal)
{
    *audit = (struct audit){.db = tx, .arena = tx->arena, .stored = audit->stored};
    if (rehearsal)
        ddb_remember(tx, key, audit->stored);
    else
        TRY(ddb_fetch(tx, key, &audit->stored));
    struct subject subject = {0};
    if (audit->stored)
        identify(audit, migration->catalog, &subject);
    if (subject.record)
        TRY(migration->repair(audit, &subject, migration));
    if (!notes_a_change(audit))
        return FAIL(&fault_withheld, NULL);

    TRY(ddb_write(tx, &(struct ddb_write){.action = DDB_SAVE,
                                          .type = subject.entity,
                                          .item = subject.record,
                                          .guard = {.unchanged = true},
                                          .keep_version = true}));
    return migration->invocation->apply && !rehearsal ? OK : FAIL(&fault_withheld, NULL);
}

static RESULT transact(struct ddb *db, struct audit *audit, const struct ddb_key *key,
                       struct migration *migration, bool rehearsal)
{
    DDB_TRANSACT(tx, db, try_repair(tx, audit, key, migration, rehearsal));
    return OK;
}

static RESULT repair_item(struct audit *audit, const struct subject *subject,
                          struct migration *migration)
{
    struct audit attempt = *audit;
    struct result outcome = transact(audit->db, &attempt, &subject->key, migration, true);
    if (attempt.note_count > 0 || outcome.fault != &fault_withheld)
        outcome = transact(audit->db, &attempt, &subject->key, migration, false);
    if (outcome.fault && outcome.fault != &fault_withheld)
        return outcome;
    audit->notes = attempt.notes;
    audit->note_count = attempt.note_count;
    return OK;
}

static RESULT first_pass(struct audit *audit, struct subject *subject, void *migration)
{
    if (!subject->record)
        return OK;
    TRY(count_suitors(audit, subject, migration));
    return repair_item(audit, subject, migration);
}

static RESULT second_pass(struct audit *audit, struct subject *subject, void *migration)
{
    audit->note_count = 0; /* the first pass has said what cannot be read */
    return subject->record ? repair_item(audit, subject, migration) : OK;
}

static void summarise(struct invocation *invocation, const struct survey *first,
                      const struct survey *second)
{
    const size_t changes = first->reported + second->reported;
    invocation->problems = first->referred + second->referred;
    say(stderr, "Read %zu item%s: %zu repair%s %s, %zu left for you.", first->items,
        plural(first->items), changes, plural(changes), invocation->apply ? "made" : "due",
        invocation->problems);
    if (!invocation->apply)
        say(stderr, "This was a dry run%s.", changes ? ": add --apply to make the repairs" : "");
}

static RESULT migrate_table(struct crew *crew, void *context)
{
    struct migration *migration = context;
    struct invocation *invocation = migration->invocation;
    struct survey first = {.label = "Pass 1 of 2",
                           .examine = first_pass,
                           .context = migration,
                           .referral = "LEFT FOR YOU: "};
    struct survey second = first;
    second.label = "Pass 2 of 2";
    second.examine = second_pass;

    migration->repair = repair_form;
    TRY(run_survey(invocation, crew, &first));
    if (invocation->apply && first.reported > 0)
        clock_sleep_ms(INDEX_LAG_MS);
    invocation->table_size = (int64_t)first.items;
    migration->repair = repair_relations;
    TRY(run_survey(invocation, crew, &second));
    summarise(invocation, &first, &second);
    return OK;
}

static RESULT migrate(struct invocation *invocation)
{
    TRY(api_configure(&application));
    struct migration migration = {.invocation = invocation,
                                  .catalog = catalog_of(invocation->arena),
                                  .lock = PTHREAD_MUTEX_INITIALIZER};
    const struct result outcome = with_crew(invocation, migrate_table, &migration);
    directory_release(&migration.suitors);
    return outcome;
}

const struct command migrate_command = {
    .name = "migrate",
    .summary = "Bring items up to date with the declarations",
    .help = "Adds missing entity names, defaults, index keys, claims and counts, and gives unique\n"
            "values their normal spelling. Without --apply it only lists the repairs.\n"
            "Each is one guarded transaction, so it is safe beside live traffic, and a second run\n"
            "takes up where one stopped. A collision is listed and never decided; the exit status\n"
            "is then 1.\n",
    .need = NEEDS_TABLE,
    .takes_jobs = true,
    .takes_apply = true,
    .run = migrate,
};
