#include "schema/decimal.h"
#include <string.h>

enum {
    MAX_DIGITS = 38,
    MIN_EXPONENT = -129,
    MAX_EXPONENT = 126,
    /* Every place that a number or a sum can use, with the units' place just before POINT. */
    POINT = MAX_EXPONENT + 1,
    PLACES = POINT - MIN_EXPONENT + MAX_DIGITS,
};

/* 0.digits times ten to the exponent, without zeros at either end of the digits. */
struct number {
    bool negative;
    int count;
    int64_t exponent;
    char digits[MAX_DIGITS];
};

static const char *skip_digits(const char *text)
{
    while (*text >= '0' && *text <= '9')
        text++;
    return text;
}

static const char *parse_exponent(const char *text, int64_t *exponent)
{
    if (*text != 'e' && *text != 'E')
        return text;
    const char *digits = text + 1 + (text[1] == '+' || text[1] == '-');
    const char *end = skip_digits(digits);
    for (const char *at = digits; at < end && *exponent < INT32_MAX; at++)
        *exponent = *exponent * 10 + (*at - '0');
    if (text[1] == '-')
        *exponent = -*exponent;
    return end > digits ? end : text;
}

static const char *parse(const char *text, struct number *number)
{
    *number = (struct number){0};
    const char *first = text + (*text == '-');
    const char *point = skip_digits(first);
    const char *end = *point == '.' ? skip_digits(point + 1) : point;
    int64_t exponent = 0;
    if (point == first || (*first == '0' && point > first + 1) || end == point + 1 ||
        *parse_exponent(end, &exponent))
        return "must be a number";

    while (first < end && (*first == '0' || *first == '.'))
        first++;
    while (end > first && (end[-1] == '0' || end[-1] == '.'))
        end--;
    for (const char *at = first; at < end; at++) {
        if (*at == '.')
            continue;
        if (number->count == MAX_DIGITS)
            return "must have at most 38 significant digits";
        number->digits[number->count++] = *at;
    }
    if (!number->count)
        return NULL;
    number->negative = *text == '-';
    number->exponent = exponent + (point - first) + (first > point);
    if (number->exponent < MIN_EXPONENT || number->exponent > MAX_EXPONENT)
        return "must be from 1e-130 to below 1e126 in size";
    return NULL;
}

static struct number parsed(const char *text)
{
    struct number number;
    return parse(text, &number) ? (struct number){0} : number;
}

const char *decimal_problem(const char *text)
{
    struct number number;
    return parse(text, &number);
}

static int compare_sizes(const struct number *left, const struct number *right)
{
    if (!left->count || !right->count)
        return left->count - right->count;
    if (left->exponent != right->exponent)
        return left->exponent < right->exponent ? -1 : 1;
    return memcmp(left->digits, right->digits, MAX_DIGITS);
}

int decimal_compare(const char *left, const char *right)
{
    const struct number first = parsed(left), second = parsed(right);
    if (first.negative != second.negative)
        return first.negative ? -1 : 1;
    return first.negative ? compare_sizes(&second, &first) : compare_sizes(&first, &second);
}

static void add_places(int places[PLACES], const struct number *number, int sign)
{
    for (int i = 0; i < number->count; i++)
        places[POINT - number->exponent + i] += sign * (number->digits[i] - '0');
}

static const char *print_places(struct arena *arena, const int places[PLACES], bool negative)
{
    int first = 0, end = PLACES;
    while (first < POINT - 1 && !places[first])
        first++;
    while (end > POINT && !places[end - 1])
        end--;
    char text[PLACES + 2];
    size_t length = 0;
    if (negative && (end > POINT || places[first]))
        text[length++] = '-';
    for (int place = first; place < end; place++) {
        if (place == POINT)
            text[length++] = '.';
        text[length++] = (char)('0' + places[place]);
    }
    return arena_text(arena, text, length);
}

const char *decimal_add(struct arena *arena, const char *left, const char *right, bool subtract)
{
    struct number first = parsed(left), second = parsed(right);
    second.negative ^= subtract;
    const bool first_is_larger = compare_sizes(&first, &second) >= 0;
    const struct number *larger = first_is_larger ? &first : &second;

    int places[PLACES] = {0};
    add_places(places, larger, 1);
    add_places(places, first_is_larger ? &second : &first,
               first.negative == second.negative ? 1 : -1);
    for (int place = PLACES - 1; place > 0; place--) {
        const int carry = places[place] < 0 ? -1 : places[place] / 10;
        places[place] -= 10 * carry;
        places[place - 1] += carry;
    }
    return print_places(arena, places, larger->negative);
}

const char *decimal_plain(struct arena *arena, const char *text)
{
    return decimal_add(arena, text, "0", false);
}

const char *decimal_sortable(struct arena *arena, const char *text)
{
    const struct number number = parsed(text);
    const int biased = number.count ? (int)(number.exponent - MIN_EXPONENT) + 1 : 0;
    char *key = arena_format(arena, "P%03d%0*d", biased, MAX_DIGITS, 0);
    memcpy(key + 4, number.digits, (size_t)number.count);
    if (number.negative) {
        key[0] = 'N';
        for (char *digit = key + 1; *digit; digit++)
            *digit = (char)('9' - (*digit - '0'));
    }
    return key;
}

bool decimal_to_integer(const char *text, int64_t *value)
{
    struct number number;
    if (parse(text, &number) || number.exponent < number.count)
        return false;
    *value = 0;
    for (int i = 0; i < number.exponent; i++) {
        const int digit = i < number.count ? number.digits[i] - '0' : 0;
        if (__builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, number.negative ? -digit : digit, value))
            return false;
    }
    return true;
}
