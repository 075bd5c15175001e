#include "handlers/store/currency.h"
#include <inttypes.h>
#include <string.h>

static bool is_currency_code(const char *text)
{
    return strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 3 && !text[3];
}

const struct text_format currency_format = {"^[A-Z]{3}$", "must be three capitals, such as USD",
                                            is_currency_code};

int currency_decimals(const char *currency)
{
    if (strstr("BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF", currency))
        return 0;
    if (strstr("BHD IQD JOD KWD LYD OMR TND", currency))
        return 3;
    return strstr("CLF UYW", currency) ? 4 : 2;
}

const char *in_major_units(struct arena *arena, int64_t amount, const char *currency)
{
    const int decimals = currency_decimals(currency);
    const uint64_t size = amount < 0 ? -(uint64_t)amount : (uint64_t)amount;
    const char *digits = arena_format(arena, "%0*" PRIu64, decimals + 1, size);
    const int whole = (int)strlen(digits) - decimals;
    return arena_format(arena, "%s%.*s%s%s", amount < 0 ? "-" : "", whole, digits,
                        decimals > 0 ? "." : "", digits + whole);
}
