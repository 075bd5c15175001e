/* A growing buffer that writes JSON. Start with (struct writer){.arena = arena}. */
#pragma once
#include "core/arena.h"
#include <stdbool.h>
#include <stdint.h>

struct json;

struct writer {
    struct arena *arena;
    char *bytes;
    size_t length, capacity;
    bool quoted; /* output is escaped once more, to sit inside a JSON string */
};

/* Text that is already JSON, or no JSON at all. */
void write_bytes(struct writer *out, const char *bytes, size_t length);
void write_raw(struct writer *out, const char *text);
void write_char(struct writer *out, char byte);
void write_format(struct writer *out, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* A comma, unless the output is empty or ends in '{', '[' or ':'. */
void write_comma(struct writer *out);
/* write_comma, then "key": */
void write_key(struct writer *out, const char *key);
/* Quoted and escaped. JSON_NUL becomes \u0000; other bytes above 127 pass unchanged. */
void write_string(struct writer *out, const char *text);
void write_integer(struct writer *out, int64_t value);
void write_json(struct writer *out, const struct json *value);

/* Room for `length` more bytes, for a caller that knows how much is coming. */
void writer_reserve(struct writer *out, size_t length);
/* All that was written, terminated. Valid until the next write. */
const char *writer_text(struct writer *out);
