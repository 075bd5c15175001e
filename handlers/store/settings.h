/* The store's settings. routes.c says which variable sets each. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

struct store_settings {
    const char *currency;
    bool prices_include_tax;
    const char *seller_name, *seller_address, *seller_tax_id; /* each may be NULL */
    int64_t invoice_series;
    int64_t unpaid_order_minutes;
    int64_t max_line_quantity, max_baskets, max_pending_orders, max_free_orders;
};

/* Constant once the application has been configured. */
extern struct store_settings store_settings;
