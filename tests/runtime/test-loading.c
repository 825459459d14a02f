// Damaged files, files from later versions, and half-finished projects.
#include "core/runtime/bytes.h"
#include "tests/runtime/puppet.h"
#include "tests/runtime/scenario/monkey.h"

static GByteArray *scenario_bytes(void)
{
    g_autoptr(Puppet) puppet = puppet_new_scenario();
    return g_bytes_unref_to_array(g_bytes_ref(puppet->bytes));
}

/// Loads the bytes and plays them a little.
/// @return the hash of what happened, or 0 if they were refused
static uint64_t try_playing(const guint8 *bytes, gsize size, PantinError *error)
{
    PantinCharacter *character = pantin_character_load(bytes, size, error);
    if (!character) {
        g_assert_true(error->code < 0 && error->message[0] != '\0');
        return 0;
    }
    g_autofree PantinActor *actor = g_malloc(pantin_actor_size(character));
    g_assert_cmpint(pantin_actor_init(actor, pantin_actor_size(character), character, NULL), ==, PANTIN_OK);
    Monkey monkey;
    monkey_init(&monkey, character, actor, 3);
    monkey_play(&monkey, 30);
    pantin_character_free(character);
    return monkey.hash;
}

static void a_file_cut_at_any_length_is_refused(void)
{
    g_autoptr(GByteArray) bytes = scenario_bytes();
    for (guint size = 0; size < bytes->len; size++) {
        g_autofree guint8 *cut = g_memdup2(bytes->data, size);
        PantinError error;
        g_assert_null(pantin_character_load(cut, size, &error));
        g_assert_cmpint(error.code, ==, PANTIN_ERROR_TRUNCATED);
        if (size >= 16) {
            pnr_put_32(cut + 12, size); // as if the header had been written for it
            g_assert_null(pantin_character_load(cut, size, &error));
        }
    }
}

static void a_file_with_any_field_damaged_is_refused_or_safe(void)
{
    g_autoptr(GByteArray) bytes = scenario_bytes();
    guint refused = 0, loaded = 0;
    for (guint at = 0; at + 4 <= bytes->len; at += 4) {
        guint32 good = pnr_get_32(bytes->data + at);
        const guint32 bad[] = {good + 1, 0xffffffff, 0x7fffffff};
        for (guint i = 0; i < G_N_ELEMENTS(bad); i++) {
            PantinError error;
            pnr_put_32(bytes->data + at, bad[i]);
            *(try_playing(bytes->data, bytes->len, &error) ? &loaded : &refused) += 1;
        }
        pnr_put_32(bytes->data + at, good);
    }
    g_assert_true(refused > 1000 && loaded > 1000);
}

static void an_error_has_a_code_and_names_the_place(void)
{
    g_autoptr(GByteArray) bytes = scenario_bytes();
    PantinError error;
    g_assert_null(pantin_character_load("{\"format\": \"pantin\"}", 20, &error));
    g_assert_cmpint(error.code, ==, PANTIN_ERROR_FORMAT);
    bytes->data[8] = 2;
    g_assert_null(pantin_character_load(bytes->data, bytes->len, &error));
    g_assert_cmpint(error.code, ==, PANTIN_ERROR_VERSION);
    bytes->data[8] = 1;
    bytes->data[36] = 3;
    g_assert_null(pantin_character_load(bytes->data, bytes->len, &error));
    g_assert_cmpint(error.code, ==, PANTIN_ERROR_CORRUPT);
    g_assert_cmpstr(error.message, ==, "HEAD[0].perspective is out of range");
}

