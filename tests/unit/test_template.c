/* Holds template.yaml and the Terraform example to the route table and the table descriptor. */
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

static size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    while ((text = strstr(text, part)))
        count++, text++;
    return count;
}

static const char *event_of(const struct api_route *route)
{
    const char *path = strchr(route->key, ' ');
    const int method_length = (int)(path - route->key);
    return textf(route->access->open ? "Method: %.*s, Path: \"%s\", Auth: {Authorizer: NONE}}"
                                     : "Method: %.*s, Path: \"%s\"}",
                 method_length, route->key, route->access->open ? path + 1 : "/{proxy+}");
}

TEST(exactly_the_routes_open_to_anyone_skip_the_authorizer)
{
    const char *template = condensed("template.yaml");
    size_t open = 0;
    for (size_t f = 0; f < application.feature_count; f++) {
        const struct api_feature *feature = application.features[f];
        for (size_t r = 0; r < feature->route_count; r++) {
            if (!strstr(template, event_of(&feature->routes[r])))
                FAIL_TEST("template.yaml needs an event with %s", event_of(&feature->routes[r]));
            open += feature->routes[r].access->open;
        }
    }
    assert_int_equal(occurrences(template, "NONE"), open);
    assert_contains(template, "Auth: DefaultAuthorizer: Jwt ");
}

TEST(each_task_has_a_schedule)
{
    const char *template = condensed("template.yaml");
    size_t tasks = 0;
    for (size_t f = 0; f < application.feature_count; f++) {
        const struct api_feature *feature = application.features[f];
        for (size_t t = 0; t < feature->task_count; t++, tasks++)
            assert_contains(template, textf("Input: '{\"task\":\"%s\"}'", feature->tasks[t].name));
    }
    assert_int_equal(occurrences(template, "Type: Schedule "), tasks);
}

static char type_letter(enum ddb_key_type type)
{
    return type == DDB_NUMBER_KEY ? 'N' : type == DDB_BINARY_KEY ? 'B' : 'S';
}

TEST(the_template_has_the_declared_table)
{
    const char *template = condensed("template.yaml");
    const struct ddb_table *table = application.table;
    for (size_t i = 0; i < table->index_count; i++) {
        const struct ddb_table_index *index = &table->indexes[i];
        const char *keys = textf("KeySchema: - {AttributeName: %s, KeyType: HASH} "
                                 "- {AttributeName: %s, KeyType: RANGE}",
                                 index->partition, index->sort);
        assert_contains(template, index->name
                                      ? textf("IndexName: %s %s Projection: {ProjectionType: ALL}",
                                              index->name, keys)
                                      : textf("} %s GlobalSecondaryIndexes:", keys));
        assert_contains(template, textf("{AttributeName: %s, AttributeType: %c} "
                                        "- {AttributeName: %s, AttributeType: %c}",
                                        index->partition, type_letter(index->partition_type),
                                        index->sort, type_letter(index->sort_type)));
    }
    assert_int_equal(occurrences(template, "KeySchema:"), table->index_count);
    assert_contains(template, textf("TimeToLiveSpecification: {AttributeName: %s, Enabled: true}",
                                    table->ttl_attribute));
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
        cmocka_unit_test(exactly_the_routes_open_to_anyone_skip_the_authorizer),
        cmocka_unit_test(each_task_has_a_schedule),
        cmocka_unit_test(the_template_has_the_declared_table),
        cmocka_unit_test(the_terraform_example_has_the_declared_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
