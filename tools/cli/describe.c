#include "tools/cli/describe.h"
#include "core/text.h"
#include "tools/cli/command.h"
#include <stdio.h>

static const struct {
    const char *name;
    void (*write)(struct writer *out, const struct catalog *catalog);
} formats[] = {
    {"markdown", describe_markdown},
    {"mermaid", describe_mermaid},
    {"workbench", describe_workbench},
};

static RESULT describe_stack(struct invocation *invocation)
{
    const char *given = option_value(invocation, "architecture");
    const char *architecture = given ? lowercase(invocation->arena, given) : "x86_64";
    if (!text_equal(architecture, "x86_64") && !text_equal(architecture, "arm64"))
        return FAIL(&fault_usage, "--architecture is x86_64 or arm64");
    struct writer out = {.arena = invocation->arena};
    describe_sam(&out, &application, architecture);
    (void)fputs(writer_text(&out), stdout);
    return OK;
}

static RESULT describe(struct invocation *invocation)
{
    struct arena *arena = invocation->arena;
    const char *name = invocation->operand ? lowercase(arena, invocation->operand) : "markdown";
    if (text_equal(name, "sam"))
        return describe_stack(invocation);
    for (size_t i = 0; i < COUNT(formats); i++)
        if (text_equal(name, formats[i].name)) {
            if (option_given(invocation, "architecture"))
                return FAIL(&fault_usage, "--architecture is only for `daintree describe sam`");
            struct writer out = {.arena = arena};
            formats[i].write(&out, catalog_of(arena));
            (void)fputs(writer_text(&out), stdout);
            return OK;
        }
    return FAIL(&fault_usage, "FORMAT is markdown, mermaid, workbench or sam");
}

const struct command describe_command = {
    .name = "describe",
    .operand = "[FORMAT]",
    .summary = "Print the entities and their access patterns",
    .help = "FORMAT is one of:\n"
            "  markdown    a page with the diagram, access patterns and fields (default)\n"
            "  mermaid     the diagram alone\n"
            "  workbench   a model to import into NoSQL Workbench\n"
            "  sam         the SAM template that deploys the application\n"
            "All come from the declarations, so no table is needed.\n",
    .need = NEEDS_NO_TABLE,
    .options = {{"architecture", "NAME", "With sam: x86_64 (default) or arm64"}},
    .run = describe,
};
