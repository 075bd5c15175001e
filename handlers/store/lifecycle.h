/* An order's status, and all that must change with it. */
#pragma once
#include "handlers/store/model.h"

/* The only ways to write an order. Both keep the customer's counts, and issue the invoice when it
 * becomes paid. A change takes an order that `tx` has read, and updates it in place. */
RESULT place_order(struct ddb *tx, const struct order *order, struct order *placed);
RESULT change_order(struct ddb *tx, struct order *order, struct order_change change);

/* Leaves alone an order that is no longer pending, or that has had a payment. */
RESULT cancel_if_unpaid(struct ddb *tx, const struct order_key *key);
