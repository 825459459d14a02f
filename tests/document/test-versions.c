// A key that a later version of the format brings is the user's own in an earlier file.
#include <string.h>

#include "core/document/document-file.h"
#include "tests/support/support.h"

typedef struct {
    PnNode node;
    int old, fresh;
} Sample;

static const PnField sample_fields[] = {
    {PN_FIELD(Sample, old, "old", INTEGER)},
    {PN_FIELD(Sample, fresh, "freshKey", INTEGER), .since = 2},
};
static const PnSchema sample_schema = {PN_SCHEMA(Sample, sample_fields)};

/// Reads those members, and checks the new field and what is saved. An apostrophe stands for a double quote.
static void assert_reads(int version, const char *members, int fresh, const char *saved)
{
    char *text = g_strdelimit(g_strdup_printf("{'format':'s','version':%d,%s}", version, members), "'", '"');
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GError) error = NULL;
    Sample *sample = pn_node_parse(bytes, "s.json", "s", &sample_schema, &error);
    g_assert_no_error(error);
    g_assert_cmpint(sample->fresh, ==, fresh);
    g_autoptr(GBytes) written = pn_node_serialize(sample, NULL, "s");
    g_autoptr(JsonNode) json = json_from_string(g_bytes_get_data(written, NULL), NULL);
    g_autofree char *found = g_strdelimit(json_to_string(json, FALSE), "\"", '\'');
    g_autofree char *expected = g_strdup_printf("{'format':'s',%s}", saved);
    g_assert_cmpstr(found, ==, expected);
    pn_node_unref(sample);
}

static void test_a_file_is_saved_as_the_earliest_version_that_holds_it(void)
{
    assert_reads(2, "'old':3", 0, "'version':1,'old':3");
    assert_reads(2, "'freshKey':7", 7, "'version':2,'freshKey':7");
}

static void test_a_users_key_of_the_same_name_moves_into_custom(void)
{
    assert_reads(1, "'freshKey':'mine','other':1", 0, "'version':1,'other':1,'custom':{'freshKey':'mine'}");
    assert_reads(1, "'fresh_key':5", 0, "'version':1,'custom':{'fresh_key':5}");
}

static void test_what_custom_held_is_kept(void)
{
    assert_reads(1, "'custom':{'a':1},'freshKey':2", 0, "'version':1,'custom':{'a':1,'freshKey':2}");
    assert_reads(1, "'custom':9,'freshKey':2", 0, "'version':1,'custom':{'custom':9,'freshKey':2}");
    assert_reads(1, "'freshKey':2,'custom':{'freshKey':1}", 0,
                 "'version':1,'custom':{'custom':{'freshKey':1},'freshKey':2}");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/versions/earliest", test_a_file_is_saved_as_the_earliest_version_that_holds_it);
    g_test_add_func("/versions/moves-into-custom", test_a_users_key_of_the_same_name_moves_into_custom);
    g_test_add_func("/versions/custom-is-kept", test_what_custom_held_is_kept);
    return g_test_run();
}
