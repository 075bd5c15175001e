#include "ddb/write.h"
#include "ddb/request/request.h"
#include "ddb/write/single.h"
#include "ddb/write/stage.h"
#include "ddb/write/state.h"
#include "schema/engine/predicate.h"

static RESULT run(struct ddb *db, const struct ddb_write *given)
{
    /* Most writes have no condition, and several steps would each search for one. */
    struct ddb_write plain = *given;
    plain.when = NULL;
    const struct ddb_write *write = ddb_test_is_empty(given->type, given->when) ? &plain : given;
    const bool is_alone = !db->transaction || ddb_may_fill_later(db, write->type, write->next);
    DDB_TRANSACT(tx, db, ddb_stage_write(tx, write, is_alone));
    return OK;
}

RESULT ddb_write(struct ddb *db, const struct ddb_write *write)
{
    const bool is_check = write->action == DDB_CHECK;
    TRY(ddb_allow_write(db, write->type, is_check, write->guard.version));
    TRY(ddb_allow_output(db, write->type, write->next));
    TRY(ddb_allow_output(db, write->type, write->previous));
    /* The writes of a nested transaction are one, since the body has asked for that. */
    if (is_check || !db->transaction || !db->transaction->run.single.is_on || db->savepoint)
        return run(db, write);
    TRY(ddb_before_single_write(db, write->type));
    TRY(run(db, write));
    return ddb_after_single_write(db);
}
