/* What accounts add to `daintree check` and `daintree migrate`. */
#pragma once
#include "api/upkeep.h"

extern const struct upkeep accounts_upkeep;
