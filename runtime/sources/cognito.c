/* A trigger of a Cognito user pool. The answer is the event itself, with its `response` filled in.
 * Access tokens get the user's email here, since Cognito puts it only in ID tokens. */
#include "core/text.h"
#include "runtime/sources/records.h"
#include <string.h>

static struct events_cognito_user user_of(struct arena *arena, const struct json *trigger)
{
    const struct json *attributes = json_member(json_member(trigger, "request"), "userAttributes");
    struct http_pair *pairs = NULL;
    size_t count = 0;
    JSON_EACH (attribute, attributes)
        if (json_key(attribute) && json_as_string(attribute))
            ARENA_PUSH(arena, pairs, count) =
                (struct http_pair){json_key(attribute), json_as_string(attribute)};
    return (struct events_cognito_user){
        .trigger = json_member_text(trigger, "triggerSource"),
        .id = api_caller_id(arena, json_member_text(attributes, "sub")),
        .email = json_member_text(attributes, "email"),
        .email_verified = text_equal(json_member_text(attributes, "email_verified"), "true"),
        .attributes = {pairs, count}};
}

static void write_claims(struct writer *out, const struct events_cognito_answer *answer,
                         const struct events_cognito_user *with_email)
{
    write_raw(out, "{\"claimsToAddOrOverride\":{");
    for (size_t i = 0; i < EVENTS_MAX_CLAIMS; i++)
        if (answer->claims[i].name && answer->claims[i].value)
            write_string_member(out, answer->claims[i].name, answer->claims[i].value);
    /* A token without the claim may register any address, so a user who has none gets it empty. */
    if (with_email) {
        write_string_member(out, "email", with_email->email ? with_email->email : "");
        write_key(out, "email_verified");
        write_raw(out, with_email->email && with_email->email_verified ? "true" : "false");
    }
    write_raw(out, "}}");
}

static void write_tokens(struct writer *out, const struct json *trigger,
                         const struct events_cognito_user *user,
                         const struct events_cognito_answer *answer)
{
    /* The first version of this trigger can change only the ID token. */
    if (text_equal(json_member_text(trigger, "version"), "1")) {
        write_key(out, "claimsOverrideDetails");
        write_claims(out, answer, NULL);
        return;
    }
    const bool is_machine = text_equal(user->trigger, "TokenGeneration_ClientCredentials");
    write_key(out, "claimsAndScopeOverrideDetails");
    write_raw(out, "{\"accessTokenGeneration\":");
    write_claims(out, answer, is_machine ? NULL : user);
    if (!is_machine) {
        write_key(out, "idTokenGeneration");
        write_claims(out, answer, NULL);
    }
    write_char(out, '}');
}

static const char *typed_response(struct arena *arena, const struct json *trigger,
                                  const struct events_cognito_user *user,
                                  const struct events_cognito_answer *answer)
{
    struct writer out = {.arena = arena};
    write_char(&out, '{');
    if (text_starts_with(user->trigger, "TokenGeneration"))
        write_tokens(&out, trigger, user, answer);
    const char *const flags[] = {answer->confirm_user ? "autoConfirmUser" : NULL,
                                 answer->verify_email ? "autoVerifyEmail" : NULL};
    for (size_t i = 0; i < COUNT(flags); i++) {
        if (!flags[i])
            continue;
        write_key(&out, flags[i]);
        write_raw(&out, "true");
    }
    if (answer->email_subject)
        write_string_member(&out, "emailSubject", answer->email_subject);
    if (answer->email_message)
        write_string_member(&out, "emailMessage", answer->email_message);
    write_char(&out, '}');
    return writer_text(&out);
}

/* Writes each member of the objects once, from the first that has it. */
static void write_merged(struct writer *out, const struct json *const *objects, size_t count)
{
    write_char(out, '{');
    for (size_t i = 0; i < count; i++)
        JSON_EACH (member, json_kind(objects[i]) == JSON_KIND_OBJECT ? objects[i] : NULL) {
            size_t first = 0;
            while (first < i && !json_member(objects[first], json_key(member)))
                first++;
            if (first < i)
                continue;
            write_key(out, json_key(member));
            write_json(out, member);
        }
    write_char(out, '}');
}

static RESULT answer_trigger(struct source_event *event)
{
    struct arena *arena = event->arena;
    const struct events_cognito_user user = user_of(arena, event->json);
    struct events_cognito_answer answer = {0};
    struct events_record record = {.shown = {.id = event->report->request_id, .json = event->json},
                                   .source = EVENTS_COGNITO,
                                   .from = user.trigger,
                                   .first = &user,
                                   .second = &answer};
    const struct events_batch batch = runtime_batch_of(event);
    if (events_taker(batch.app, &record))
        TRY(events_run_record(&batch, arena, &record));

    const char *typed = typed_response(arena, event->json, &user, &answer);
    const struct json *responses[] = {NULL, json_parse(arena, typed, strlen(typed)),
                                      json_member(event->json, "response")};
    if (answer.response &&
        json_parse_strict(arena, answer.response, strlen(answer.response), &responses[0]).fault)
        return FAIL(&fault_internal, "A trigger's `response` is not JSON");

    struct writer out = {.arena = arena};
    write_raw(&out, "{\"response\":");
    write_merged(&out, responses, COUNT(responses));
    JSON_EACH (member, event->json) {
        if (text_equal(json_key(member), "response"))
            continue;
        write_key(&out, json_key(member));
        write_json(&out, member);
    }
    write_char(&out, '}');
    runtime_answer(event, writer_text(&out));
    return OK;
}

static bool is_ours(enum fault_kind kind)
{
    return kind == FAULT_INTERNAL || kind == FAULT_UNAVAILABLE || kind == fault_upstream.kind;
}

bool runtime_serve_cognito(struct source_event *event)
{
    if (!json_member_text(event->json, "triggerSource") ||
        !json_member_text(event->json, "userPoolId"))
        return false;
    const struct result answered = answer_trigger(event);
    if (!answered.fault)
        return true;
    runtime_fail(event, "Function.TriggerRefused", answered);
    /* Cognito shows the message to whoever is signing in. */
    event->report->refused = !is_ours(answered.fault->kind);
    if (!event->report->refused)
        event->answer.text = answered.fault->message;
    return true;
}
