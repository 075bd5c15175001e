#include "core/encoding.h"
#include <limits.h>
#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <pthread.h>
#include <stdlib.h>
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
    const uint8_t *data = bytes;
    for (size_t i = 0; i < size; i++) {
        *text++ = digits[data[i] / 16];
        *text++ = digits[data[i] % 16];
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

/* Looking an algorithm up costs more than hashing a request, so each is looked up once. */
static pthread_once_t fetched = PTHREAD_ONCE_INIT;
static EVP_MD *sha256_algorithm;
static EVP_MAC_CTX *hmac_template;

/* With a fixed algorithm, OpenSSL fails only for lack of memory. */
static void require(bool succeeded)
{
    if (!succeeded)
        abort();
}

static void fetch_algorithms(void)
{
    char digest[] = "SHA256";
    const OSSL_PARAM parameters[] = {
        OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, digest, 0),
        OSSL_PARAM_construct_end(),
    };
    sha256_algorithm = EVP_MD_fetch(NULL, digest, NULL);
    EVP_MAC *hmac = EVP_MAC_fetch(NULL, "HMAC", NULL);
    require(sha256_algorithm && hmac);
    hmac_template = EVP_MAC_CTX_new(hmac);
    EVP_MAC_free(hmac);
    require(hmac_template && EVP_MAC_init(hmac_template, (const uint8_t *)"", 0, parameters));
}

void sha256(const void *bytes, size_t size, uint8_t digest[SHA256_SIZE])
{
    pthread_once(&fetched, fetch_algorithms);
    require(EVP_Digest(bytes, size, digest, NULL, sha256_algorithm, NULL));
}

void hmac_sha256(const void *key, size_t key_size, const void *bytes, size_t size,
                 uint8_t digest[SHA256_SIZE])
{
    pthread_once(&fetched, fetch_algorithms);
    EVP_MAC_CTX *hmac = EVP_MAC_CTX_dup(hmac_template);
    size_t written;
    require(hmac && EVP_MAC_init(hmac, key, key_size, NULL) && EVP_MAC_update(hmac, bytes, size) &&
            EVP_MAC_final(hmac, digest, &written, SHA256_SIZE));
    EVP_MAC_CTX_free(hmac);
}

bool secrets_equal(const void *left, const void *right, size_t size)
{
    return CRYPTO_memcmp(left, right, size) == 0;
}
