/* The template that `daintree describe sam` writes, for this application and for two others. */
#include "events/events.h"
#include "tests/support/stack/command.h"
#include "tests/support/stack/shipped.h"
#include "tools/cli/describe.h"
#include <string.h>

static const char command[] = BUILD_DIR "/daintree";

static const struct ddb_type *ticket_type(void)
{
    static const struct ddb_type type = {.name = "ticket", .entity = "Ticket"};
    return &type;
}

static const struct api_route desk_routes[] = {
    {.key = "GET /", .name = "home", .access = &signed_in},
    {.key = "GET /articles/{articleId}", .name = "get_article", .access = &anyone},
    {.key = "GET /articles/export", .name = "export_articles", .access = &admin_only},
    {.key = "POST /articles/export", .name = "start_export", .access = &admin_only},
    {.key = "POST /hooks/mail", .name = "receive_mail", .access = &anyone},
};

static const struct app_event desk_events[] = {
    {.source = EVENTS_STREAM, .type = ticket_type, .name = "index_ticket"},
    {.source = EVENTS_STREAM, .type = ticket_type, .name = "count_ticket"},
    {.source = EVENTS_QUEUE, .from = "IMPORT_QUEUE_URL", .name = "import_ticket"},
    {.source = EVENTS_BUS, .from = "crm", .detail_type = "contact.merged", .name = "merge"},
    {.source = EVENTS_COGNITO, .from = "PreSignUp", .name = "check_domain"},
};

static const struct text_format capitals = {"^[A-Z]+$", "must be capitals"};
static const struct text_format secure_url = {"^https://", "must begin with https://"};

static const struct api_feature help_desk = {
    .name = "desk",
    .routes = desk_routes,
    .route_count = COUNT(desk_routes),
    API_EVENTS(desk_events),
    API_NEEDS({APP_SETTING, "GREETING", "Says \"hello\": #1", .initial = "Hi: %s"},
              {APP_SETTING, "PREFIX", "Of ids", .initial = "T", .format = &capitals},
              {APP_SETTING, "HOME_PAGE", "Ours", .optional = true, .format = &secure_url},
              {APP_SECRET, "HOOK_SECRET", "Signs webhooks"},
              {APP_FIFO_QUEUE, "IMPORT_QUEUE_URL", "Imports"},
              {APP_QUEUE, "AUDIT_QUEUE_URL", "For another service"},
              {APP_BUCKET, "UPLOADS_BUCKET", "Attachments"}, {APP_MAIL, "MAIL_FROM", "The sender"},
              {APP_BUS, "EVENT_BUS_NAME", "The bus"})};

static const char *template_of(const struct api_feature *feature)
{
    const struct api_application app = {.title = "Desk: help",
                                        .table = &ddb_standard_table,
                                        .features = &feature,
                                        .feature_count = 1};
    struct writer out = {.arena = test_arena()};
    describe_sam(&out, &app, "arm64");
    return writer_text(&out);
}

TEST(the_projects_template_is_the_one_that_its_declarations_give)
{
    const char *stored = read_file("template.yaml");
    const char *architecture = strstr(stored, "Architectures: [arm64]") ? "arm64" : "x86_64";
    const struct process_result described =
        assert_exit(RUN(LIST(command, "describe", "sam", "--architecture", architecture)), 0);
    if (!text_equal(described.output, stored))
        FAIL_TEST("template.yaml is out of date: run `make template`");
}

TEST(an_unknown_architecture_is_refused)
{
    const struct process_result refused =
        assert_exit(RUN(LIST(command, "describe", "sam", "--architecture", "mips")), 2);
    assert_contains(refused.errors, "x86_64 or arm64");
}

TEST(an_architecture_is_refused_with_other_formats)
{
    for (const char *const *format = LIST("markdown", "mermaid", "workbench"); *format; format++) {
        const struct process_result refused =
            assert_exit(RUN(LIST(command, "describe", *format, "--architecture", "arm64")), 2);
        assert_contains(refused.errors, "--architecture is only for `daintree describe sam`");
        assert_string_equal(refused.output, "");
    }
    assert_exit(RUN(LIST(command, "describe", "--architecture", "arm64")), 2);
}

