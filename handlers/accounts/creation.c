/* New users and organizations. */
#include "handlers/accounts/roster.h"
#include "handlers/accounts/routes.h"

static const struct fault caller_is_no_user = {
    FAULT_FORBIDDEN, "FORBIDDEN", "Only a user can own an organization: create your user first"};

static RESULT add_user(struct call *call, struct user user, struct user *created)
{
    if (!user.userId)
        user.userId = call->caller;
    if (!text_equal(user.userId, call->caller) && !call_is_admin(call))
        return FAIL(&fault_forbidden, "userId must be your own id, or be left out");
    return user_create(call->db, &user, created);
}

static RESULT add_organization(struct ddb *tx, struct organization organization,
                               const char *ownerId, struct organization *created,
                               struct membership *membership)
{
    organization.ownerId = ownerId;
    organization.seatsTaken = (integer_optional)SOME(1);
    organization.rosterStamp = new_id(tx->arena);
    TRY(organization_create(tx, &organization, created));

    const struct membership_put owner = {
        .item = {.orgId = created->orgId, .userId = ownerId, .role = ROLE_OWNER},
    };
    return put_membership(tx, &owner, membership);
}

RESULT create_user(struct call *call, const struct user *body, struct user_created *reply)
{
    reply->message = "User created";
    return add_user(call, *body, &reply->user);
}

RESULT create_organization(struct call *call, const struct organization *body,
                           struct organization *reply)
{
    TRY(stamp_new_owner(call->db, call->caller, &caller_is_no_user));
    return add_organization(call->db, *body, call->caller, reply, NULL);
}

RESULT sign_up(struct call *call, const struct signup *body, struct signed_up *reply)
{
    struct user owner = body->user;
    owner.ownershipStamp = new_id(call->arena);
    TRY(add_user(call, owner, &reply->user));
    return add_organization(call->db, body->organization, reply->user.userId, &reply->organization,
                            &reply->membership);
}
