#include "handlers/store/routes.h"
#include "handlers/store/currency.h"
#include "handlers/store/format.h"
#include "handlers/store/settings.h"

#define STORE_ROUTES(ROUTE) CUSTOMER_ROUTES(ROUTE) PRICING_ROUTES(ROUTE) ORDER_ROUTES(ROUTE)

EVENTS_DEFINE(store_events, ORDER_EVENTS);

static const struct api_task tasks[] = {
    {"cancel-unpaid-orders", cancel_unpaid_orders, "rate(5 minutes)"}};

/* clang-format off */
API_DEFINE_FEATURE(store, STORE_ROUTES,
    API_ENTITIES(CUSTOMER_ENTITIES, PRICING_ENTITIES, ORDER_ENTITIES, store_format_type),
    API_EVENTS(store_events),
    .tasks = tasks, .task_count = COUNT(tasks), .scans = true,
    API_GROUPS({"payments", "May record payments and refunds, and read orders"}),
    API_ALARMS({"UnpaidBacklog", "Expired unpaid orders still hold their stock: the log names any that could not be cancelled"}),
    API_NEEDS(
        {APP_SETTING, "STORE_CURRENCY", "The ISO 4217 code of all prices", .initial = "USD", .text = &store_settings.currency, .format = &currency_format},
        {APP_SETTING, "PRICES_INCLUDE_TAX", "Whether prices hold the tax, or it comes on top", .initial = "false", .flag = &store_settings.prices_include_tax},
        {APP_SETTING, "SELLER_NAME", "The seller's legal name on invoices", .optional = true, .text = &store_settings.seller_name},
        {APP_SETTING, "SELLER_ADDRESS", "The seller's address on invoices", .optional = true, .text = &store_settings.seller_address},
        {APP_SETTING, "SELLER_TAX_ID", "The seller's VAT or tax number on invoices", .optional = true, .text = &store_settings.seller_tax_id},
        {APP_SETTING, "INVOICE_SERIES", "How many series of invoice numbers are issued side by side", .initial = "1", .number = &store_settings.invoice_series, .min = 1, .max = 64},
        {APP_SETTING, "UNPAID_ORDER_MINUTES", "The age at which an order that holds no money is cancelled", .initial = "60", .number = &store_settings.unpaid_order_minutes, .min = 0, .max = 1000000},
        {APP_SETTING, "MAX_LINE_QUANTITY", "Units of one variant in a basket", .initial = "100", .number = &store_settings.max_line_quantity, .min = 1, .max = MAX_QUANTITY},
        {APP_SETTING, "MAX_BASKETS", "Open baskets for each customer", .initial = "20", .number = &store_settings.max_baskets, .min = 1, .max = 1000},
        {APP_SETTING, "MAX_PENDING_ORDERS", "Unpaid orders for each customer", .initial = "5", .number = &store_settings.max_pending_orders, .min = 1, .max = 1000000},
        {APP_SETTING, "MAX_FREE_ORDERS", "Unfulfilled orders with a total of 0 for each customer", .initial = "5", .number = &store_settings.max_free_orders, .min = 0, .max = 1000000}));
/* clang-format on */
