#include "core/result.h"

const struct fault fault_invalid = {FAULT_INVALID, "VALIDATION_ERROR", "The request is not valid"};
const struct fault fault_invalid_json = {FAULT_INVALID, "INVALID_JSON",
                                         "The body is not valid JSON"};
const struct fault fault_too_large = {FAULT_TOO_LARGE, "PAYLOAD_TOO_LARGE",
                                      "The request is too large"};
const struct fault fault_not_found = {FAULT_NOT_FOUND, "NOT_FOUND", "Not found"};
const struct fault fault_internal = {FAULT_INTERNAL, "INTERNAL_ERROR", "Internal error"};
const struct fault fault_misconfigured = {FAULT_INTERNAL, "INTERNAL_ERROR",
                                          "The service is not configured correctly"};
const struct fault fault_unavailable = {FAULT_UNAVAILABLE, "UNAVAILABLE",
                                        "The service is unavailable and nothing was changed"};
const struct fault fault_outcome_unknown = {
    FAULT_UNAVAILABLE, "UNAVAILABLE",
    "The outcome is unknown: the change may have been applied. Repeat the request to find out"};

const char *result_message(struct result result)
{
    if (result.detail)
        return result.detail;
    return result.fault ? result.fault->message : "OK";
}
