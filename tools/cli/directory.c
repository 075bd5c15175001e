#include "tools/cli/directory.h"
#include <search.h>
#include <stdlib.h>
#include <string.h>

struct listing {
    const char *key;
    void *record;
};

static int compare_entries(const void *left, const void *right)
{
    return strcmp(((const struct listing *)left)->key, ((const struct listing *)right)->key);
}

const void *directory_find(const struct directory *directory, const char *key)
{
    const struct listing *const *found = (const struct listing *const *)tfind(
        &(struct listing){.key = key}, &directory->tree, compare_entries);
    return found ? (*found)->record : NULL;
}

void *directory_entry(struct directory *directory, const char *key, size_t size)
{
    const void *known = directory_find(directory, key);
    if (known)
        return (void *)known;
    struct listing *entry = ARENA_NEW(&directory->arena, struct listing);
    entry->key = arena_text(&directory->arena, key, strlen(key));
    entry->record = arena_zeroed(&directory->arena, 1, size);
    if (!tsearch(entry, &directory->tree, compare_entries))
        abort();
    return entry->record;
}

static void leave_to_arena(void *entry)
{
    (void)entry;
}

void directory_release(struct directory *directory)
{
    tdestroy(directory->tree, leave_to_arena);
    arena_release(&directory->arena);
    *directory = (struct directory){0};
}
