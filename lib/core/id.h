/* Identifiers. */
#pragma once
#include "core/arena.h"

/* Cryptographically secure. */
void random_bytes(void *bytes, size_t size);
/* 26 letters and digits (a ULID): later ids sort later, within one process strictly so. */
const char *new_id(struct arena *arena);