/// The file as a later version might write it: every record longer, and one more section.
static GByteArray *from_the_future(const GByteArray *bytes, bool required)
{
    GByteArray *later = g_byte_array_append(g_byte_array_new(), bytes->data, 16);
    for (const guint8 *at = bytes->data + 16; at < bytes->data + bytes->len;) {
        guint32 size = pnr_get_32(at + 8), count = pnr_get_32(at + 12), extra = memcmp(at, "TEXT", 4) == 0 ? 0 : 5;
        g_byte_array_append(later, at, 16);
        pnr_put_32(later->data + later->len - 8, size + extra);
        for (at += 16; count > 0; count--, at += size)
            g_byte_array_append(g_byte_array_append(later, at, size), (const guint8 *)"later", extra);
    }
    const guint8 section[] = {'S', 'O', 'N', 'G', required, 0, 0, 0, 1, 0, 0, 0, 3, 0, 0, 0, 'l', 'a', '!'};
    g_byte_array_append(later, section, sizeof section);
    pnr_put_32(later->data + 12, later->len);
    return later;
}

static void longer_records_and_unknown_sections_are_passed_over_unless_required(void)
{
    g_autoptr(GByteArray) bytes = scenario_bytes();
    g_autoptr(GByteArray) optional = from_the_future(bytes, false);
    g_autoptr(GByteArray) required = from_the_future(bytes, true);
    PantinError error;
    g_assert_cmphex(try_playing(optional->data, optional->len, &error), ==,
                    try_playing(bytes->data, bytes->len, &error));
    g_assert_cmphex(try_playing(required->data, required->len, &error), ==, 0);
    g_assert_cmpint(error.code, ==, PANTIN_ERROR_VERSION);

    PantinCharacter *character = pantin_character_load(optional->data, optional->len, NULL);
    size_t size;
    const void *song = pantin_character_section(character, "SONG", &size);
    g_assert_cmpmem(song, size, "la!", 3);
    g_assert_null(pantin_character_section(character, "NONE", &size));
    pantin_character_free(character);
}

static void a_half_finished_project_loads_and_plays(void)
{
    static const char *const projects[] = {
        "'actions': []",
        "'actions': [{'name': 'a', 'loop': true, 'loopFrom': 7, 'frames': []}], 'layers': [{'name': 'bare'}]",
        "'minSpeed': 9, 'maxSpeed': 1, 'maxFacing': 3, 'mirrored': [1], 'onCollision': {'hit': 'gone'}, 'travel': "
        "'gone',"
        "'actions': [{'name': 'a', 'next': 'gone', 'branches': ['gone', '@none', {'to': 'a', 'frame': 9}], 'frames': "
        "[{'duration': 1}]},"
        "  {'name': 'a', 'frames': [{'duration': 1, 'tweens': [{'play': 'a'}, {'tween': 'alpha'}]}]}],"
        "'activities': [{'name': 'x', 'loop': true, 'steps': [{'play': 'gone'}, {'activity': 'y'}, {}]},"
        "  {'name': 'y', 'steps': [{'activity': 'x'}]}],"
        "'layers': [{'name': 'l', 'parts': ['p']}], 'outfits': [{'name': 'o', 'wears': [{'layer': 'l', 'part': "
        "'gone'}, {'layer': 'gone'}]}]",
    };
    for (guint i = 0; i < G_N_ELEMENTS(projects); i++) {
        g_autoptr(Puppet) puppet = puppet_new(projects[i]);
        PantinError error;
        g_assert_cmphex(try_playing(g_bytes_get_data(puppet->bytes, NULL), g_bytes_get_size(puppet->bytes), &error), !=,
                        0);
    }
}

