/* The caller: their id, their groups and the access rules that every application has. */
#include "api/call.h"
#include "core/text.h"
#include <string.h>

enum { MAX_ID_LENGTH = 50, HASHED_BYTES = 20 };
#define HASHED_PREFIX "sub_"

const struct fault fault_forbidden = {FAULT_FORBIDDEN, "FORBIDDEN", "You may not do this"};

const char *api_caller_id(struct arena *arena, const char *subject)
{
    if (!subject || !*subject)
        return NULL;
    /* A subject that looks like a hashed id is hashed too, so nobody can choose another's id. */
    const size_t length = strlen(subject);
    const bool looks_hashed = length == strlen(HASHED_PREFIX) + 2 * (size_t)HASHED_BYTES &&
                              text_starts_with(subject, HASHED_PREFIX);
    if (length <= MAX_ID_LENGTH && !looks_hashed && slug_format.accepts(subject))
        return subject;

    uint8_t digest[SHA256_SIZE];
    char digits[2 * HASHED_BYTES + 1];
    sha256(subject, length, digest);
    hex_encode(digest, HASHED_BYTES, digits);
    return arena_format(arena, HASHED_PREFIX "%s", digits);
}

const char *call_parameter(const struct call *call, const char *name)
{
    for (size_t i = 0; i < call->parameters.count; i++) {
        if (text_equal(call->parameters.items[i].name, name))
            return call->parameters.items[i].value;
    }
    return NULL;
}

bool call_in_group(const struct call *call, const char *group)
{
    const struct http_identity *identity = &call->request->identity;
    for (size_t i = 0; call->caller && i < identity->group_count; i++) {
        if (text_equal(identity->groups[i], group) || text_equal(identity->groups[i], "admin"))
            return true;
    }
    return false;
}

bool call_is_admin(const struct call *call)
{
    return call_in_group(call, "admin");
}

RESULT call_check_version(struct call *call, int64_t version)
{
    call->version_due = false;
    return !call->if_match || call->if_match == version ? OK : FAIL(&fault_stale_version, NULL);
}

static RESULT refuse(struct call *call)
{
    (void)call;
    return FAIL(&fault_forbidden, "Only the group admin may do this");
}

const struct api_access anyone = {.description = "anyone", .open = true};
const struct api_access signed_in = {.description = "anyone who is signed in"};
const struct api_access admin_only = {.description = "the group admin", .allows = refuse};
