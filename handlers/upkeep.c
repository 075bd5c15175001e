/* What the features add to the `daintree` command. */
#include "handlers/accounts/upkeep.h"
#include "handlers/store/upkeep.h"

const struct upkeep *const application_upkeep[] = {&accounts_upkeep, &store_upkeep, NULL};
