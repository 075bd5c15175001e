/* What the features need: a parameter or a resource for each, its variable and its permissions. */
#include "core/text.h"
#include "events/events.h"
#include "tools/cli/sam/parts.h"
#include <inttypes.h>
#include <string.h>

static void write_parameter(struct sam_parts *parts, const struct app_need *need, const char *id,
                            const char *type)
{
    write_format(&parts->parameters, "  %s:\n    Description: %s\n    Type: %s\n", id,
                 sam_quoted(parts->arena, need->about ? need->about : need->variable), type);
    if (need->initial || need->optional)
        write_format(&parts->parameters, "    Default: %s\n",
                     sam_quoted(parts->arena, need->initial ? need->initial : ""));
}

/* A parameter that may be left empty. Returns the condition that it is not. */
static const char *write_option(struct sam_parts *parts, const struct app_need *need,
                                const char *id)
{
    write_parameter(parts, need, id, "String");
    write_format(&parts->conditions, "  Has%s: !Not [!Equals [!Ref %s, \"\"]]\n", id, id);
    return arena_format(parts->arena, "Has%s", id);
}

static void write_output(struct sam_parts *parts, const char *id, const char *resource)
{
    write_format(&parts->outputs, "  %s:\n    Value: !Ref %s\n", id, resource);
}

/* A format's pattern may match a part of the text, but CloudFormation's must match all of it. */
static void write_pattern(struct sam_parts *parts, const struct app_need *need)
{
    const char *pattern = need->format->pattern;
    if (*pattern != '^' || pattern[strlen(pattern) - 1] != '$')
        pattern = arena_format(parts->arena, ".*(%s).*", pattern);
    if (need->optional)
        pattern = arena_format(parts->arena, "^$|%s", pattern);
    write_format(&parts->parameters, "    AllowedPattern: %s\n    ConstraintDescription: %s\n",
                 sam_quoted(parts->arena, pattern),
                 sam_quoted(parts->arena, need->format->message));
}

/* Each of the following returns the variable's value in the template. */

static const char *add_setting(struct sam_parts *parts, const struct app_need *need, const char *id)
{
    const bool numeric = need->number && (need->initial || !need->optional);
    write_parameter(parts, need, id, numeric ? "Number" : "String");
    if (numeric)
        write_format(&parts->parameters, "    MinValue: %" PRId64 "\n", need->min);
    if (numeric && need->max)
        write_format(&parts->parameters, "    MaxValue: %" PRId64 "\n", need->max);
    if (!numeric && need->format && need->format->pattern)
        write_pattern(parts, need);
    return arena_format(parts->arena, "!Ref %s", id);
}

/* The function gets the ARN, so the value is in no template, parameter or variable. */
static const char *add_secret(struct sam_parts *parts, const struct app_need *need, const char *id)
{
    const char *arn = arena_format(parts->arena, "%sArn", id), *condition = NULL;
    if (need->optional) {
        condition = write_option(parts, need, arn);
        write_raw(&parts->parameters,
                  "    AllowedPattern: ^(arn:[^:]+:secretsmanager:.+)?$\n"
                  "    ConstraintDescription: must be the secret's ARN, and not its value\n");
    } else {
        write_format(
            &parts->resources,
            "  %s:\n"
            "    Type: AWS::SecretsManager::Secret\n"
            "    DeletionPolicy: Delete\n"
            "    UpdateReplacePolicy: Delete\n"
            "    Properties:\n"
            "      Description: %s\n"
            "      GenerateSecretString: {PasswordLength: 64, ExcludePunctuation: true}\n\n",
            id, sam_quoted(parts->arena, need->about ? need->about : need->variable));
        write_output(parts, arn, id);
    }
    const char *value = arena_format(parts->arena, "!Ref %s", need->optional ? arn : id);
    sam_allow(parts, condition, "secretsmanager:GetSecretValue", value);
    return value;
}

/* A resource's id is the variable's without its last word, if that only names the value. */
static const char *resource_id(struct arena *arena, const char *id, const char *value_word)
{
    const size_t length = strlen(id), cut = strlen(value_word);
    const bool ends_so = length > cut && text_equal(id + length - cut, value_word);
    return arena_text(arena, id, ends_so ? length - cut : length);
}

static bool is_consumed(const struct api_application *app, const char *variable)
{
    const struct app_event *row;
    for (size_t i = 0; (row = events_row(app, i)); i++)
        if (row->source == EVENTS_QUEUE && text_equal(row->from, variable))
            return true;
    return false;
}

