/* What every command of `daintree` is given, and how it ends. */
#pragma once
#include "api/route.h"

enum {
    EXIT_PROBLEMS = 1, /* it ran to the end, and found bad lines, items or declarations */
    EXIT_USAGE = 2,
    EXIT_STOPPED = 3, /* a setting, a file or DynamoDB kept it from finishing */
};

enum { DEFAULT_JOBS = 8, MAX_JOBS = 64 };

struct invocation {
    struct arena *arena;
    struct ddb *db; /* NULL for a command that needs no table */
    const char *operand;
    bool apply;
    int jobs;
    int64_t table_size; /* DynamoDB's estimate, which is hours old */

    size_t problems; /* the command counts them here */
};

enum table_need { NEEDS_NO_TABLE, NEEDS_TABLE_NAME, NEEDS_TABLE };

struct command {
    const char *name;
    const char *operand; /* "FILE", "[FILE]" if it may be left out, or NULL */
    const char *summary, *help;
    enum table_need need;
    bool takes_jobs, takes_apply;
    struct result (*run)(struct invocation *invocation);
};

extern const struct command check_command, create_table_command, describe_command, export_command,
    import_command, migrate_command, restore_command, verify_command;

/* These end in EXIT_USAGE and EXIT_PROBLEMS; any other fault in EXIT_STOPPED. */
extern const struct fault fault_usage, fault_refused;
