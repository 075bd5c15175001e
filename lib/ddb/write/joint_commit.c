#include "ddb/write/joint_commit.h"
#include "ddb/write/commit.h"
#include "ddb/write/state.h"

static bool touches(struct ddb *tx, const struct ddb_step *other)
{
    const struct ddb_body_run *run = &tx->transaction->run;
    for (size_t i = 0; i < run->step_count; i++)
        if (ddb_is_step_of(&run->steps[i], &other->key, other->key_ending))
            return true;
    return run->read.count > 0 && ddb_find_seen(tx, &run->read, &other->key);
}

enum ddb_fit ddb_fit_in_commit(const struct ddb_joint_commit *commit, struct ddb *tx)
{
    for (size_t i = 0; i < commit->count; i++) {
        const struct ddb_body_run *other = &commit->transactions[i]->transaction->run;
        for (size_t j = 0; j < other->step_count; j++)
            if (touches(tx, &other->steps[j]))
                return DDB_OVERLAPS;
    }
    return commit->actions + ddb_count_actions(tx) > DDB_MAX_ACTIONS ? DDB_OVERFILLS : DDB_FITS;
}

void ddb_join_commit(struct ddb_joint_commit *commit, struct ddb *tx)
{
    commit->transactions[commit->count++] = tx;
    commit->actions += ddb_count_actions(tx);
}

RESULT ddb_send_joint_commit(const struct ddb_joint_commit *commit)
{
    for (size_t i = 0; i < commit->count; i++)
        TRY(ddb_close_steps(commit->transactions[i], false));
    /* A cancelled transaction is billed whole, and one hot item is enough to cancel it. */
    struct dynamodb_call call;
    return ddb_transact_write(commit->transactions, commit->count, DDB_GIVE_WAY, &call);
}
