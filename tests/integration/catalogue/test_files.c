/* Shopify's and WooCommerce's CSV files, in and out. */
#include "tests/support/fixtures/shop.h"
#include "tests/support/stack/command.h"
#include "tests/support/stack/table_state.h"

#define SHOPIFY "tests/fixtures/catalogues/shopify.csv"
#define SHOPIFY_NEW "tests/fixtures/catalogues/shopify-new.csv"
#define WOOCOMMERCE "tests/fixtures/catalogues/woocommerce.csv"

static const char *file_of(const char *text)
{
    return write_file(scratch_path("products.csv"), text);
}

static const struct json *product_at(const char *handle)
{
    const struct message found = GET(textf("/products?handle=%s", handle), .as = STAFF);
    const char *path = textf("/products/%s", string_at(found.json, "items[0].productId"));
    return json_at(GET(path, .as = STAFF).json, "product");
}

static void expect_no_change(const char *file, int products)
{
    const struct json *before = engine_scan();
    assert_string_equal(assert_exit(DAINTREE("import", "--update", file), 0).output,
                        textf("0 created, 0 updated, %d already there, 0 refused.\n", products));
    assert_table_is(before);
}

TEST(shopifys_older_file_is_imported_whole)
{
    const struct process_result result = assert_exit(DAINTREE("import", SHOPIFY), 0);
    assert_string_equal(result.output, "2 created, 0 already there, 0 refused.\n");
    assert_string_equal(result.errors,
                        SHOPIFY ": The column \"Cost per item\" is not kept (2 values)\n");

    const struct json *shirt = product_at("linen-shirt");
    assert_json_has(
        shirt, "",
        "{'name':'Linen Shirt','vendor':'Flaxworks','categoryId':'shirts','status':'active',"
        "'tags':['summer','linen'],'optionNames':['Size','Colour'],'price':4850,'variants':["
        "{'options':{'Size':'S','Colour':'Écru'},'sku':'00417','barcode':'5012345678900',"
        "'grams':180,'stock':4,'inventory':'tracked','compareAtPrice':6000},"
        "{'sku':'LS M','stock':-2,'inventory':'backorder','price':5000}]}");
    assert_string_equal(string_at(shirt, "description"),
                        "<p>Light, and \"cool\".</p>\n<p>Wash cold.</p>");
    assert_json_has(shirt, "images",
                    "[{'alt':'Front'},{'alt':'Back'},{'url':'https://img.example/cuff.jpg'}]");
    const struct json *wrap = product_at("gift-wrap");
    assert_json_has(wrap, "",
                    "{'status':'draft','categoryId':'uncategorized','variants':[{'variantId':'%s','"
                    "inventory':'untracked'}]}",
                    string_at(wrap, "productId"));
    assert_consistent();
}

TEST(shopifys_newer_file_is_imported_whole)
{
    assert_string_equal(assert_exit(DAINTREE("import", SHOPIFY_NEW), 0).errors, "");
    assert_json_has(
        product_at("trail-cap"), "",
        "{'categoryId':'hats','metadata':{'type':'Cap','seoTitle':'A cap for trails'},'variants':["
        "{'price':1999,'grams':113,'stock':7,'image':'https://img.example/red.jpg','taxable':true},"
        "{'options':{'Colour':'Blue'},'inventory':'backorder','taxable':false}]}");
    assert_json_has(product_at("old-map"), "",
                    "{'status':'archived','variants':[{'requiresShipping':false}]}");
    assert_json(GET("/categories/hats").json, "category.parentId", "'apparel'");
}

