/* Defaults, transforms and validation: the one way in for requests, puts and updates alike. */
#pragma once
#include "schema/type.h"

/* A place within a record, as a chain on the stack. NULL is the record itself. */
struct ddb_path {
    const struct ddb_path *parent;
    const char *name; /* NULL for a list's element */
    size_t index;
};

/* Collects violations. Start with (struct ddb_report){.arena = arena}. */
struct ddb_report {
    struct arena *arena;
    struct violation *first, *last;
    size_t count;
};
enum { DDB_MAX_VIOLATIONS = 100 };

/* Keeps the first message for each path. */
void ddb_violate(struct ddb_report *report, const struct ddb_path *path, const char *message);
/* OK, or fault_invalid with every violation. */
RESULT ddb_verdict(const struct ddb_report *report);
RESULT ddb_invalid(struct arena *arena, const char *path, const char *message);

/* Transforms and checks a value and all within it, and fills its maps' defaults. Only `value`
 * itself is written to: whatever it points to is copied first. */
void ddb_admit(struct ddb_report *report, const struct ddb_type *type,
               const struct ddb_rules *rules, void *value, const struct ddb_path *path);
/* The value's own rules alone, for one whose fields or elements are admitted already. */
void ddb_admit_shallow(struct ddb_report *report, const struct ddb_type *type,
                       const struct ddb_rules *rules, void *value, const struct ddb_path *path);
/* As ddb_admit for a collection's elements, without the rules of the whole. */
void ddb_admit_elements(struct ddb_report *report, const struct ddb_type *type,
                        const struct ddb_rules *rules, struct ddb_array *array,
                        const struct ddb_path *path);
/* Admits each field of a new record or map, giving the omitted ones their defaults. */
void ddb_admit_fields(struct ddb_report *report, const struct ddb_type *type, void *record,
                      const struct ddb_path *path);
/* Admits only what differs from `before`, so that old data never blocks an unrelated change. */
void ddb_admit_differences(struct ddb_report *report, const struct ddb_type *type,
                           const void *before, void *after, const struct ddb_path *path);

/* Whether the rules can refuse or alter a well-formed value, its elements aside. */
bool ddb_has_rules(const struct ddb_type *type, const struct ddb_rules *rules);
/* The value as a write would store it, for keys and tests. Nothing is checked. */
const void *ddb_transformed(struct arena *arena, const struct ddb_type *type,
                            const struct ddb_rules *rules, const void *value);
