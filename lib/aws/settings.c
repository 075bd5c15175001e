#include "aws/settings.h"
#include "core/text.h"
#include <curl/curl.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define MISCONFIGURED(detail) FAIL(&fault_misconfigured, detail)

struct partition {
    const char *region_prefix, *domain;
    const char *dual_stack_domain;
};

/* The first match wins. */
static const struct partition partitions[] = {
    {"cn-", "amazonaws.com.cn", "api.amazonwebservices.com.cn"},
    {"eusc-", "amazonaws.eu", "api.amazonwebservices.eu"},
    {"us-iso-", "c2s.ic.gov", "api.aws.ic.gov"},
    {"us-isob-", "sc2s.sgov.gov", "api.aws.scloud"},
    {"us-isof-", "csp.hci.ic.gov", "api.aws.hci.ic.gov"},
    {"eu-isoe-", "cloud.adc-e.uk", "api.cloud-aws.adc-e.uk"},
    {"us-gov-", "amazonaws.com", "api.aws"},
    {"", "amazonaws.com", "api.aws"},
};

/* A copy, so that a later setenv cannot change a client. */
static const char *setting(struct arena *arena, const char *name)
{
    const char *value = environment(name);
    value = value ? trimmed(arena, value) : "";
    return *value ? arena_text(arena, value, strlen(value)) : NULL;
}

static bool setting_is(const char *name, const char *expected)
{
    const char *value = environment(name);
    return value && strcasecmp(value, expected) == 0;
}

static bool consists_of(const char *text, const char *allowed)
{
    return text[strspn(text, allowed)] == '\0';
}

static RESULT read_identity(struct arena *arena, struct aws_settings *settings)
{
    settings->region = setting(arena, "AWS_REGION");
    if (!settings->region)
        settings->region = setting(arena, "AWS_DEFAULT_REGION");
    if (!settings->region ||
        !consists_of(settings->region, "abcdefghijklmnopqrstuvwxyz0123456789-"))
        return MISCONFIGURED("Set AWS_REGION to a region, such as us-east-1");

    settings->access_key = setting(arena, "AWS_ACCESS_KEY_ID");
    settings->secret_key = setting(arena, "AWS_SECRET_ACCESS_KEY");
    settings->session_token = setting(arena, "AWS_SESSION_TOKEN");
    if (!settings->access_key || !settings->secret_key)
        return MISCONFIGURED("Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY");
    if (strpbrk(settings->access_key, "\r\n") ||
        (settings->session_token && strpbrk(settings->session_token, "\r\n")))
        return MISCONFIGURED("AWS_ACCESS_KEY_ID and AWS_SESSION_TOKEN must each be one line");
    return OK;
}

static const struct partition *partition_of(const char *region)
{
    const struct partition *partition = partitions;
    while (!text_starts_with(region, partition->region_prefix))
        partition++;
    return partition;
}

static RESULT standard_url(struct arena *arena, const char *region, bool fips, bool dual_stack,
                           const char **url)
{
    const struct partition *partition = partition_of(region);
    /* GovCloud's ordinary endpoints are already FIPS ones. */
    const bool renamed = fips && (dual_stack || !text_starts_with(region, "us-gov-"));
    const char *service = renamed ? "dynamodb-fips" : "dynamodb";

    const bool required = setting_is("AWS_ACCOUNT_ID_ENDPOINT_MODE", "required");
    if (required || setting_is("AWS_ACCOUNT_ID_ENDPOINT_MODE", "preferred")) {
        const char *account = setting(arena, "AWS_ACCOUNT_ID");
        if (account && consists_of(account, "0123456789") && !fips && !*partition->region_prefix)
            service = arena_format(arena, "%s.ddb", account);
        else if (required)
            return MISCONFIGURED("AWS_ACCOUNT_ID_ENDPOINT_MODE=required needs AWS_ACCOUNT_ID, a "
                                 "commercial region and no FIPS");
    }
    *url = arena_format(arena, "https://%s.%s.%s", service, region,
                        dual_stack ? partition->dual_stack_domain : partition->domain);
    return OK;
}

