/* Memberships, by organization and by user. */
#include "handlers/accounts/roster.h"
#include "handlers/accounts/routes.h"

/* A page is one round trip, so the filter can leave it short. */
static struct ddb_paging one_trip(struct ddb_paging paging)
{
    paging.max_calls = 1;
    return paging;
}

RESULT list_members(struct call *call, const struct organization_key *key,
                    const struct member_filter *filter, struct membership_page *reply)
{
    const struct membership_test seated = SEATED, chosen = {.status = IS(filter->status)};
    const struct membership_query query = {
        .match = {.orgId = IS(key->orgId)},
        .filter = filter->status ? chosen : seated,
        .paging = one_trip(call->paging),
    };
    struct organization must_exist;
    struct ddb *reads = ddb_together(call->db);
    TRY(organization_get(reads, key, &must_exist));
    TRY(membership_query(reads, &query, reply));
    return ddb_wait(reads);
}

static struct membership_query memberships_of(const struct user_key *key,
                                              const struct membership_filter *filter)
{
    return (struct membership_query){
        .index = MEMBERSHIP_BY_USER,
        .match = {.userId = IS(key->userId)},
        .filter = {.status = IS(filter->status)},
    };
}

RESULT list_memberships(struct call *call, const struct user_key *key,
                        const struct membership_filter *filter, struct membership_page *reply)
{
    struct membership_query query = memberships_of(key, filter);
    query.paging = one_trip(call->paging);
    return membership_query(call->db, &query, reply);
}

RESULT count_memberships(struct call *call, const struct user_key *key,
                         const struct membership_filter *filter, struct membership_total *reply)
{
    const struct membership_query query = memberships_of(key, filter);
    return membership_count(call->db, &query, &reply->count);
}
