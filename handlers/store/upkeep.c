#include "handlers/store/upkeep.h"

API_DEFINE_UPKEEP(store_upkeep, STORE_UPKEEP);
