/* Threads with a connection each, for work that waits on DynamoDB item by item. */
#pragma once
#include "tools/cli/command.h"

/* Runs on any thread. `db->arena` is reset after it; `kept` lasts until the crew's next run. */
typedef struct result crew_job(struct ddb *db, struct arena *kept, size_t index, void *context);

struct crew;

/* Opens `invocation->jobs` connections, calls `body`, and closes them. */
RESULT with_crew(struct invocation *invocation,
                 struct result (*body)(struct crew *crew, void *context), void *context);
/* Runs the job for each index below `count`. No further job starts after a fault. */
RESULT crew_run(struct crew *crew, size_t count, crew_job *job, void *context);
