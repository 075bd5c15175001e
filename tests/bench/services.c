#include "tests/bench/services.h"
#include "tests/bench/event.h"
#include "tests/support/fakes/stub.h"
#include <stdatomic.h>

enum { MESSAGES_A_POLL = 10 };

static struct stub *stub;
static struct certificate certificate;
static atomic_int calls, dead_letters;

static const char *next_dead_letters(struct arena *arena)
{
    struct writer out = {.arena = arena};
    write_raw(&out, "{\"Messages\":[");
    for (int i = 0; i < MESSAGES_A_POLL && dead_letters > 0; i++) {
        write_comma(&out);
        write_raw(&out,
                  jsonf("{'MessageId':'letter-%d','ReceiptHandle':'%s','Body':'%s',"
                        "'Attributes':{'DeadLetterQueueSourceArn':"
                        "'arn:aws:sqs:us-east-1:123456789012:retries'}}",
                        dead_letters--, opaque_text(RECEIPT_HANDLE_LENGTH), opaque_text(1024)));
    }
    write_raw(&out, "]}");
    return writer_text(&out);
}

static const char *answer_to(const struct stub_exchange *exchange)
{
    const char *target = header_value(exchange->arena, exchange->request.headers, "X-Amz-Target");
    if (text_equal(target, "AmazonSQS.ReceiveMessage"))
        return next_dead_letters(exchange->arena);
    if (text_equal(target, "AWSEvents.PutEvents"))
        return "{\"FailedEntryCount\":0,\"Entries\":[{\"EventId\":\"accepted\"}]}";
    if (text_equal(exchange->request.path, "/v2/email/outbound-emails"))
        return "{\"MessageId\":\"accepted\"}";
    return "{}";
}

static void serve(struct stub_exchange *exchange, void *context)
{
    (void)context;
    calls++;
    stub_reply(exchange, 200, "Content-Type: application/json\r\n", answer_to(exchange));
}

const char *services_url(void)
{
    if (!stub) {
        certificate = certificate_generate("IP:127.0.0.1");
        stub = stub_start(serve, NULL, &certificate);
    }
    return stub_url(stub);
}

const char *const *services_settings(void)
{
    const char *endpoint = textf("AWS_ENDPOINT_URL=%s", services_url());
    return list_joined(LIST(endpoint, textf("SSL_CERT_FILE=%s", certificate.path)), NULL);
}

int services_call_count(void)
{
    return calls;
}

void services_set_dead_letters(int count)
{
    dead_letters = count;
}