TEST(woocommerces_file_is_imported_and_what_is_lost_is_told)
{
    const struct process_result result = assert_exit(DAINTREE("import", WOOCOMMERCE), 0);
    assert_string_equal(result.output, "3 created, 0 already there, 0 refused.\n");
    assert_contains(result.errors, "The column \"Upsells\" is not kept");
    assert_contains(result.errors, "line 2: A variation for any value");
    assert_json_has(
        product_at("mug"), "",
        "{'categoryId':'cups','tags':['tea, hot','clay','Gifts'],'images':[{},{}],"
        "'metadata':{'shortDescription':'Holds tea.','Size':'Small, Large'},'variants':["
        "{'options':{'Colour':'Blue','Size':'Large'},'inventory':'tracked','stock':0,'price':1000},"
        "{'options':{'Colour':'Red'},'price':800,'compareAtPrice':1000,'stock':-1,"
        "'inventory':'backorder','taxClass':'reduced-rate','grams':227}]}");
    assert_json_has(
        product_at("product-14"), "",
        "{'status':'draft','price':350,'variants':[{'inventory':'untracked','taxable':false,"
        "'requiresShipping':false}]}");
    assert_json(product_at("tea-set"), "status", "'draft'");
    expect_no_change(WOOCOMMERCE, 3);
}

TEST(an_export_imports_as_it_is_and_holds_no_formula)
{
    for (const char *const *file = LIST(SHOPIFY, SHOPIFY_NEW, WOOCOMMERCE); *file; file++)
        assert_exit(DAINTREE("import", *file), 0);
    assert_status(
        POST("/categories", .as = STAFF, .body = jsonf("{'categoryId':'odd','name':'-A > B'}")),
        201);
    assert_status(
        post_product("{'name':'@Odd; one','categoryId':'odd','tags':['+1'],'vendor':'\\u0027s',"
                     "'metadata':{'a':'=1','type':'T'},'variants':[{'price':1,'sku':'=2',"
                     "'options':{'a':'-','b':'2','c':'3','d':'=4'}}]}"),
        201);
    add_customer("ada");
    buy("ada", string_at(product_at("trail-cap"), "variants[0].variantId"), 2);

    const char *path = scratch_path("export.csv");
    assert_contains(assert_exit(DAINTREE("export-catalogue", path), 0).errors,
                    "Exported 8 products");
    const char *exported = read_file(path);
    for (const char *const *start = LIST(",=", ",+", ",@", ",-A", ",-,", ",\"=", ",\"@"); *start;
         start++)
        assert_lacks(exported, *start);
    expect_no_change(path, 8);

    stack_stop();
    stack_start((struct stack_options){0});
    assert_exit(DAINTREE("import", file_of(exported)), 0);
    assert_string_equal(assert_exit(DAINTREE("export-catalogue", "-"), 0).output, exported);
}

TEST(an_edited_file_changes_products_only_with_update)
{
    assert_exit(DAINTREE("import", SHOPIFY), 0);
    const char *small = string_at(product_at("linen-shirt"), "variants[0].variantId");
    add_customer("ada");
    buy("ada", small, 1);
    const char *text =
        replaced(replaced(read_file(SHOPIFY), "48.50", "45"), "Size,S,", "Size,Small,");
    const char *file = file_of(replaced(text, ",Shirts,", ",Tops,"));
    const struct json *before = engine_scan();
    assert_contains(assert_exit(DAINTREE("import", file), 0).errors,
                    "line 2: linen-shirt exists with another categoryId, options, price");
    const struct process_result rehearsal =
        assert_exit(DAINTREE("import", file, "--update", "--dry-run"), 0);
    assert_contains(rehearsal.errors,
                    "line 2: linen-shirt would be updated: categoryId, options, price");
    assert_contains(rehearsal.output, "0 created, 1 updated, 1 already there");
    assert_table_is(before);

    assert_exit(DAINTREE("import", file, "--update"), 0);
    assert_json_has(product_at("linen-shirt"), "",
                    "{'categoryId':'tops','variants':[{'variantId':'%s','price':4500,'stock':3,"
                    "'options':{'Size':'Small'}},{}]}",
                    small);
    assert_consistent();
}

