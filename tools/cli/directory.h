/* A map from text to a record. A zeroed one is empty. */
#pragma once
#include "core/arena.h"

struct directory {
    struct arena arena; /* for what the records point to, too */
    void *tree;
};

/* The key's record of `size` bytes, which is zeroed when the key is new. */
void *directory_entry(struct directory *directory, const char *key, size_t size);
/* NULL if the key has none. Threads may call it together while no entry is added. */
const void *directory_find(const struct directory *directory, const char *key);
void directory_release(struct directory *directory);
