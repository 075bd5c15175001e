#include "tools/cli/lines.h"
#include "core/text.h"
#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

const char line_too_long[] = "The line is longer than 8 MiB";

static RESULT unreadable(struct arena *arena, const struct lines *lines, const char *cause)
{
    return FAIL(&fault_misconfigured,
                arena_format(arena, "Cannot read %s: %s", lines->name, cause));
}

/* A pipe can be read only once, so its bytes move to a temporary file. */
static bool spool(struct lines *lines)
{
    FILE *copy = tmpfile();
    if (!copy)
        return false;
    for (size_t size; (size = fread(lines->buffer, 1, BUFSIZ, lines->file)) > 0;)
        if (fwrite(lines->buffer, 1, size, copy) != size)
            break;
    const bool whole = !ferror(lines->file) && !ferror(copy) && fseek(copy, 0, SEEK_SET) == 0;
    lines_close(lines);
    lines->file = copy;
    return whole;
}

/* One clear message, in place of one for each line of noise. */
static RESULT refuse_other_formats(struct arena *arena, struct lines *lines)
{
    char start[3] = {0};
    const size_t size = fread(start, 1, 2, lines->file);
    if (text_equal(start, "\x1F\x8B"))
        return unreadable(arena, lines, "it is compressed. Pass it through gunzip");
    if (text_equal(start, "\xFF\xFE") || text_equal(start, "\xFE\xFF") || strlen(start) < size)
        return unreadable(arena, lines, "it is UTF-16 or binary. Save it as UTF-8");
    if (start[0] == '[')
        return unreadable(arena, lines, "it is a JSON array. Make lines of it with `jq -c '.[]'`");
    return lines_rewind(arena, lines);
}

RESULT lines_open(struct arena *arena, const char *path, struct lines *lines)
{
    const bool piped = text_equal(path, "-");
    *lines = (struct lines){.name = piped ? "standard input" : path,
                            .file = piped ? stdin : fopen(path, "re"),
                            .buffer = arena_alloc(arena, MAX_LINE_BYTES + 1)};
    struct stat about;
    if (!lines->file || fstat(fileno(lines->file), &about) != 0 ||
        ((piped || !S_ISREG(about.st_mode)) && !spool(lines)))
        return unreadable(arena, lines, strerror(errno));
    return refuse_other_formats(arena, lines);
}

void lines_close(struct lines *lines)
{
    if (lines->file && lines->file != stdin)
        (void)fclose(lines->file);
    lines->file = NULL;
}

RESULT lines_rewind(struct arena *arena, struct lines *lines)
{
    lines->number = 0;
    if (!lines->error && fseek(lines->file, 0, SEEK_SET) != 0)
        lines->error = errno;
    return lines->error ? unreadable(arena, lines, strerror(lines->error)) : OK;
}

/* Up to LF, CRLF or CR. The length may pass what the buffer keeps. False at the end. */
static bool read_line(struct lines *lines, size_t *length)
{
    int byte;
    for (*length = 0; (byte = getc_unlocked(lines->file)) != EOF && byte != '\n' && byte != '\r';
         ++*length)
        if (*length < MAX_LINE_BYTES)
            lines->buffer[*length] = (char)byte;
    if (byte == '\r' && (byte = getc_unlocked(lines->file)) != '\n')
        (void)ungetc(byte, lines->file);
    if (ferror(lines->file))
        lines->error = errno;
    return !lines->error && (byte != EOF || *length > 0);
}

bool lines_next(struct lines *lines, struct line *line)
{
    static const char bom[] = "\xEF\xBB\xBF";
    for (size_t length; read_line(lines, &length);) {
        *line = (struct line){.number = ++lines->number};
        if (length > MAX_LINE_BYTES)
            return true;
        while (length > 0 && isspace((unsigned char)lines->buffer[length - 1]))
            length--;
        lines->buffer[length] = '\0';
        /* Files that were joined have a BOM on later lines too. */
        line->text = lines->buffer + (text_starts_with(lines->buffer, bom) ? strlen(bom) : 0);
        line->length = length - (size_t)(line->text - lines->buffer);
        if (line->length > 0)
            return true;
    }
    return false;
}
