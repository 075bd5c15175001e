/* The command line. */
#pragma once
#include "tools/cli/command.h"

/* Reads what follows the command's name, which is arguments[0]. --table, --endpoint and --region
 * go into the environment, where the library reads them. */
RESULT read_options(const struct command *command, int count, char **arguments,
                    struct invocation *invocation, bool *wants_help);
void print_help(const struct command *command);
