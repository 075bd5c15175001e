#include "handlers/store/settings.h"
#include "handlers/store/model.h"
#include <string.h>

struct store_settings store_settings;

static RESULT read_number(const char *name, int64_t min, int64_t max, const char *problem,
                          int64_t *value)
{
    const char *text = environment(name);
    if (text && !(text_to_integer(text, value) && *value >= min && *value <= max))
        return FAIL(&fault_misconfigured, problem);
    return OK;
}
#define READ_NUMBER(name, min, max, value) \
    read_number(name, min, max, name " must be a whole number from " #min " to " #max, value)

RESULT store_configure(void)
{
    const char *currency = environment("STORE_CURRENCY");
    if (currency && (strspn(currency, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != 3 || currency[3]))
        return FAIL(&fault_misconfigured, "STORE_CURRENCY must be three capitals, such as USD");
    store_settings = (struct store_settings){
        .currency = currency ? currency : "USD",
        .unpaid_order_minutes = 60,
        .max_line_quantity = 100,
        .max_pending_orders = 100,
    };
    _Static_assert(MAX_QUANTITY == 100000, "as the message says");
    TRY(READ_NUMBER("MAX_LINE_QUANTITY", 1, 100000, &store_settings.max_line_quantity));
    TRY(READ_NUMBER("MAX_PENDING_ORDERS", 1, 1000000, &store_settings.max_pending_orders));
    return READ_NUMBER("UNPAID_ORDER_MINUTES", 0, 1000000, &store_settings.unpaid_order_minutes);
}
