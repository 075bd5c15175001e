#include "tests/support/process.h"
#include "tests/support/stub.h"
#include "tests/support/test.h"
#include <openssl/pem.h>
#include <openssl/x509v3.h>
#include <stdatomic.h>
#include <sys/stat.h>

enum { DAY_SECONDS = 24 * 60 * 60 };

static X509 *self_signed(EVP_PKEY *key, const char *names, int serial)
{
    X509 *certificate = X509_new();
    X509_set_version(certificate, X509_VERSION_3);
    ASN1_INTEGER_set(X509_get_serialNumber(certificate), serial);
    X509_gmtime_adj(X509_getm_notBefore(certificate), -DAY_SECONDS);
    X509_gmtime_adj(X509_getm_notAfter(certificate), DAY_SECONDS);
    X509_set_pubkey(certificate, key);
    X509_NAME *subject = X509_get_subject_name(certificate);
    X509_NAME_add_entry_by_txt(subject, "CN", MBSTRING_ASC,
                               (const unsigned char *)textf("Test %d", serial), -1, -1, 0);
    X509_set_issuer_name(certificate, subject);
    X509_EXTENSION *extension = X509V3_EXT_conf_nid(NULL, NULL, NID_subject_alt_name, names);
    if (!extension || !X509_add_ext(certificate, extension, -1) ||
        !X509_sign(certificate, key, EVP_sha256()))
        FAIL_TEST("cannot make a certificate for %s", names);
    X509_EXTENSION_free(extension);
    return certificate;
}

struct certificate certificate_generate(const char *names)
{
    static atomic_int generated;
    const int serial = ++generated;
    const struct certificate paths = {scratch_path(textf("certificate-%d.pem", serial)),
                                      scratch_path(textf("key-%d.pem", serial))};
    EVP_PKEY *key = EVP_EC_gen("P-256");
    X509 *certificate = self_signed(key, names, serial);
    BIO *certificate_file = BIO_new_file(paths.path, "w");
    BIO *key_file = BIO_new_file(paths.key_path, "w");
    if (!PEM_write_bio_X509(certificate_file, certificate) ||
        !PEM_write_bio_PrivateKey(key_file, key, NULL, NULL, 0, NULL, NULL))
        FAIL_TEST("cannot write %s", paths.path);
    BIO_free(certificate_file);
    BIO_free(key_file);
    X509_free(certificate);
    EVP_PKEY_free(key);
    return paths;
}

/* `issuer` is NULL for a root. */
static struct certificate issue(const char *name, const struct certificate *issuer,
                                const char *const *options)
{
    const struct certificate made = {scratch_path(textf("%s.pem", name)),
                                     scratch_path(textf("%s.key", name))};
    const char *const *command = list_joined(
        LIST("openssl", "req", "-x509", "-nodes", "-config", "/dev/null", "-subj",
             textf("/C=US/O=Stand-in/CN=%s", name), "-out", made.path, "-keyout", made.key_path),
        issuer ? LIST("-CA", issuer->path, "-CAkey", issuer->key_path) : NULL);
    const struct process_result result = RUN(list_joined(command, options));
    if (result.status)
        FAIL_TEST("cannot make a certificate: %s", result.errors);
    return made;
}

struct certificate certificate_chain(const char *const *options, struct certificate *root)
{
    const char *const *authority =
        list_joined(options, LIST("-addext", "basicConstraints=critical,CA:TRUE", "-addext",
                                  "keyUsage=critical,keyCertSign"));
    *root = issue("root", NULL, authority);
    const struct certificate middle = issue("intermediate", root, authority);
    const struct certificate leaf = issue(
        "leaf", &middle, list_joined(options, LIST("-addext", "subjectAltName=IP:127.0.0.1")));
    write_file(leaf.path, textf("%s%s", read_file(leaf.path), read_file(middle.path)));
    return leaf;
}

const char *certificate_install(struct certificate certificate)
{
    BIO *file = BIO_new_file(certificate.path, "r");
    X509 *root = PEM_read_bio_X509(file, NULL, NULL, NULL);
    mkdir(scratch_path("roots"), S_IRWXU);
    write_file(scratch_path(textf("roots/%08lx.0", X509_subject_name_hash(root))),
               read_file(certificate.path));
    X509_free(root);
    BIO_free(file);
    return scratch_path(".");
}
