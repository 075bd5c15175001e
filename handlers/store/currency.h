/* Amounts of money as people write them. */
#pragma once
#include "core/arena.h"
#include "schema/kinds.h"
#include <stdint.h>

/* Accepts three capitals, whether or not ISO 4217 lists them. */
extern const struct text_format currency_format;

/* Returns the digits of the currency's minor unit, by ISO 4217: 2 for USD, 0 for JPY, 3 for KWD. */
int currency_decimals(const char *currency);
/* Returns an amount of minor units in major ones: 9800 is "98.00" in USD, and "9800" in JPY. */
const char *in_major_units(struct arena *arena, int64_t amount, const char *currency);
