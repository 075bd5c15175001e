/* The store's settings. */
#pragma once
#include "core/result.h"

struct store_settings {
    const char *currency;
    int64_t unpaid_order_minutes, max_line_quantity, max_pending_orders;
};

/* Constant once store_configure has read the environment. */
extern struct store_settings store_settings;
RESULT store_configure(void);
