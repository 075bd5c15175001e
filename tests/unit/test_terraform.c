/* Holds the Terraform example to the table that the application declares. */
#include "api/route.h"
#include "tests/support/test.h"
#include <ctype.h>
#include <string.h>

/* The file without its comment lines, and with each run of white space as one space. */
static const char *condensed(const char *path)
{
    char *text = (char *)textf("%s", read_file(path)), *end = text;
    bool starts_line = true;
    for (const char *at = text; *at; at++) {
        if (starts_line && *at == '#') {
            at += strcspn(at, "\n") - 1;
        } else if (!isspace((unsigned char)*at)) {
            *end++ = *at;
            starts_line = false;
        } else {
            starts_line |= *at == '\n';
            if (end > text && end[-1] != ' ')
                *end++ = ' ';
        }
    }
    *end = '\0';
    return text;
}

TEST(the_terraform_example_has_the_declared_table)
{
    const char *example = replaced(condensed("docs/table.tf"), "\"", "'");
    const struct ddb_table *table = application.table;
    for (size_t i = 0; i < table->index_count; i++) {
        const struct ddb_table_index *index = &table->indexes[i];
        const char *keys = textf("hash_key = '%s' range_key = '%s'", index->partition, index->sort);
        assert_contains(example, index->name ? textf("{ name = '%s' %s projection_type = 'ALL' }",
                                                     index->name, keys)
                                             : textf("true %s dynamic", keys));
        assert_contains(example, textf("'%s', '%s'", index->partition, index->sort));
    }
    assert_int_equal(occurrences(example, "hash_key"), table->index_count);
    assert_contains(example,
                    textf("ttl { attribute_name = '%s' enabled = true }", table->ttl_attribute));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_terraform_example_has_the_declared_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
