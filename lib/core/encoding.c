#include "core/encoding.h"
#include <limits.h>
#include <openssl/evp.h>
#include <string.h>

char *base64_encode(struct arena *arena, struct bytes bytes)
{
    char *text = arena_alloc(arena, (bytes.size + 2) / 3 * 4 + 1);
    EVP_EncodeBlock((unsigned char *)text, bytes.data, (int)bytes.size);
    return text;
}

bool base64_decode(struct arena *arena, const char *text, struct bytes *bytes)
{
    /* OpenSSL alone would accept white space, and padding in the middle. */
    const size_t digits =
        strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");
    const size_t padding = strspn(text + digits, "=");
    const size_t length = digits + padding;
    if (text[length] != '\0' || padding > 2 || length % 4 != 0 || length > INT_MAX)
        return false;

    uint8_t *data = arena_alloc(arena, length / 4 * 3 + 1);
    if (EVP_DecodeBlock(data, (const unsigned char *)text, (int)length) < 0)
        return false;
    *bytes = (struct bytes){data, length / 4 * 3 - padding};
    data[bytes->size] = '\0';
    return true;
}

void hex_encode(const void *bytes, size_t size, char *text)
{
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < size; i++) {
        const uint8_t byte = ((const uint8_t *)bytes)[i];
        *text++ = digits[byte / 16];
        *text++ = digits[byte % 16];
    }
    *text = '\0';
}

int hex_digit(char digit)
{
    if (digit >= '0' && digit <= '9')
        return digit - '0';
    if (digit >= 'a' && digit <= 'f')
        return digit - 'a' + 10;
    return digit >= 'A' && digit <= 'F' ? digit - 'A' + 10 : -1;
}
