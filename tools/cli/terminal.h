/* Messages and the progress bar. For the main thread only. */
#pragma once
#include <stdint.h>
#include <stdio.h>

/* One line, whatever the arguments hold: control characters are written as escapes. */
void say(FILE *out, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* "s", unless the count is 1. */
const char *plural(size_t count);

/* Drawn on standard error, and only if that is a terminal. Once `done` passes `total`, which may
 * be an estimate or 0, it is shown as a count. */
void progress_begin(const char *label, int64_t total);
void progress_advance(int64_t amount);
void progress_end(void);