TEST(a_file_with_few_columns_or_rows_leaves_the_rest_alone)
{
    assert_exit(DAINTREE("import", SHOPIFY), 0);
    assert_exit(DAINTREE("import", "--update",
                         file_of("Handle,Variant SKU,Variant Price\nlinen-shirt,LS M,1.50\n")),
                0);
    assert_json_has(product_at("linen-shirt"), "",
                    "{'vendor':'Flaxworks','images':[{},{},{}],'variants':[{'price':4850},"
                    "{'price':150,'stock':-2,'inventory':'backorder','options':{'Size':'M'}}]}");

    const char *whole = "Handle,Title,Option1 Name,Option1 Value,Option2 Name,Option2 Value\n"
                        "linen-shirt,Linen Shirt,Size,M,Colour,Écru\n";
    assert_contains(assert_exit(DAINTREE("import", "--update", file_of(whole)), 0).errors,
                    "(0 added, 1 taken out)");
    assert_json_has(product_at("linen-shirt"), "variants", "[{'price':150}]");
}

TEST(a_refused_row_takes_nothing_out_of_its_product)
{
    assert_exit(DAINTREE("import", SHOPIFY), 0);
    const struct json *before = engine_scan();
    for (const char *const *price = LIST(",#N/A,", ",50,00,"); *price; price++) {
        const char *file = file_of(replaced(read_file(SHOPIFY), ",50,", *price));
        assert_contains(assert_exit(DAINTREE("import", "--update", file), 1).errors, "line 4: ");
        assert_table_is(before);
    }
}

TEST(a_bad_row_is_named_by_line_and_column_and_the_rest_are_imported)
{
    const char *file =
        file_of("Handle,Title,Option1 Name,Option1 Value,Variant Price,Variant Barcode,Published\n"
                "a,\"Two\nlines\",Size,S,1,,\n"
                "a,,,M,1.999,,\n"
                "a,,,S,2,,\n"
                "b,B,,,$5,,\n"
                "c,C,,,5,7.41361E+11,\n"
                "d,D,,,5,,perhaps\n"
                "e,E,,,5,50,,\n"
                "f,,,,5,,\n"
                "a,Other,,L,5,,\n"
                "g,G,,,-1,,\n"
                "h,H,,,1,,\n");
    const struct process_result result = assert_exit(DAINTREE("import", file), 1);
    assert_string_equal(result.output, "2 created, 0 already there, 9 refused.\n");
    for (const char *const *message =
             LIST("line 4: Variant Price: \"1.999\" could have three decimals",
                  "line 5: Option1 Value: ", "line 6: Variant Price: ",
                  "line 7: Variant Barcode: \"7.41361E+11\" has lost digits",
                  "line 8: Published: ", "line 9: The row has 8 cells for 7 columns",
                  "line 10: Title: is required", "line 11: Handle: ", "line 12: Variant Price: ");
         *message; message++)
        assert_contains(result.errors, *message);
    assert_string_equal(plucked(stack_list("/products", NULL), "handle"), "h a");
}

TEST(a_file_as_a_spreadsheet_saves_it_gives_the_same_products)
{
    assert_exit(DAINTREE("import",
                         file_of("Handle,Title,Body (HTML),Variant Price,Variant Grams,Published\n"
                                 "a,Café,\"x\ny\",1234.5,1.5,true\n")),
                0);
    for (const char *const *text =
             LIST("\xEF\xBB\xBFHandle;Title;Body (HTML);Variant Price;Variant Grams;Published\r\n"
                  "a;Café;\"x\r\ny\";1.234,50;1,5;WAHR\r\n;;;;;\r\n",
                  "sep=;\nMy products;;\n\n HANDLE ;title;body (html);variant price\n\n A ; "
                  "Cafe\u0301 ;\"x\ny\";1\u00A0234,5",
                  "Title\tHandle\tVariant Price\rCafé\ta\t1,234.50\rTitle\tHandle\tVariant Price\r",
                  "\"Handle\",\"Variant Price\",\n\"a\",\"1234,50\",\n");
         *text; text++)
        expect_no_change(file_of(*text), 1);

    assert_contains(
        assert_exit(DAINTREE("import", file_of("Handle,Title\n\na,Caf\xE9\n")), 3).errors,
        "line 3 is not UTF-8");
    assert_contains(
        assert_exit(DAINTREE("import", file_of("Handle,Title\na,\"Open\nb,B\n")), 3).errors,
        "line 2 is never closed");
}

