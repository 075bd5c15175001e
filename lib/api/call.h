/* What a handler knows of its request, beyond its typed arguments. */
#pragma once
#include "api/http.h"
#include "ddb/entity.h"

struct call {
    struct ddb *db; /* by the route's mode, a transaction that commits when the handler is OK */
    struct arena *arena;
    const char *caller; /* the caller's id; NULL only on a route open to anyone */
    int64_t if_match;   /* 0 without If-Match: pass it on as a write's `.version` */
    struct ddb_paging paging;
    int64_t etag; /* set it where the reply holds no versioned entity to take it from */

    const struct http_request *request;
    struct http_pairs parameters; /* of the path */
    const struct api_application *app;
    bool version_due; /* the library's: If-Match has not been put to use yet */
};

/* A field flag, beside API_CREATE or API_PATCH: only the group `admin` may write the field. */
enum { API_ADMIN = API_ASSIGNED << 1 };

extern const struct fault fault_forbidden;

/* NULL if the route has no such path parameter. */
const char *call_parameter(const struct call *call, const char *name);
/* The group `admin` is in every group. */
bool call_in_group(const struct call *call, const char *group);
bool call_is_admin(const struct call *call);
/* Honours If-Match for an item that was read, where no write can take it as `.version`. A request
 * whose If-Match goes unused commits nothing. */
RESULT call_check_version(struct call *call, int64_t version);

/* The id of the caller with that `sub`, or NULL for none. */
const char *api_caller_id(struct arena *arena, const char *subject);

/* Who may use a route. The rule runs before the body is read, on the handler's `db`, so that it
 * can read items and add checks to the transaction. It does not run for the group `admin`. */
struct api_access {
    const char *description; /* "the user themself" */
    bool open;               /* needs no identity */
    struct result (*allows)(struct call *call);
};
extern const struct api_access anyone, signed_in, admin_only;
