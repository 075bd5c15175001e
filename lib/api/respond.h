/* Headers, and the one place where a fault becomes a status and an error body. */
#pragma once
#include "api/http.h"

/* The strings must outlive the response. */
void api_add_header(struct http_response *response, const char *name, const char *value);
/* Sets the status, and appends the body. */
void api_respond_to_fault(struct http_response *response, struct result fault,
                          const char *request_id);
