#include "app/work/needs.h"
#include "core/text.h"
#include <inttypes.h>
#include <strings.h>

/* Settings last as long as the process. */
static struct arena lasting;

static bool is_one_of(const char *word, const char *first, const char *second, const char *third)
{
    return !strcasecmp(word, first) || !strcasecmp(word, second) || !strcasecmp(word, third);
}

static RESULT read_flag(const struct app_need *need, const char *text)
{
    *need->flag = text && is_one_of(text, "true", "on", "1");
    if (!text || *need->flag || is_one_of(text, "false", "off", "0"))
        return OK;
    return FAIL(&fault_misconfigured,
                arena_format(&lasting, "%s must be true or false", need->variable));
}

static RESULT read_number(const struct app_need *need, const char *text)
{
    const int64_t max = need->max ? need->max : INT64_MAX;
    *need->number = 0;
    if (!text ||
        (text_to_integer(text, need->number) && *need->number >= need->min && *need->number <= max))
        return OK;
    return FAIL(&fault_misconfigured,
                arena_format(&lasting, "%s must be a whole number from %" PRId64 " to %" PRId64,
                             need->variable, need->min, max));
}

RESULT app_read_need(const struct app_need *need)
{
    const char *text = environment(need->variable);
    text = text ? trimmed(&lasting, text) : NULL;
    if (!text || !*text)
        text = need->initial;
    if (!text && !need->optional)
        return FAIL(&fault_misconfigured,
                    arena_format(&lasting, "%s is not set: %s", need->variable,
                                 need->about ? need->about : "give it"));
    if (text && need->format && !need->format->accepts(text))
        return FAIL(&fault_misconfigured,
                    arena_format(&lasting, "%s %s", need->variable, need->format->message));
    if (need->text)
        *need->text = text;
    if (need->flag)
        return read_flag(need, text);
    return need->number ? read_number(need, text) : OK;
}