static const char *add_queue(struct sam_parts *parts, const struct app_need *need, const char *id)
{
    const char *queue = resource_id(parts->arena, id, "Url");
    sam_add_queue(parts, queue, need->kind == APP_FIFO_QUEUE,
                  is_consumed(parts->app, need->variable));
    write_output(parts, arena_format(parts->arena, "%sUrl", queue), queue);
    return arena_format(parts->arena, "!Ref %s", queue);
}

static const char *add_bucket(struct sam_parts *parts, const char *id)
{
    const char *bucket = resource_id(parts->arena, id, "Name");
    write_format(&parts->resources,
                 "  %s:\n"
                 "    Type: AWS::S3::Bucket\n"
                 "    DeletionPolicy: RetainExceptOnCreate\n"
                 "    UpdateReplacePolicy: Retain\n"
                 "    Properties:\n"
                 "      # Pages that may call the API may also use its presigned URLs.\n"
                 "      CorsConfiguration: !If\n"
                 "        - HasCorsOrigins\n"
                 "        - CorsRules:\n"
                 "            - AllowedOrigins: !Split [\",\", !Ref CorsOrigins]\n"
                 "              AllowedMethods: [GET, PUT]\n"
                 "              AllowedHeaders: [\"*\"]\n"
                 "        - !Ref AWS::NoValue\n\n",
                 bucket);
    sam_allow(parts, NULL, "s3:GetObject, s3:PutObject",
              arena_format(parts->arena, "!Sub ${%s.Arn}/*", bucket));
    write_output(parts, arena_format(parts->arena, "%sName", bucket), bucket);
    return arena_format(parts->arena, "!Ref %s", bucket);
}

static const char *add_mail(struct sam_parts *parts, const struct app_need *need)
{
    parts->mail_is_required |= !need->optional;
    /* SES also checks the recipient's identity while an account is in its sandbox. */
    sam_allow(parts, "SendsMail", "ses:SendEmail",
              "!Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:*\n"
              "                  Condition:\n"
              "                    StringLike:\n"
              "                      ses:FromAddress: !Sub\n"
              "                        - \"*@${Domain}\"\n"
              "                        - Domain: " SAM_MAIL_DOMAIN);
    return "!Ref MailFrom";
}

static const char *add_bus(struct sam_parts *parts, const struct app_need *need, const char *id)
{
    struct app_need named = *need;
    if (!named.optional && !named.initial)
        named.initial = "default";
    sam_allow(parts, write_option(parts, &named, id), "events:PutEvents",
              arena_format(parts->arena,
                           "!Sub arn:${AWS::Partition}:events:${AWS::Region}:${AWS::AccountId}:"
                           "event-bus/${%s}",
                           id));
    parts->bus = id;
    return arena_format(parts->arena, "!Ref %s", id);
}

static const char *add_search(struct sam_parts *parts, const struct app_need *need)
{
    parts->search = true;
    parts->search_is_optional = need->optional;
    sam_allow(parts, "HasSearchCluster",
              "es:ESHttpDelete, es:ESHttpGet, es:ESHttpHead, es:ESHttpPost, es:ESHttpPut",
              "!Sub ${SearchDomain.Arn}/*");
    write_raw(&parts->outputs, "  SearchEndpoint:\n"
                               "    Condition: HasSearchCluster\n"
                               "    Value: !Sub https://${SearchDomain.DomainEndpoint}\n");
    return "!If [HasSearchCluster, !Sub \"https://${SearchDomain.DomainEndpoint}\", \"\"]";
}

static const char *add_need(struct sam_parts *parts, const struct app_need *need)
{
    const char *id = sam_id(parts->arena, need->variable);
    switch (need->kind) {
    case APP_SECRET:
        return add_secret(parts, need, id);
    case APP_QUEUE:
    case APP_FIFO_QUEUE:
        return add_queue(parts, need, id);
    case APP_BUCKET:
        return add_bucket(parts, id);
    case APP_MAIL:
        return add_mail(parts, need);
    case APP_BUS:
        return add_bus(parts, need, id);
    case APP_SEARCH:
        return add_search(parts, need);
    case APP_SETTING:
        break;
    }
    return add_setting(parts, need, id);
}

void sam_add_needs(struct sam_parts *parts)
{
    const struct api_application *app = parts->app;
    for (size_t f = 0; f < app->feature_count; f++) {
        parts->scans |= app->features[f]->scans;
        for (size_t n = 0; n < app->features[f]->need_count; n++) {
            const struct app_need *need = &app->features[f]->needs[n];
            if (sam_is_new(parts, "variable", need->variable))
                write_format(&parts->variables, "          %s: %s\n", need->variable,
                             add_need(parts, need));
        }
    }
}
