/* A membership's life: invited, active, removed. */
#include "handlers/accounts/roster.h"
#include "handlers/accounts/routes.h"

static const struct fault no_such_user = {FAULT_NOT_FOUND, "NOT_FOUND", "There is no such user"};
static const struct fault no_such_member = {FAULT_NOT_FOUND, "NOT_FOUND",
                                            "The user is neither a member nor invited"};
static const struct fault already_member = {FAULT_CONFLICT, "CONFLICT",
                                            "The user is already a member or invited"};
static const struct fault not_invited = {FAULT_CONFLICT, "INVALID_STATE",
                                         "There is no open invitation"};
static const struct fault owner_is_fixed = {
    FAULT_CONFLICT, "INVALID_STATE",
    "The owner cannot be changed or removed: transfer the ownership first"};

RESULT invite_member(struct call *call, const struct organization_key *key,
                     const struct invitation *body, struct membership *reply)
{
    const struct user_check invitee_exists = {
        .key = {body->userId},
        .when = {.deletion = ABSENT},
        .otherwise = &no_such_user,
        .if_missing = &no_such_user,
    };
    const struct membership_put invitation = {
        .item = {.orgId = key->orgId,
                 .userId = body->userId,
                 .role = body->role,
                 .permissions = body->permissions,
                 .invitedBy = call->caller,
                 .status = MEMBER_INVITED},
        .when = {.status = IS(MEMBER_REMOVED)},
        .otherwise = &already_member,
    };
    struct organization organization;
    TRY(get_open_organization(call->db, key, &organization));
    TRY(user_check(call->db, &invitee_exists));
    TRY(put_membership(call->db, &invitation, reply));
    return take_seat(call->db, &organization, call->if_match);
}

RESULT accept_invitation(struct call *call, const struct membership_key *key,
                         struct membership *reply)
{
    const struct membership_update accept = {
        .key = *key,
        .set = {.status = TO(MEMBER_ACTIVE)},
        .when = {.status = IS(MEMBER_INVITED), .role = IS_NOT(ROLE_OWNER)},
        .version = call->if_match,
        .otherwise = &not_invited,
        .if_missing = &no_such_member,
    };
    return membership_update(call->db, &accept, reply);
}

static RESULT get_member(struct ddb *db, const struct membership_key *key,
                         struct membership *member)
{
    const struct membership_read read = {.key = *key, .if_missing = &no_such_member};
    return membership_read(db, &read, member);
}

static RESULT change_member(struct call *call, const struct membership *member,
                            const struct membership_change *change, struct membership *changed)
{
    if (member->status == MEMBER_REMOVED)
        return FAIL(&no_such_member, NULL);
    if (is_active_owner(member))
        return FAIL(&owner_is_fixed, NULL);

    const struct membership_update update = {
        .key = {.orgId = member->orgId, .userId = member->userId},
        .set = *change,
        .version = call->if_match,
        .unchanged = true,
    };
    return membership_update(call->db, &update, changed);
}

RESULT update_member(struct call *call, const struct membership_key *key,
                     const struct member_terms_change *body, struct membership *reply)
{
    const struct membership_change terms = {.role = body->role, .permissions = body->permissions};
    struct membership member;
    TRY(get_member(call->db, key, &member));
    return change_member(call, &member, &terms, reply);
}

RESULT remove_member(struct call *call, const struct membership_key *key)
{
    struct organization organization;
    struct membership member;
    struct ddb *reads = ddb_together(call->db);
    TRY(organization_get(reads, &(struct organization_key){key->orgId}, &organization));
    TRY(get_member(reads, key, &member));
    TRY(ddb_wait(reads));

    const struct membership_change removal = {.status = TO(MEMBER_REMOVED)};
    TRY(change_member(call, &member, &removal, NULL));
    return free_seat(call->db, &organization);
}