static void a_character_can_be_read_back_whole(void)
{
    g_autoptr(Puppet) puppet = puppet_new_scenario();
    const PantinCharacter *character = puppet->character;
    const PantinCharacterInfo *info = pantin_character_info(character);
    g_assert_cmpstr(info->name, ==, "scenario");
    g_assert_true(info->facing_count == 6 && info->action_count == 8 && info->travel_action == 1 &&
                  info->turn_wait == MS(35));
    g_assert_true(info->speed == PANTIN_UNSET && info->max_speed == 140 &&
                  pantin_character_facing(character, 2)->mirror_of == 1);
    int32_t jab = pantin_find_action(character, "jab");
    g_assert_cmpint(pantin_character_action(character, jab)->duration, ==, MS(270));
    g_assert_cmpstr(pantin_character_word(character, pantin_character_action(character, jab)->groups.first), ==,
                    "attacks");
    const PantinBranchInfo *branch =
        pantin_character_branch(character, pantin_character_frame(character, jab, 1)->branches.first);
    g_assert_cmpstr(branch->name, ==, "attack");
    g_assert_true(branch->action == pantin_find_action(character, "kick") && branch->after_hit);
    g_assert_cmpstr(pantin_character_input(character, 0), ==, "attack");
    g_assert_cmpint(pantin_find_action(character, "attack"), ==, PANTIN_NONE);
    g_assert_cmpfloat(pantin_character_pose(character, 1, 1, 2)->offset[0], ==, -2.5);
    g_assert_cmpint(pantin_character_cel(character, 1, 2, 0, 1, pantin_find_part(character, 1, "stout"))->source_x, ==,
                    16);
    g_assert_null(pantin_character_cel(character, jab, 0, 0, 1, 0));
    g_assert_null(pantin_character_frame(character, jab, 4));
    g_assert_null(pantin_character_step(character, -1));
}

/// -1 if the file has no such section.
static int section_flags(GBytes *pchar, const char *tag)
{
    const guint8 *at = g_bytes_get_data(pchar, NULL), *end = at + g_bytes_get_size(pchar);
    for (at += 16; at < end; at += 16 + pnr_get_32(at + 8) * pnr_get_32(at + 12))
        if (memcmp(at, tag, 4) == 0)
            return (int)pnr_get_32(at + 4);
    return -1;
}

static void own_keys_come_with_events_and_boxes(void)
{
    g_autoptr(Puppet) puppet =
        puppet_new("'actions': [{'name': 'a', 'frames': [{'duration': 5, 'events': ['plain', "
                   "{'name': 'e', 'shake': 2.5, 'kind': 'fire', 'heavy': true, 'push': [1, 2]}],"
                   "'poses': [{'facing': 0, 'boxes': [{'name': 'b', 'at': [0, 0], 'size': [1, 1], 'reach': -7}]}]}]}]");
    g_assert_null(pantin_find_key(&pantin_character_event(puppet->character, 0)->keys, "shake"));
    const PantinKeys *keys = &pantin_character_event(puppet->character, 1)->keys;
    const PantinKey expected[] = {{"shake", "2.5", 2.5, PANTIN_KEY_NUMBER},
                                  {"kind", "fire", 0, PANTIN_KEY_TEXT},
                                  {"heavy", "true", 1, PANTIN_KEY_BOOLEAN},
                                  {"push", "[1, 2]", 0, PANTIN_KEY_JSON}};
    g_assert_cmpint(keys->count, ==, G_N_ELEMENTS(expected));
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        const PantinKey *key = pantin_find_key(keys, expected[i].name);
        g_assert_cmpstr(key->text, ==, expected[i].text);
        g_assert_true(key->number == expected[i].number && key->kind == expected[i].kind);
    }
    PantinBox box;
    pantin_actor_boxes(OF(puppet), &box, 1);
    g_assert_cmpfloat(pantin_find_key(&box.info->keys, "reach")->number, ==, -7);

    g_autoptr(Puppet) plain = puppet_new_scenario();
    g_assert_cmpint(section_flags(puppet->bytes, "KEYS"), ==, 0); // not required, so release 1.0 loads the file
    g_assert_cmpint(section_flags(plain->bytes, "KEYS"), ==, -1);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_file_cut_at_any_length_is_refused);
    ADD_TEST(a_file_with_any_field_damaged_is_refused_or_safe);
    ADD_TEST(an_error_has_a_code_and_names_the_place);
    ADD_TEST(longer_records_and_unknown_sections_are_passed_over_unless_required);
    ADD_TEST(a_half_finished_project_loads_and_plays);
    ADD_TEST(a_character_can_be_read_back_whole);
    ADD_TEST(own_keys_come_with_events_and_boxes);
    return g_test_run();
}