static RESULT choose_url(struct arena *arena, const char *region, const char **url)
{
    static const char *const overrides[] = {"DYNAMODB_ENDPOINT", "AWS_ENDPOINT_URL_DYNAMODB",
                                            "AWS_ENDPOINT_URL"};
    const bool fips = setting_is("AWS_USE_FIPS_ENDPOINT", "true");
    const bool dual_stack = setting_is("AWS_USE_DUALSTACK_ENDPOINT", "true");
    for (size_t i = 0; i < COUNT(overrides); i++) {
        *url = setting(arena, overrides[i]);
        if (*url && (fips || dual_stack))
            return MISCONFIGURED("AWS_USE_FIPS_ENDPOINT and AWS_USE_DUALSTACK_ENDPOINT cannot be "
                                 "combined with DYNAMODB_ENDPOINT or AWS_ENDPOINT_URL");
        if (*url)
            return OK;
    }
    if (setting_is("AWS_SAM_LOCAL", "true"))
        return MISCONFIGURED("Set DYNAMODB_ENDPOINT: without it, sam local would reach real AWS "
                             "with your own credentials");
    return standard_url(arena, region, fips, dual_stack, url);
}

static bool is_under(const char *host, const char *domain)
{
    size_t length = strlen(host);
    while (length > 0 && host[length - 1] == '.')
        length--;
    const size_t suffix = strlen(domain);
    return length >= suffix && strncasecmp(host + length - suffix, domain, suffix) == 0 &&
           (length == suffix || host[length - suffix - 1] == '.');
}

static bool belongs_to_aws(const char *host)
{
    for (size_t i = 0; i < COUNT(partitions); i++)
        if (is_under(host, partitions[i].domain) || is_under(host, partitions[i].dual_stack_domain))
            return true;
    return is_under(host, "aws");
}

/* NULL if the address has no such part. */
static const char *url_part(struct arena *arena, CURLU *url, CURLUPart part)
{
    char *text;
    if (curl_url_get(url, part, &text, CURLU_NO_DEFAULT_PORT) != CURLUE_OK)
        return NULL;
    const char *copy = arena_text(arena, text, strlen(text));
    curl_free(text);
    return copy;
}

static RESULT split_url(struct arena *arena, CURLU *url, struct aws_settings *settings)
{
    const bool parsed = curl_url_set(url, CURLUPART_URL, settings->url, 0) == CURLUE_OK;
    const char *scheme = url_part(arena, url, CURLUPART_SCHEME);
    const char *name = url_part(arena, url, CURLUPART_HOST);
    const char *port = url_part(arena, url, CURLUPART_PORT);
    settings->secure = text_equal(scheme, "https");
    if (!parsed || !name || !(settings->secure || text_equal(scheme, "http")) ||
        strpbrk(settings->url, "@?#%"))
        return MISCONFIGURED("DYNAMODB_ENDPOINT (or AWS_ENDPOINT_URL) must be an address such as "
                             "http://127.0.0.1:8000");
    settings->host = port ? arena_format(arena, "%s:%s", name, port) : name;
    settings->path = url_part(arena, url, CURLUPART_PATH);
    settings->local = !settings->secure && !belongs_to_aws(name);
    return OK;
}

/* From a hashed folder OpenSSL parses only the root that it needs; from a file, all of them, and
 * again for each connection. The package carries Amazon's, since Lambda's own are in one file. */
static RESULT choose_roots(struct arena *arena, struct aws_settings *settings)
{
    settings->roots_file = setting(arena, "AWS_CA_BUNDLE");
    if (settings->roots_file)
        return access(settings->roots_file, R_OK) == 0
                   ? OK
                   : MISCONFIGURED("AWS_CA_BUNDLE does not name a file that can be read");
    const char *folder = environment("LAMBDA_TASK_ROOT");
    const char *packaged = folder ? arena_format(arena, "%s/roots", folder) : NULL;
    if (packaged && access(packaged, R_OK) == 0)
        settings->roots_folders = arena_format(arena, "%s:/etc/ssl/certs", packaged);
    return OK;
}

RESULT aws_read_settings(struct arena *arena, struct aws_settings *settings)
{
    *settings = (struct aws_settings){0};
    TRY(read_identity(arena, settings));
    TRY(choose_url(arena, settings->region, &settings->url));
    CURLU *url = curl_url();
    const struct result split = split_url(arena, url, settings);
    curl_url_cleanup(url);
    TRY(split);
    return settings->secure ? choose_roots(arena, settings) : OK;
}
