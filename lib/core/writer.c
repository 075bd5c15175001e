#include "core/writer.h"
#include "core/encoding.h"
#include "core/json.h"
#include "core/text.h"
#include <math.h>
#include <string.h>
#include <utf8proc.h>

enum { FIRST_CAPACITY = 512, LONGEST_ESCAPE = sizeof "\\\\u0000" - 1, NUL_LEAD = 0xC0 };
enum { PUNCTUATION = sizeof ",\\\"\\\":" - 1 }; /* the most that surrounds a string */

__attribute__((noinline)) static void grow(struct writer *out, size_t needed)
{
    const size_t doubled = out->capacity ? 2 * out->capacity : FIRST_CAPACITY;
    const size_t capacity = needed > doubled ? needed : doubled;
    out->bytes = arena_grow(out->arena, out->bytes, out->capacity, capacity);
    out->capacity = capacity;
}

/* Where the next `length` bytes go. There is always room for a terminator as well. */
static inline char *room(struct writer *out, size_t length)
{
    if (out->capacity - out->length <= length)
        grow(out, out->length + length + 1);
    return out->bytes + out->length;
}

static inline void append(struct writer *out, const char *bytes, size_t length)
{
    memcpy(room(out, length), bytes, length);
    out->length += length;
}

typedef int8_t word __attribute__((vector_size(8)));

/* With `wide`, bytes beyond ASCII are plain too: they are known to be UTF-8, or to be no text. */
static inline bool is_plain(char byte, bool wide)
{
    static const bool plain_ascii[UINT8_MAX + 1] = {
        [' ' ... '!'] = true, ['#' ... '['] = true, [']' ... 0x7F] = true};
    const uint8_t code = (uint8_t)byte;
    return plain_ascii[code] || (wide && code >= 0x80 && code != NUL_LEAD);
}

/* Copies one word, and says whether all of it was plain. */
static inline bool copy_word(char *to, const char *from, bool wide)
{
    word bytes;
    memcpy(&bytes, from, sizeof bytes);
    memcpy(to, &bytes, sizeof bytes);
    const word unprintable =
        wide ? ((bytes & ~0x1F) == 0) | (bytes == (int8_t)NUL_LEAD) : bytes < ' ';
    return !(uint64_t)(unprintable | (bytes == '"') | (bytes == '\\'));
}

/* Copies up to the first byte that is not plain, and returns how many that was. */
__attribute__((always_inline)) static inline size_t copy_plain(char *to, const char *from,
                                                               size_t length, bool wide)
{
    size_t done = 0;
    if (length >= sizeof(word)) {
        const size_t last = length - sizeof(word);
        while (done < last && copy_word(to + done, from + done, wide))
            done += sizeof(word);
        if (done >= last && copy_word(to + last, from + last, wide))
            return length;
    }
    for (; done < length && is_plain(from[done], wide); done++)
        to[done] = from[done];
    return done;
}

/* Writes the escape for one byte; `twice` escapes that escape in turn. */
static char *put_escape(char *to, char byte, bool twice)
{
    static const char letters[' '] = {
        ['\b'] = 'b', ['\f'] = 'f', ['\n'] = 'n', ['\r'] = 'r', ['\t'] = 't'};
    *to++ = '\\';
    if (twice)
        *to++ = '\\';
    if (byte == '"' || byte == '\\') {
        if (twice)
            *to++ = '\\';
        *to++ = byte;
    } else if (letters[(uint8_t)byte]) {
        *to++ = letters[(uint8_t)byte];
    } else {
        to = stpcpy(to, "u00");
        hex_encode(&byte, 1, to);
        to += 2;
    }
    return to;
}

/* Appends text that begins with a byte that is not plain, and escapes each such byte. */
static void append_special(struct writer *out, const char *text, size_t length, bool twice)
{
    for (const char *end = text + length; text < end;) {
        char *to = room(out, (size_t)(end - text) + LONGEST_ESCAPE);
        const char byte = *text++;
        if ((uint8_t)byte != NUL_LEAD) {
            to = put_escape(to, byte, twice);
        } else if (text < end && *text == JSON_NUL[1]) {
            to = put_escape(to, '\0', twice);
            text++;
        } else {
            *to++ = byte;
        }
        const size_t plain = copy_plain(to, text, (size_t)(end - text), true);
        out->length = (size_t)(to - out->bytes) + plain;
        text += plain;
    }
}

static inline void append_escaped(struct writer *out, const char *text, size_t length, bool twice)
{
    const size_t plain = copy_plain(room(out, length), text, length, true);
    out->length += plain;
    if (plain < length)
        append_special(out, text + plain, length - plain, twice);
}

/* The rest of a string that is not plain ASCII. */
__attribute__((noinline)) static void append_checked(struct writer *out, const char *text,
                                                     size_t length)
{
    if (text_is_utf8(text, length)) {
        append_escaped(out, text, length, out->quoted);
        return;
    }
    for (const char *end = text + length; text < end;) {
        int32_t point;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, end - text, &point);
        if (text_starts_with(text, JSON_NUL))
            size = sizeof JSON_NUL - 1;
        if (size > 0) {
            append_escaped(out, text, (size_t)size, out->quoted);
        } else {
            write_raw(out, "\uFFFD");
            out->malformed = true;
        }
        text += size > 0 ? size : 1;
    }
}

