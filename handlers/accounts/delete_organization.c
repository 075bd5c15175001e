/* Deleting an organization takes several transactions. The first marks it, which stops invitations
 * and transfers. Then its members go, and last the owner with the organization itself, so that the
 * owner can repeat a delete that was interrupted.
 *
 * Each step depends on the mark's own id: a late step never touches a new organization that has
 * taken the same orgId. */
#include "handlers/accounts/roster.h"
#include "handlers/accounts/rounds.h"
#include "handlers/accounts/routes.h"

/* The mark's check, then a membership and its link each. */
enum { MEMBERS_A_ROUND = (DDB_MAX_ACTIONS - 1) / 2 };

struct job {
    struct organization_key key;
    const char *deletion;
    const char *last_member;
};

static RESULT mark(struct call *call, struct ddb *tx, struct job *job)
{
    const struct organization_update update = {
        .key = job->key,
        .set = {.deletion = TO_IF_ABSENT(new_id(call->arena))},
        .version = call->if_match,
        .keep_version = true,
    };
    struct organization marked;
    TRY(require_owner(call, tx));
    TRY(organization_update(tx, &update, &marked));
    job->deletion = marked.deletion;
    job->last_member = call_is_admin(call) && marked.ownerId ? marked.ownerId : call->caller;
    return OK;
}

static RESULT erase_member(struct ddb *tx, const struct job *job, const char *userId)
{
    const struct membership_delete request = {
        .key = {.orgId = job->key.orgId, .userId = userId},
        .ignore_missing = true,
    };
    return erase_membership(tx, &request);
}

static RESULT erase_members(struct ddb *tx, const struct job *job,
                            const struct membership_page *page)
{
    const struct organization_check still_marked = {
        .key = job->key,
        .when = {.deletion = IS(job->deletion)},
        .otherwise = &fault_not_found,
    };
    TRY(organization_check(tx, &still_marked));
    for (size_t i = 0; i < page->count; i++)
        TRY(erase_member(tx, job, page->items[i].userId));
    return OK;
}

static RESULT erase_page(struct ddb *db, const void *context, const char **cursor)
{
    const struct job *job = context;
    const struct membership_query query = {
        .match = {.orgId = IS(job->key.orgId)},
        .filter = {.userId = IS_NOT(job->last_member)},
        .paging = {.limit = MEMBERS_A_ROUND, .cursor = *cursor},
    };
    struct membership_page page;
    TRY(membership_query(db, &query, &page));
    if (page.count)
        DDB_TRANSACT(tx, db, erase_members(tx, job, &page));
    *cursor = page.next;
    return OK;
}

RESULT delete_organization(struct call *call, const struct organization_key *key)
{
    struct ddb *db = ddb_direct(call->db);
    struct job job = {.key = *key};
    DDB_TRANSACT(tx, db, mark(call, tx, &job));
    TRY(run_rounds(db, erase_page, &job));

    const struct organization_delete request = {
        .key = *key,
        .when = {.deletion = IS(job.deletion)},
        .otherwise = &fault_not_found,
    };
    TRY(organization_delete(call->db, &request, NULL));
    return erase_member(call->db, &job, job.last_member);
}
