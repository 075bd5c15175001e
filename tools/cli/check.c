#include "tools/cli/claims.h"
#include "tools/cli/survey.h"
#include "tools/cli/terminal.h"

static RESULT check_claims(struct audit *audit, const struct subject *subject)
{
    DDB_EACH_FIELD (field, subject->entity) {
        struct standing standing;
        TRY(read_standing(audit, subject, field, &standing));
        if (standing.misspelt)
            audit_report(audit, "%s is not in its normal spelling", field->name);
        if (standing.state == CLAIM_OTHERS)
            audit_report(audit, "%s is claimed by another item", field->name);
        else if (standing.value && !standing.misspelt && standing.state == CLAIM_VACANT)
            audit_report(audit, "%s has no claim", field->name);
    }
    return OK;
}

static RESULT check_item(struct audit *audit, struct subject *subject, void *context)
{
    const struct catalog *catalog = context;
    if (!subject->record)
        return OK;
    report_drift(audit, subject);
    refer_violations(audit, subject);
    if (subject->entity == unique_value_type())
        TRY(refer_stray_claim(audit, catalog, subject));
    TRY(check_claims(audit, subject));
    for (size_t i = 0; i < catalog->rule_count; i++)
        if (catalog->rules[i].check && catalog->rules[i].entity() == subject->entity)
            TRY(catalog->rules[i].check(audit, subject->record));
    return OK;
}

static RESULT check_table(struct crew *crew, void *context)
{
    struct invocation *invocation = context;
    struct survey survey = {.label = "Checking",
                            .examine = check_item,
                            .context = (void *)catalog_of(invocation->arena),
                            .confirms = true,
                            .referral = ""};
    TRY(run_survey(invocation, crew, &survey));
    if (survey.foreign > 0)
        say(stderr, "Passed over %zu item%s of entities that this application does not declare.",
            survey.foreign, plural(survey.foreign));
    say(stderr, "Checked %zu item%s: %zu with problems.", survey.items - survey.foreign,
        plural(survey.items - survey.foreign), survey.noted);
    invocation->problems = survey.noted;
    return OK;
}

static RESULT check(struct invocation *invocation)
{
    TRY(api_configure(&application));
    return with_crew(invocation, check_table, invocation);
}

const struct command check_command = {
    .name = "check",
    .summary = "Report every broken invariant in the table",
    .help = "Reads every item and writes nothing. Each problem is a line on standard output, and\n"
            "the exit status is 1 if there is any. An item with a problem is read twice more over\n"
            "half a second, so that a write in progress is not reported.\n",
    .need = NEEDS_TABLE,
    .takes_jobs = true,
    .run = check,
};
