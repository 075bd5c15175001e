#include "aws/transfer.h"
#include <openssl/ssl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Well above the largest reply that DynamoDB or Lambda sends. */
enum { LARGEST_BODY = 48 << 20 };

static void start_libraries(void)
{
    /* OpenSSL's error texts and legacy tables would lengthen every cold start. Some digests must
     * stay there: without its own, a certificate that a CA signed counts as too weak. */
    OPENSSL_init_ssl(OPENSSL_INIT_NO_LOAD_SSL_STRINGS | OPENSSL_INIT_NO_LOAD_CRYPTO_STRINGS |
                         OPENSSL_INIT_NO_ADD_ALL_CIPHERS | OPENSSL_INIT_NO_ADD_ALL_DIGESTS,
                     NULL);
    EVP_add_digest(EVP_sha256());
    EVP_add_digest(EVP_sha384());
    EVP_add_digest(EVP_sha512());
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

static size_t receive_body(char *bytes, size_t size, size_t count, void *context)
{
    struct transfer *transfer = context;
    const size_t length = size * count;
    if (transfer->body.length + length > LARGEST_BODY)
        return 0;
    write_bytes(&transfer->body, bytes, length);
    transfer->received += length;
    return length;
}

static const char *header_text(struct arena *arena, const char *value, const char *end)
{
    while (value < end && (*value == ' ' || *value == '\t'))
        value++;
    while (value < end && (uint8_t)end[-1] <= ' ')
        end--;
    return arena_text(arena, value, (size_t)(end - value));
}

static size_t receive_header(char *line, size_t size, size_t count, void *context)
{
    struct transfer *transfer = context;
    const size_t length = size * count;
    const char *colon = memchr(line, ':', length);
    for (size_t i = 0; colon && transfer->wanted[i]; i++) {
        const size_t name_length = strlen(transfer->wanted[i]);
        if (line + name_length == colon && strncasecmp(line, transfer->wanted[i], name_length) == 0)
            transfer->headers[i] = header_text(transfer->body.arena, colon + 1, line + length);
    }
    transfer->received += length;
    return length;
}

void transfer_open(struct transfer *transfer, const char *url, const char *const *wanted)
{
    static pthread_once_t started = PTHREAD_ONCE_INIT;
    pthread_once(&started, start_libraries);

    CURL *handle = curl_easy_init();
    *transfer = (struct transfer){.handle = handle, .url = curl_url(), .wanted = wanted};
    if (!handle || !transfer->url)
        abort();
    curl_url_set(transfer->url, CURLUPART_URL, url, 0); /* a bad one fails each request */
    curl_easy_setopt(handle, CURLOPT_CURLU, transfer->url);
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_PROXY, "");
    curl_easy_setopt(handle, CURLOPT_NOPROXY, ""); /* else each request searches the environment */
    curl_easy_setopt(handle, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, transfer->error);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, receive_body);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, transfer);
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, receive_header);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, transfer);
}

void transfer_close(struct transfer *transfer)
{
    curl_easy_cleanup(transfer->handle);
    curl_url_cleanup(transfer->url);
}

void transfer_prepare(struct transfer *transfer, struct arena *arena, const char *body,
                      size_t length)
{
    /* A name alone stops curl from sending that header. Expect would cost a round trip. */
    static char accept[] = "Accept:", expect[] = "Expect:";
    static struct curl_slist unwanted[] = {{accept, &unwanted[1]}, {expect, NULL}};

    memset((void *)transfer->headers, 0, sizeof transfer->headers);
    transfer->body = (struct writer){.arena = arena};
    transfer->received = 0;
    transfer->request_headers = unwanted;
    curl_easy_setopt(transfer->handle, CURLOPT_HTTPHEADER, unwanted);
    if (body) {
        curl_easy_setopt(transfer->handle, CURLOPT_POSTFIELDSIZE_LARGE, (curl_off_t)length);
        curl_easy_setopt(transfer->handle, CURLOPT_POSTFIELDS, body);
    } else {
        curl_easy_setopt(transfer->handle, CURLOPT_HTTPGET, 1L);
    }
}

void transfer_add_header(struct transfer *transfer, const char *name, const char *value)
{
    if (!value || strchr(value, '\n') || strchr(value, '\r'))
        return;
    struct curl_slist *header = arena_alloc(transfer->body.arena, sizeof *header + strlen(name) +
                                                                      strlen(value) + sizeof ": ");
    *header = (struct curl_slist){.data = (char *)(header + 1), .next = transfer->request_headers};
    stpcpy(stpcpy(stpcpy(header->data, name), ": "), value);
    transfer->request_headers = header;
    curl_easy_setopt(transfer->handle, CURLOPT_HTTPHEADER, header);
}

int transfer_status(const struct transfer *transfer)
{
    long status = 0;
    curl_easy_getinfo(transfer->handle, CURLINFO_RESPONSE_CODE, &status);
    return (int)status;
}

const char *transfer_failure(const struct transfer *transfer, CURLcode code)
{
    return transfer->error[0] ? transfer->error : curl_easy_strerror(code);
}
