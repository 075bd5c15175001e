#include "tests/support/test.h"
#include <errno.h>
#include <ftw.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

_Noreturn void test_fail(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)fflush(stdout);
    (void)fprintf(stderr, "%s:%d: ", file, line);
    (void)vfprintf(stderr, format, arguments);
    (void)fputc('\n', stderr);
    va_end(arguments);
    _fail(file, line);
    abort();
}

/* The list keeps a finished thread's memory valid, and out of the leak report. */
struct thread_arena {
    struct arena arena;
    struct thread_arena *next;
};

struct arena *test_arena(void)
{
    static struct thread_arena *_Atomic all;
    static _Thread_local struct thread_arena *own;
    if (!own) {
        own = calloc(1, sizeof *own);
        if (!own)
            abort();
        own->next = atomic_exchange(&all, own);
    }
    return &own->arena;
}

const char *repeated(const char *text, size_t times)
{
    struct writer out = {.arena = test_arena()};
    while (times--)
        write_raw(&out, text);
    return writer_text(&out);
}

size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

const char *replaced(const char *text, const char *from, const char *to)
{
    struct writer out = {.arena = test_arena()};
    for (const char *found; (found = strstr(text, from)); text = found + strlen(from)) {
        write_bytes(&out, text, (size_t)(found - text));
        write_raw(&out, to);
    }
    write_raw(&out, text);
    return writer_text(&out);
}

void check_contains(const char *file, int line, const char *text, const char *part, bool wanted)
{
    if (!text || (strstr(text, part) != NULL) != wanted)
        test_fail(file, line, "expected %s\"%s\" in: %.4000s", wanted ? "" : "no ", part,
                  text ? text : "(NULL)");
}

void check_fault(const char *file, int line, struct result result, const struct fault *expected)
{
    if (result.fault == expected)
        return;
    struct writer fields = {.arena = test_arena()};
    for (const struct violation *field = result.violations; field; field = field->next)
        write_format(&fields, "\n  %s: %s", field->path, field->message);
    test_fail(file, line, "expected %s, got %s: %s%s", expected ? expected->code : "success",
              result.fault ? result.fault->code : "success", result_message(result),
              writer_text(&fields));
}

static char scratch[] = "/tmp/daintree-test-XXXXXX";

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void make_scratch(void)
{
    if (!mkdtemp(scratch) || atexit(remove_scratch))
        FAIL_TEST("cannot make %s: %s", scratch, strerror(errno));
}

const char *scratch_path(const char *name)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_scratch);
    return textf("%s/%s", scratch, name);
}

const char *read_file(const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (!file)
        FAIL_TEST("cannot read %s: %s", path, strerror(errno));
    struct writer text = {.arena = test_arena()};
    char block[16384];
    while (!feof(file) && !ferror(file))
        write_bytes(&text, block, fread(block, 1, sizeof block, file));
    (void)fclose(file);
    return writer_text(&text);
}

const char *write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "wbe");
    if (!file || fputs(text, file) < 0 || fclose(file))
        FAIL_TEST("cannot write %s: %s", path, strerror(errno));
    return path;
}

const char *shared_path(const char *relative)
{
    const char *path = textf("../shared/%s", relative);
    if (access(path, R_OK)) {
        print_message("Skipped: the outside test data %s is absent.\n", path);
        skip();
    }
    return path;
}

/* SplitMix64. */
uint64_t random_below(uint64_t *seed, uint64_t bound)
{
    uint64_t mixed = *seed += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return (mixed ^ (mixed >> 31)) % bound;
}

void sleep_ms(int milliseconds)
{
    usleep((useconds_t)milliseconds * 1000);
}