TEST(a_file_with_nothing_to_import_is_refused)
{
    static const char *const cases[][2] = {
        {"", "it is empty"},
        {"\xEF\xBB\xBF \r\n\n", "it is empty"},
        {"Handle,Title,Variant Price\n", "it has headings, but no rows"},
        {"Type,SKU,Name,Regular price\r\n,,,\r\n", "it has headings, but no rows"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const struct process_result refused =
            assert_exit(DAINTREE("import", file_of(cases[i][0])), 3);
        assert_contains(refused.errors, cases[i][1]);
        assert_string_equal(refused.output, "");
    }
}

TEST(a_refusal_names_the_words_that_the_column_takes)
{
    const char *file = file_of("Handle,Title,Variant Price,Published,Variant Inventory Policy\n"
                               "a,A,1,true,allow\n"
                               "b,B,1,perhaps,deny\n");
    const char *errors = assert_exit(DAINTREE("import", file), 1).errors;
    assert_contains(errors, "\"allow\" must be deny, continue, true or false");
    assert_contains(errors, "\"perhaps\" must be true or false");

    file = file_of("Type,SKU,Name,Regular price,In stock?\nsimple,c,C,1,soon\n");
    assert_contains(assert_exit(DAINTREE("import", file), 1).errors,
                    "\"soon\" must be backorder, true or false");
}

TEST(prices_have_the_decimals_of_the_stores_currency)
{
    const char *file = file_of("Handle,Title,Variant Price\na,A,1200\nb,B,1.25\n");
    WITH_SETTINGS("STORE_CURRENCY=JPY");
    assert_contains(assert_exit(DAINTREE("import", file), 1).errors, "line 3: Variant Price: ");
    assert_json(product_at("a"), "price", "1200");
    WITH_SETTINGS("STORE_CURRENCY=KWD");
    assert_exit(DAINTREE("import", file), 0);
    assert_json(product_at("b"), "price", "1250");
}

/* The engine is too slow to store the two largest in a test, so `make bench` does that. */
TEST(real_catalogues_have_no_bad_row)
{
    static const struct {
        const char *name;
        int products;
        bool is_stored;
    } files[] = {{"shopify-apparel", 20},
                 {"shopify-home-and-garden", 20},
                 {"shopify-jewelery", 20},
                 {"shopify-real-bicycles", 284},
                 {"shopify-real-fashion", 997},
                 {"shopify-real-apparel", 25, true},
                 {"woocommerce-sample_products", 15, true}};
    for (size_t i = 0; i < COUNT(files); i++) {
        const char *path = shared_path(textf("data/catalogues/%s.csv", files[i].name));
        assert_contains(
            assert_exit(DAINTREE("import", path, files[i].is_stored ? NULL : "--dry-run"), 0)
                .output,
            textf("%d created, 0 already there, 0 refused.", files[i].products));
    }
    assert_exit(DAINTREE("export-catalogue", scratch_path("export.csv")), 0);
    expect_no_change(scratch_path("export.csv"), 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STACK_TEST(shopifys_older_file_is_imported_whole),
        STACK_TEST(shopifys_newer_file_is_imported_whole),
        STACK_TEST(woocommerces_file_is_imported_and_what_is_lost_is_told),
        STACK_TEST(an_export_imports_as_it_is_and_holds_no_formula),
        STACK_TEST(an_edited_file_changes_products_only_with_update),
        STACK_TEST(a_file_with_few_columns_or_rows_leaves_the_rest_alone),
        STACK_TEST(a_refused_row_takes_nothing_out_of_its_product),
        STACK_TEST(a_bad_row_is_named_by_line_and_column_and_the_rest_are_imported),
        STACK_TEST(a_file_as_a_spreadsheet_saves_it_gives_the_same_products),
        STACK_TEST(a_file_with_nothing_to_import_is_refused),
        STACK_TEST(a_refusal_names_the_words_that_the_column_takes),
        STACK_TEST(prices_have_the_decimals_of_the_stores_currency),
        STACK_TEST(real_catalogues_have_no_bad_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
