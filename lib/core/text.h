/* Terminated UTF-8 text. A function that transforms text returns its argument where nothing
 * changes, and otherwise a copy in the arena. Each takes time in proportion to the text's length.
 */
#pragma once
#include "core/arena.h"
#include <stdbool.h>
#include <stdint.h>

/* Compares two texts, either of which may be NULL. NULL equals only NULL. */
bool text_equal(const char *left, const char *right);

/* Does the same for short names that are not NULL, where a call would cost more than it saves. */
static inline bool text_same_name(const char *left, const char *right)
{
    for (; *left == *right; left++, right++)
        if (!*left)
            return true;
    return false;
}

/* Says whether `text`, which may be NULL, begins with `prefix`. */
bool text_starts_with(const char *text, const char *prefix);

/* Says whether `length` bytes are well-formed UTF-8. */
bool text_is_utf8(const char *text, size_t length);

/* Says whether the text is empty or holds white space alone. */
bool text_is_blank(const char *text);

/* Counts the text's code points. */
size_t text_length(const char *text);

/* Returns the offset at which the code point that holds the byte at `offset` begins. */
size_t text_boundary(const char *text, size_t offset);

/* Returns where the text's second code point begins. The text must not be empty. */
const char *text_next(const char *text);

/* Returns the longest beginning of the text that fits in `most_bytes` and cuts no code point. Use
 * it in place of "%.20s", which can leave half of a letter. */
const char *text_prefix(struct arena *arena, const char *text, size_t most_bytes);

/* Reads digits with an optional minus sign. Returns false for anything else, NULL included, and
 * for a number that does not fit. */
bool text_to_integer(const char *text, int64_t *value);

/* Returns the text in Unicode's composed form, NFC. `options` is zero, or any of these. */
enum {
    TEXT_VISIBLE_ONLY = 1, /* Soft hyphens, direction marks and the like are dropped. */
    TEXT_PLAIN_FORMS = 2,  /* Wide letters, ligatures and the like become plain ones, as in NFKC. */
};
const char *text_composed(struct arena *arena, const char *text, unsigned options);

/* Returns the text without Unicode white space, or a byte order mark, at either end. */
const char *trimmed(struct arena *arena, const char *text);

/* Returns the text trimmed, composed and in lower case: the one spelling of a username or slug. */
const char *lowercase(struct arena *arena, const char *text);

/* Returns the text as a search or a sort compares it: without case or accents (I, İ and ı all
 * become i), and with single spaces. */
const char *folded(struct arena *arena, const char *text);

/* Folds the text as people would type it into a search box. Unlike `folded`, it keeps the marks
 * that make other letters (パ is not バ), spells out letters such as œ and þ, and drops ™. */
const char *text_as_typed(struct arena *arena, const char *text);

/* Returns an environment variable, or NULL if it is unset or empty. */
const char *environment(const char *name);
