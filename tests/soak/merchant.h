/* The few products that every shopper wants. */
#pragma once

enum { SHOP_PRODUCTS = 6 };

const char *product_id(int product);
/* Notes an acknowledged change of stock. */
void stock_moved(int product, int units);
