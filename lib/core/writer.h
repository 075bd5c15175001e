/* A growing buffer that writes JSON. Start with (struct writer){.arena = arena}. */
#pragma once
#include "core/arena.h"
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

struct json;

struct writer {
    struct arena *arena;
    char *bytes;
    size_t length, capacity;
    bool quoted;    /* All output is escaped once more, so that it can sit inside a JSON string. */
    bool malformed; /* write_string sets this when it is given text that is not UTF-8. */
};

/* These append text as it is: text that is already JSON, or output that is no JSON at all. */
static inline void write_bytes(struct writer *out, const char *bytes, size_t length);
static inline void write_raw(struct writer *out, const char *text);
static inline void write_char(struct writer *out, char byte);
void write_format(struct writer *out, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Appends a comma, unless the output is empty or ends in '{', '[' or ':'. */
void write_comma(struct writer *out);

/* Begins an object's member, with a comma if one is needed. Write its value next. */
void write_key(struct writer *out, const char *key);

/* Appends a JSON string. JSON_NUL becomes \u0000. A byte that is not UTF-8 becomes U+FFFD, so the
 * output is always valid. */
void write_string(struct writer *out, const char *text);

/* Appends a JSON number. */
void write_integer(struct writer *out, int64_t value);

/* Appends a parsed value, without white space. NULL is written as null. */
void write_json(struct writer *out, const struct json *value);

/* These append a whole member. A NULL text appends nothing. */
void write_string_member(struct writer *out, const char *key, const char *text);
void write_integer_member(struct writer *out, const char *key, int64_t value);

/* Makes room for `length` more bytes, for a caller that knows how much is coming. */
void writer_reserve(struct writer *out, size_t length);

/* Returns all that was written, terminated. It is valid until the next write. */
const char *writer_text(struct writer *out);

/* Returns the same for good, and gives the spare room back. The writer is then empty. */
const char *writer_finish(struct writer *out);

/* Much of what is written is short and constant, and is stored below without a call. These two take
 * the rest. */
void writer_append(struct writer *out, const char *bytes, size_t length);
void writer_append_char(struct writer *out, char byte);

static inline void write_bytes(struct writer *out, const char *bytes, size_t length)
{
    if (__builtin_constant_p(length) && !out->quoted && out->capacity - out->length > length) {
        memcpy(out->bytes + out->length, bytes, length);
        out->length += length;
    } else {
        writer_append(out, bytes, length);
    }
}

static inline void write_raw(struct writer *out, const char *text)
{
    write_bytes(out, text, strlen(text));
}

static inline void write_char(struct writer *out, char byte)
{
    if (!out->quoted && out->capacity - out->length > 1)
        out->bytes[out->length++] = byte;
    else
        writer_append_char(out, byte);
}
