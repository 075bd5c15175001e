#include "handlers/accounts/access.h"
#include "handlers/accounts/roster.h"

static struct membership_key callers_key(const struct call *call)
{
    return (struct membership_key){.orgId = call_parameter(call, "orgId"), .userId = call->caller};
}

static RESULT is_same_user(struct call *call)
{
    const bool same = text_equal(call->caller, call_parameter(call, "userId"));
    return same ? OK : FAIL(&fault_forbidden, NULL);
}

static RESULT is_member(struct call *call)
{
    const struct membership_read read = {.key = callers_key(call), .if_missing = &fault_forbidden};
    struct membership caller;
    TRY(membership_read(call->db, &read, &caller));
    return caller.status == MEMBER_ACTIVE ? OK : FAIL(&fault_forbidden, NULL);
}

static RESULT check_caller(const struct call *call, struct ddb *tx, struct membership_test standing)
{
    const struct membership_check check = {
        .key = callers_key(call),
        .when = standing,
        .otherwise = &fault_forbidden,
        .if_missing = &fault_forbidden,
    };
    return membership_check(tx, &check);
}

/* One trip reads the caller's membership and all that the path names. The transaction remembers
 * them: it refuses the caller before the handler can reveal anything, and the handler's own reads
 * are free. */
static RESULT require(struct call *call, struct membership_test standing)
{
    const struct membership_key own = callers_key(call);
    const struct membership_key other = {own.orgId, call_parameter(call, "userId")};
    struct membership caller, member;
    struct organization organization;
    bool found;

    struct ddb *reads = ddb_together(call->db);
    TRY(membership_read(reads, &(struct membership_read){.key = own, .found = &found}, &caller));
    TRY(organization_read(reads, &(struct organization_read){.key = {own.orgId}, .found = &found},
                          &organization));
    if (other.userId && !text_equal(other.userId, own.userId))
        TRY(membership_read(reads, &(struct membership_read){.key = other, .found = &found},
                            &member));
    TRY(ddb_wait(reads));
    return check_caller(call, call->db, standing);
}

static RESULT is_admin(struct call *call)
{
    return require(call, (struct membership_test){.role = ONE_OF(role, ROLE_OWNER, ROLE_ADMIN),
                                                  .status = IS(MEMBER_ACTIVE)});
}

static RESULT is_owner(struct call *call)
{
    return require(call, (struct membership_test)ACTIVE_OWNER);
}

static RESULT is_admin_or_leaver(struct call *call)
{
    if (is_same_user(call).fault)
        return is_admin(call);
    return require(call, (struct membership_test)SEATED);
}

RESULT check_caller_is_owner(const struct call *call, struct ddb *tx)
{
    return call_is_admin(call) ? OK : check_caller(call, tx, (struct membership_test)ACTIVE_OWNER);
}

const struct api_access same_user = {.description = "the user themself", .allows = is_same_user};
const struct api_access org_member = {.description = "an active member", .allows = is_member};
const struct api_access org_admin = {.description = "the organization's admins and owner",
                                     .allows = is_admin};
const struct api_access org_owner = {.description = "the organization's owner", .allows = is_owner};
const struct api_access org_admin_or_leaver = {
    .description = "the organization's admins and owner, and the member themself",
    .allows = is_admin_or_leaver};
