/* The store's own refusals. */
#pragma once
#include "core/result.h"

extern const struct fault fault_no_category, fault_no_product, fault_no_customer;
extern const struct fault fault_basket_exists, fault_basket_closed, fault_too_many_pending;
extern const struct fault fault_out_of_stock, fault_price_changed;
extern const struct fault fault_overpayment, fault_over_refund;
