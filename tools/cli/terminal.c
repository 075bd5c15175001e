#include "tools/cli/terminal.h"
#include "core/arena.h"
#include "core/clock.h"
#include "core/json.h"
#include "core/text.h"
#include "core/writer.h"
#include <inttypes.h>
#include <unistd.h>

enum { BAR_WIDTH = 30, REDRAW_US = 100000, DELETE = 0x7F };

static struct {
    const char *label; /* NULL while there is no bar */
    int64_t done, total, drawn_us;
    bool visible;
} bar;

static void erase_bar(void)
{
    if (bar.visible)
        (void)fputs("\r\033[K", stderr);
    bar.visible = false;
}

static void draw_bar(void)
{
    if (bar.done > bar.total || bar.total == 0) {
        (void)fprintf(stderr, "\r\033[K%s %" PRId64, bar.label, bar.done);
    } else {
        const int filled = (int)(bar.done * BAR_WIDTH / bar.total);
        (void)fprintf(stderr, "\r\033[K%s [%.*s%*s] %3d%%", bar.label, filled,
                      "##############################", BAR_WIDTH - filled, "",
                      (int)(bar.done * 100 / bar.total));
    }
    bar.visible = true;
    bar.drawn_us = clock_monotonic_us();
}

void progress_begin(const char *label, int64_t total)
{
    if (!isatty(STDERR_FILENO) || text_equal(environment("TERM"), "dumb"))
        return;
    bar.label = label;
    bar.done = 0;
    bar.total = total;
    draw_bar();
}

void progress_advance(int64_t amount)
{
    bar.done += amount;
    if (bar.label && (!bar.visible || clock_monotonic_us() - bar.drawn_us >= REDRAW_US))
        draw_bar();
}

void progress_end(void)
{
    erase_bar();
    bar.label = NULL;
}

void say(FILE *out, const char *format, ...)
{
    struct arena arena = {0};
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(&arena, format, arguments);
    va_end(arguments);

    struct writer line = {.arena = &arena};
    for (; *text; text++) {
        if (text_starts_with(text, JSON_NUL)) {
            write_raw(&line, "\\x00");
            text++;
        } else if ((uint8_t)*text < ' ' || *text == DELETE) {
            write_format(&line, "\\x%02X", (unsigned)*text);
        } else {
            write_char(&line, *text);
        }
    }
    write_char(&line, '\n');
    erase_bar();
    if (out == stderr)
        (void)fflush(stdout); /* keeps the order where both go to one file */
    (void)fputs(writer_text(&line), out);
    arena_release(&arena);
}

const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}
