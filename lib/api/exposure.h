/* The fourth word of a FIELD row: what HTTP callers may do with the field. C code is bound by the
 * field's role alone. The lower layers keep these bits for lib/api, and never read them. */
#pragma once

enum {
    API_SHOW = 1,     /* Replies hold the field. */
    API_CREATE = 2,   /* An ITEM body or a QUERY may give it. */
    API_PATCH = 4,    /* A CHANGE body may change it. */
    API_ASSIGNED = 8, /* A request may leave it out, and the handler then supplies it. */
    API_ADMIN = 16,   /* Beside API_CREATE or API_PATCH: only the admin group may write it. */
    /* A QUERY or a FORM that gives it blank is refused. Other blank parameters count as absent. */
    API_NOT_BLANK = 32,
};

enum {
    HIDDEN = 0,
    READ_ONLY = API_SHOW,
    WRITE_ONCE = API_SHOW | API_CREATE,
    READ_WRITE = API_SHOW | API_CREATE | API_PATCH,
};