static inline char *put_quote(char *to, bool escaped)
{
    *to = '\\';
    to[escaped] = '"';
    return to + escaped + 1;
}

static inline bool needs_comma(const struct writer *out)
{
    const char last = out->length ? out->bytes[out->length - 1] : '{';
    return last != '{' && last != '[' && last != ':';
}

/* Strings are most of what is written, so each asks for room once, with its punctuation. */
__attribute__((always_inline)) static inline void append_string(struct writer *out,
                                                                const char *text, bool is_key)
{
    const size_t length = strlen(text);
    const bool quoted = out->quoted, comma = is_key && needs_comma(out);
    char *to = room(out, length + PUNCTUATION);
    *to = ',';
    to = put_quote(to + comma, quoted);
    const size_t plain = copy_plain(to, text, length, false);
    to += plain;
    if (plain < length) {
        out->length = (size_t)(to - out->bytes);
        append_checked(out, text + plain, length - plain);
        to = room(out, PUNCTUATION);
    }
    to = put_quote(to, quoted);
    *to = ':';
    out->length = (size_t)(to + is_key - out->bytes);
}

void writer_append(struct writer *out, const char *bytes, size_t length)
{
    if (length == 0)
        return;
    if (out->quoted)
        append_escaped(out, bytes, length, false);
    else
        append(out, bytes, length);
}

void writer_append_char(struct writer *out, char byte)
{
    if (out->quoted && !is_plain(byte, true))
        append_special(out, &byte, 1, false);
    else
        append(out, &byte, 1);
}

void write_format(struct writer *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_raw(out, arena_vformat(out->arena, format, arguments));
    va_end(arguments);
}

void write_comma(struct writer *out)
{
    if (needs_comma(out))
        append(out, ",", 1);
}

/* Most keys are short names, and copying one byte by byte costs less than measuring it first. */
void write_key(struct writer *out, const char *key)
{
    enum { SHORT_KEY = 24 };
    char *to = room(out, SHORT_KEY + PUNCTUATION);
    *to = ',';
    to = put_quote(to + needs_comma(out), out->quoted);
    size_t length = 0;
    for (; length < SHORT_KEY && is_plain(key[length], false); length++)
        to[length] = key[length];
    if (key[length]) {
        append_string(out, key, true);
        return;
    }
    to = put_quote(to + length, out->quoted);
    *to = ':';
    out->length = (size_t)(to + 1 - out->bytes);
}

void write_string(struct writer *out, const char *text)
{
    append_string(out, text, false);
}

void write_integer(struct writer *out, int64_t value)
{
    uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
    size_t length = 1 + (value < 0);
    for (uint64_t least = 10; least <= magnitude; least *= 10)
        length++;
    char *first = room(out, length), *to = first + length;
    *first = '-';
    do
        *--to = (char)('0' + magnitude % 10);
    while (magnitude /= 10);
    out->length += length;
}

void write_string_member(struct writer *out, const char *key, const char *text)
{
    if (!text)
        return;
    write_key(out, key);
    write_string(out, text);
}

void write_integer_member(struct writer *out, const char *key, int64_t value)
{
    write_key(out, key);
    write_integer(out, value);
}

static void write_number(struct writer *out, const struct json *value)
{
    if (json_as_number(value))
        write_raw(out, json_as_number(value));
    else if (isfinite(json_measure(value)))
        write_format(out, "%.17g", json_measure(value));
    else
        write_raw(out, "null");
}

static void write_container(struct writer *out, const struct json *container, bool keyed)
{
    write_char(out, keyed ? '{' : '[');
    JSON_EACH (element, container) {
        if (keyed)
            write_key(out, json_key(element));
        else
            write_comma(out);
        write_json(out, element);
    }
    write_char(out, keyed ? '}' : ']');
}

void write_json(struct writer *out, const struct json *value)
{
    switch (json_kind(value)) {
    case JSON_KIND_ABSENT:
    case JSON_KIND_NULL:
        write_raw(out, "null");
        break;
    case JSON_KIND_BOOLEAN:
        write_raw(out, json_as_bool(value) ? "true" : "false");
        break;
    case JSON_KIND_NUMBER:
        write_number(out, value);
        break;
    case JSON_KIND_STRING:
        write_string(out, json_as_string(value));
        break;
    case JSON_KIND_ARRAY:
    case JSON_KIND_OBJECT:
        write_container(out, value, json_kind(value) == JSON_KIND_OBJECT);
        break;
    }
}

void writer_reserve(struct writer *out, size_t length)
{
    room(out, length);
}

const char *writer_text(struct writer *out)
{
    *room(out, 0) = '\0';
    return out->bytes;
}

const char *writer_finish(struct writer *out)
{
    const char *text = writer_text(out);
    arena_shrink(out->arena, text, out->capacity, out->length + 1);
    *out = (struct writer){.arena = out->arena};
    return text;
}
