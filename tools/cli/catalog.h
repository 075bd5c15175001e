/* All that the application's features declare, in flat lists. */
#pragma once
#include "api/route.h"
#include "api/upkeep.h"

struct catalog {
    const struct ddb_type **entities; /* each once; the library's own come last */
    size_t entity_count;
    struct upkeep_rule *rules;
    size_t rule_count;
};

const struct catalog *catalog_of(struct arena *arena);
/* By its stored name; NULL if there is none. */
const struct ddb_type *entity_named(const struct catalog *catalog, const char *name);
/* NULL unless the rule names a route that an import can use. */
const struct api_route *import_route(const struct upkeep_rule *rule);