TEST(a_settings_format_constrains_its_parameter)
{
    const char *template = template_of(&help_desk);
    assert_contains(template, "    Default: \"T\"\n"
                              "    AllowedPattern: \"^[A-Z]+$\"\n"
                              "    ConstraintDescription: \"must be capitals\"\n");
    /* This one may be left empty, and its pattern describes only a beginning. */
    assert_contains(template, "AllowedPattern: \"^$|.*(^https://).*\"\n");
}

TEST(only_open_routes_skip_the_authorizer)
{
    const char *template = template_of(&help_desk);
    assert_contains(template,
                    "Method: GET, Path: \"/articles/{articleId}\", Auth: {Authorizer: NONE}");
    assert_contains(template,
                    "Method: HEAD, Path: \"/articles/{articleId}\", Auth: {Authorizer: NONE}");
    assert_contains(template, "Method: POST, Path: \"/hooks/mail\", Auth: {Authorizer: NONE}");
    assert_int_equal(occurrences(template, "Authorizer: NONE"), 3);

    /* The greedy routes miss the root, and lose to an open route with a parameter. */
    assert_contains(template, "Method: GET, Path: \"/\"}");
    assert_contains(template, "Method: GET, Path: \"/articles/export\"}");
    assert_lacks(template, "Method: POST, Path: \"/articles/export\"");
}

TEST(each_event_row_has_its_source)
{
    const char *template = template_of(&help_desk);
    assert_contains(template, "\"NewImage\":{\"_et\":{\"S\":[\"Ticket\"]}}");
    assert_contains(template, "\"OldImage\":{\"_et\":{\"S\":[\"Ticket\"]}}");
    assert_lacks(template, "Outbox");
    assert_contains(template, "Queue: !GetAtt ImportQueue.Arn");
    assert_lacks(template, "Queue: !GetAtt AuditQueue.Arn");
    assert_contains(template, "deadLetterTargetArn: !GetAtt FifoDeadLetterQueue.Arn");
    assert_contains(template, "{source: [\"crm\"], detail-type: [\"contact.merged\"]}");
    assert_contains(template, "PreSignUp: !GetAtt ApiFunction.Arn");
}

TEST(the_role_allows_only_what_is_declared)
{
    const char *bare = template_of(&service), *full = template_of(&help_desk);
    static const char *const actions[] = {"sqs:SendMessage",
                                          "s3:PutObject",
                                          "ses:SendEmail",
                                          "events:PutEvents",
                                          "secretsmanager:GetSecretValue",
                                          "dynamodb:GetRecords"};
    for (size_t i = 0; i < COUNT(actions); i++) {
        assert_lacks(bare, actions[i]);
        assert_contains(full, actions[i]);
    }
    assert_lacks(full, "dynamodb:Scan");
    assert_contains(full,
                    "Action: [sqs:SendMessage]\n                Resource: !GetAtt AuditQueue.Arn");
}

TEST(the_templates_pass_cfn_lint)
{
    SHELL("tools/build/setup/install-venv lint && .cache/venv/lint/bin/cfn-lint -- %s %s",
          write_file(scratch_path("bare.yaml"), template_of(&service)),
          write_file(scratch_path("full.yaml"), template_of(&help_desk)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_projects_template_is_the_one_that_its_declarations_give),
        cmocka_unit_test(an_unknown_architecture_is_refused),
        cmocka_unit_test(an_architecture_is_refused_with_other_formats),
        cmocka_unit_test(a_settings_format_constrains_its_parameter),
        cmocka_unit_test(only_open_routes_skip_the_authorizer),
        cmocka_unit_test(each_event_row_has_its_source),
        cmocka_unit_test(the_role_allows_only_what_is_declared),
        cmocka_unit_test(the_templates_pass_cfn_lint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
