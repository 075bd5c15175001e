#include "tools/cli/options.h"
#include "core/text.h"
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

enum { TABLE_OPTION = 256, ENDPOINT_OPTION, REGION_OPTION, JOBS_OPTION, APPLY_OPTION };

static const struct option options[] = {
    {"table", required_argument, NULL, TABLE_OPTION},
    {"endpoint", required_argument, NULL, ENDPOINT_OPTION},
    {"region", required_argument, NULL, REGION_OPTION},
    {"jobs", required_argument, NULL, JOBS_OPTION},
    {"apply", no_argument, NULL, APPLY_OPTION},
    {"help", no_argument, NULL, 'h'},
    {0},
};

#define USAGE(arena, ...) FAIL(&fault_usage, arena_format(arena, __VA_ARGS__))

/* An empty value would count as unset: `--endpoint "$TYPO"` must not mean AWS. */
static RESULT set_variable(struct arena *arena, const char *option, const char *variable)
{
    const char *value = trimmed(arena, optarg);
    if (!*value)
        return USAGE(arena, "--%s needs a value", option);
    return setenv(variable, value, 1) == 0 ? OK : FAIL(&fault_internal, "Out of memory");
}

static RESULT set_jobs(struct invocation *invocation)
{
    int64_t jobs;
    if (!text_to_integer(optarg, &jobs) || jobs < 1 || jobs > MAX_JOBS)
        return USAGE(invocation->arena, "--jobs takes a number from 1 to %d", MAX_JOBS);
    invocation->jobs = (int)jobs;
    return OK;
}

static RESULT take_option(const struct command *command, int option, const char *spelling,
                          struct invocation *invocation)
{
    struct arena *arena = invocation->arena;
    switch (option) {
    case TABLE_OPTION:
        return set_variable(arena, "table", "MAIN_TABLE_NAME");
    case ENDPOINT_OPTION:
        return set_variable(arena, "endpoint", "DYNAMODB_ENDPOINT");
    case REGION_OPTION:
        return set_variable(arena, "region", "AWS_REGION");
    case JOBS_OPTION:
        return command->takes_jobs ? set_jobs(invocation)
                                   : USAGE(arena, "%s has no option --jobs", command->name);
    case APPLY_OPTION:
        invocation->apply = true;
        return command->takes_apply ? OK : USAGE(arena, "%s has no option --apply", command->name);
    case ':':
        return USAGE(arena, "%s needs a value", spelling);
    default:
        return USAGE(arena, "%s has no option %s", command->name, spelling);
    }
}

RESULT read_options(const struct command *command, int count, char **arguments,
                    struct invocation *invocation, bool *wants_help)
{
    for (int option; (option = getopt_long(count, arguments, ":h", options, NULL)) != -1;) {
        *wants_help = option == 'h';
        if (*wants_help)
            return OK;
        const bool is_letter = option == '?' && optopt > 0 && optopt < TABLE_OPTION;
        const char letter[] = {'-', (char)optopt, '\0'};
        TRY(take_option(command, option, is_letter ? letter : arguments[optind - 1], invocation));
    }
    if (command->operand && optind < count)
        invocation->operand = arguments[optind++];
    if (optind < count)
        return USAGE(invocation->arena, "Unexpected argument: %s", arguments[optind]);
    if (command->operand && command->operand[0] != '[' && !invocation->operand)
        return USAGE(invocation->arena, "%s needs a %s", command->name, command->operand);
    return OK;
}

void print_help(const struct command *command)
{
    printf("Usage: daintree %s [OPTIONS]%s%s\n\n%s.\n\n%s\nOptions:\n", command->name,
           command->operand ? " " : "", command->operand ? command->operand : "", command->summary,
           command->help);
    if (command->takes_apply)
        puts("  --apply          Make the changes");
    if (command->takes_jobs)
        printf("  --jobs N         Items in flight at once (default %d)\n", DEFAULT_JOBS);
    if (command->need != NEEDS_NO_TABLE)
        puts("  --table NAME     The table (default $MAIN_TABLE_NAME)\n"
             "  --endpoint URL   DynamoDB's address (default $DYNAMODB_ENDPOINT, else AWS's)\n"
             "  --region NAME    The region (default $AWS_REGION)");
    puts("  -h, --help       Show this text");
}
