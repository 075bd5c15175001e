#include "api/upkeep.h"

static void add_note(struct audit *audit, const char *text, bool needs_operator)
{
    ARENA_PUSH(audit->arena, audit->notes, audit->note_count) =
        (struct audit_note){text, needs_operator};
}

void audit_report(struct audit *audit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_note(audit, arena_vformat(audit->arena, format, arguments), false);
    va_end(arguments);
}

void audit_refer(struct audit *audit, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_note(audit, arena_vformat(audit->arena, format, arguments), true);
    va_end(arguments);
}
