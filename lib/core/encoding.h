/* Base64, hex and hashes. */
#pragma once
#include "core/arena.h"
#include <stdbool.h>
#include <stdint.h>

/* A borrowed run of bytes. */
struct bytes {
    const uint8_t *data;
    size_t size;
};

char *base64_encode(struct arena *arena, struct bytes bytes);
/* False for anything but padded standard base64. A NUL follows the bytes, outside `size`. */
bool base64_decode(struct arena *arena, const char *text, struct bytes *bytes);
/* Lower case; `text` holds 2 * size + 1 characters. */
void hex_encode(const void *bytes, size_t size, char *text);
/* The value of one hex digit in either case, or -1. */
int hex_digit(char digit);

enum { SHA256_SIZE = 32 };
void sha256(const void *bytes, size_t size, uint8_t digest[SHA256_SIZE]);
void hmac_sha256(const void *key, size_t key_size, const void *bytes, size_t size,
                 uint8_t digest[SHA256_SIZE]);
/* Takes the same time wherever the two differ. */
bool secrets_equal(const void *left, const void *right, size_t size);
