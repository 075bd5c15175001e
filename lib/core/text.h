/* Terminated UTF-8 text. The transforms return their argument when nothing changes. */
#pragma once
#include "core/arena.h"
#include <stdbool.h>
#include <stdint.h>

/* NULL equals only NULL. */
bool text_equal(const char *left, const char *right);
bool text_starts_with(const char *text, const char *prefix);
bool text_is_utf8(const char *text, size_t length);
/* In code points. */
size_t text_length(const char *text);
/* Digits with an optional minus sign, and nothing else. */
bool text_to_integer(const char *text, int64_t *value);

/* Without Unicode white space, or a BOM, at either end. */
const char *trimmed(struct arena *arena, const char *text);
/* Trimmed, NFC and lower case: the one spelling of an email, username or domain. */
const char *lowercase(struct arena *arena, const char *text);
/* For search: without case or accents (I, İ and ı all become i), and with single spaces. */
const char *folded(struct arena *arena, const char *text);

/* An environment variable, or NULL if it is unset or empty. */
const char *environment(const char *name);
