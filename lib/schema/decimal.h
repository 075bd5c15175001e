/* DynamoDB's numbers, exactly: 38 digits, from 1e-130 to below 1e126, spelled as in JSON. */
#pragma once
#include "core/arena.h"
#include <stdbool.h>
#include <stdint.h>

/* NULL, or what is wrong with the text. */
const char *decimal_problem(const char *text);

/* These take numbers that have no problem. */
int decimal_compare(const char *left, const char *right);
/* The result may have too many digits: check it. */
const char *decimal_add(struct arena *arena, const char *left, const char *right, bool subtract);
/* One spelling per number, without an exponent. */
const char *decimal_plain(struct arena *arena, const char *text);
/* Text of one length whose byte order is the numbers' order. */
const char *decimal_sortable(struct arena *arena, const char *text);

/* Also "5.0" and "1e2". False for a fraction, a number out of range, or no number. */
bool decimal_to_integer(const char *text, int64_t *value);
