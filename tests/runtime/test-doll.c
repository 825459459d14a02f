// Dressing and drawing. The expected numbers come from tests/fixtures/runtime/scenario.pantin.
#include "tests/runtime/puppet.h"

enum { CAPE_BACK, BODY, CAPE_FRONT, HAT, LAYER_COUNT };
enum { PLAIN, GRAND };

static Puppet *walker(int facing)
{
    Puppet *puppet = puppet_new_scenario();
    pantin_actor_seek(OF(puppet), pantin_find_action(puppet->character, "walk"), 1, facing);
    pantin_actor_set_position(OF(puppet), 100, 40, 5); // on the screen, (100, 15)
    return puppet;
}

static void assert_layers(Puppet *puppet, const char *expected)
{
    PantinQuad quads[LAYER_COUNT];
    char layers[LAYER_COUNT + 1] = "";
    size_t count = pantin_actor_draw(OF(puppet), quads, LAYER_COUNT);
    for (size_t i = 0; i < count; i++)
        layers[i] = (char)('0' + quads[i].layer);
    g_assert_cmpstr(layers, ==, expected);
}

static PantinQuad quad_of(Puppet *puppet, int layer)
{
    PantinQuad quads[LAYER_COUNT];
    size_t count = pantin_actor_draw(OF(puppet), quads, LAYER_COUNT), i = 0;
    while (i < count && quads[i].layer != layer)
        i++;
    g_assert_cmpuint(i, <, count);
    return quads[i];
}

static void a_quad_is_the_cel_at_the_actors_place_on_the_screen(void)
{
    g_autoptr(Puppet) east = walker(0);
    PantinQuad quad = quad_of(east, BODY), expected = {98, 7, 7, 0, 0, 8, 7, 0, 7, 8, 0, BODY, 255, 255, 255, 255};
    g_assert_cmpmem(&quad, sizeof quad, &expected, sizeof expected);
    g_autoptr(Puppet) west = walker(3);
    quad = quad_of(west, BODY);
    g_assert_true(quad.x == 102 && quad.ux == -7 && quad.y == 7);
}

static void an_item_is_tinted_whole(void)
{
    g_autoptr(Puppet) puppet = walker(0);
    g_assert_cmpint(pantin_actor_tint_item(OF(puppet), "cape", 0x102030), ==, PANTIN_REFUSED);
    g_assert_cmpint(pantin_actor_tint_item(OF(puppet), "wings", 0x102030), ==, PANTIN_ERROR_ARGUMENT);
    pantin_actor_set_item(OF(puppet), "cape", true);
    g_assert_cmpint(pantin_actor_tint_item(OF(puppet), "cape", 0x102030), ==, PANTIN_OK);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        g_assert_cmphex(pantin_actor_tint(OF(puppet), layer), ==,
                        layer == CAPE_BACK || layer == CAPE_FRONT ? 0x102030 : 0xffffff);
}

static void outfits_parts_and_items_change_mid_action(void)
{
    g_autoptr(Puppet) puppet = walker(0);
    assert_layers(puppet, "13");
    g_assert_cmpint(pantin_actor_set_item(OF(puppet), "cape", true), ==, PANTIN_OK);
    assert_layers(puppet, "0123");
    pantin_actor_set_part(OF(puppet), HAT, PANTIN_NONE);
    pantin_actor_set_item(OF(puppet), "cape", false);
    assert_layers(puppet, "1");
    g_assert_cmpint(pantin_actor_set_item(OF(puppet), "wings", true), ==, PANTIN_ERROR_ARGUMENT);
    pantin_actor_set_outfit(OF(puppet), pantin_find_outfit(puppet->character, "grand"));
    PantinQuad body = quad_of(puppet, BODY);
    g_assert_true(body.source_y == 8 && body.red == 0x80 && body.green == 0xff && body.blue == 0x40);
    g_assert_cmpint(quad_of(puppet, CAPE_FRONT).alpha, ==, 204);
    assert_shows(puppet, "walk", 1);
}

static void a_layers_tint_multiplies_the_cels(void)
{
    g_autoptr(Puppet) puppet = walker(0);
    pantin_actor_set_tint(OF(puppet), HAT, 0x40ff80);
    g_assert_cmphex(pantin_actor_tint(OF(puppet), HAT), ==, 0x40ff80);
    PantinQuad hat = quad_of(puppet, HAT);
    g_assert_true(hat.red == 0x40 && hat.green == 0xc0 && hat.blue == 0x40);
}

static void the_dolls_properties_carry_quads_anchors_and_boxes(void)
{
    g_autoptr(Puppet) puppet = walker(0);
    static const double values[] = {0.5, 2, 90, 1, 0, 9, 10, 20};
    for (guint property = 0; property < G_N_ELEMENTS(values); property++)
        pantin_actor_set_property(OF(puppet), property, values[property]);
    PantinQuad quad = quad_of(puppet, BODY), expected = {126, 31, 0, 14, -16, 0, 7, 0, 7, 8, 0, BODY, 255, 0, 255, 128};
    g_assert_cmpmem(&quad, sizeof quad, &expected, sizeof expected);

    pantin_actor_seek(OF(puppet), pantin_find_action(puppet->character, "jab"), 1, 0);
    double hand[3];
    g_assert_false(pantin_actor_anchor(OF(puppet), "tail", hand));
    g_assert_true(pantin_actor_anchor(OF(puppet), "hand", hand));
    g_assert_true(hand[0] == 120 && hand[1] == 40 && hand[2] == -33);
    PantinBox box;
    g_assert_cmpuint(pantin_actor_boxes(OF(puppet), NULL, 0), ==, 1);
    pantin_actor_boxes(OF(puppet), &box, 1);
    g_assert_true(box.left == 118 && box.right == 124 && box.y == 40 && box.bottom == -37 && box.top == -27);
    g_assert_true(box.info->kind == PANTIN_BOX_HIT && box.info->damage == 4);
}

static void a_short_array_gets_the_first_quads_and_the_whole_count(void)
{
    g_autoptr(Puppet) puppet = walker(0);
    pantin_actor_set_outfit(OF(puppet), GRAND);
    PantinQuad all[LAYER_COUNT];
    g_autofree PantinQuad *some = g_new(PantinQuad, 2);
    pantin_actor_draw(OF(puppet), all, LAYER_COUNT);
    g_assert_cmpuint(pantin_actor_draw(OF(puppet), NULL, 0), ==, LAYER_COUNT);
    g_assert_cmpuint(pantin_actor_draw(OF(puppet), some, 2), ==, LAYER_COUNT);
    g_assert_cmpmem(some, 2 * sizeof *some, all, 2 * sizeof *all);
}

static void random_npcs_stay_within_the_artists_ranges(void)
{
    g_autoptr(Puppet) puppet = walker(0);
    g_autoptr(Puppet) twin = walker(0);
    int capes = 0, bare_heads = 0, stout = 0, quick = 0;
    for (guint32 seed = 0; seed < 1000; seed++) {
        pantin_actor_randomise(OF(puppet), seed);
        pantin_actor_randomise(OF(twin), seed);
        g_assert_cmpmem(puppet->actor, puppet->size, twin->actor, twin->size);
        double vary_speed = pantin_actor_get(OF(puppet), PANTIN_VARY_SPEED);
        guint32 tint = pantin_actor_tint(OF(puppet), CAPE_BACK);
        g_assert_true(vary_speed >= -0.2 && vary_speed <= 0.3);
        g_assert_true(tint >> 16 >= 0x40 && (tint & 0xff) <= 0x20);
        g_assert_cmpint(pantin_actor_part(OF(puppet), CAPE_BACK), ==, pantin_actor_part(OF(puppet), CAPE_FRONT));
        capes += pantin_actor_part(OF(puppet), CAPE_BACK) == 0;
        bare_heads += pantin_actor_part(OF(puppet), HAT) == PANTIN_NONE;
        stout += pantin_actor_part(OF(puppet), BODY);
        quick += vary_speed > 0.2;
    }
    g_assert_true(abs(capes - 500) < 70 && abs(bare_heads - 250) < 70 && abs(stout - 500) < 70 &&
                  abs(quick - 200) < 70);
}

static void random_npcs_leave_out_what_is_excluded(void)
{
    g_autoptr(Puppet) puppet = puppet_new(
        "'varySpeed': 0.25, 'actions': [], 'layers': [{'name': 'hat', 'parts': ['crown', 'cap']}],"
        "'outfits': [{'name': 'king', 'wears': [{'layer': 'hat', 'tint': '#ffff00'}]}, {'name': 'serf'}],"
        "'random': {'outfits': ['serf'], 'layers': [{'layer': 'hat', 'anyPart': true, 'exclude': ['crown']}]}");
    for (guint32 seed = 0; seed < 50; seed++) {
        pantin_actor_randomise(OF(puppet), seed);
        g_assert_true(pantin_actor_part(OF(puppet), 0) == 1 && pantin_actor_tint(OF(puppet), 0) == 0xffffff);
        g_assert_cmpfloat(pantin_actor_get(OF(puppet), PANTIN_VARY_SPEED), ==, 0.25);
    }
}

static void the_largest_wardrobe_can_be_worn(void)
{
    g_autoptr(PnDocument) document = pn_document_new("large");
    PnPose *pose = pn_frame_edit_pose(pn_action_add_frame(pn_document_add_action(document, "a"), 100), 0);
    for (int i = 0; i < PN_MAX_LAYERS; i++) {
        PnLayer *layer = pn_document_add_layer(document, "layer");
        for (int part = 0; part < (i == PN_MAX_LAYERS - 1 ? PN_MAX_PARTS : 1); part++)
            pn_pose_edit_cel(pose, layer->name, pn_layer_add_part(layer, "part")->name)->picture =
                (PnPicture){pn_name("art"), NULL, {i, part}, {1, 1}};
    }
    g_autoptr(Puppet) puppet = puppet_new_from(document);
    pantin_actor_set_part(OF(puppet), PN_MAX_LAYERS - 1, PN_MAX_PARTS - 1);
    PantinQuad quads[PN_MAX_LAYERS];
    g_assert_cmpuint(pantin_actor_draw(OF(puppet), quads, PN_MAX_LAYERS), ==, PN_MAX_LAYERS);
    g_assert_true(quads[PN_MAX_LAYERS - 1].source_x == PN_MAX_LAYERS - 1 &&
                  quads[PN_MAX_LAYERS - 1].source_y == PN_MAX_PARTS - 1);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD_TEST(a_quad_is_the_cel_at_the_actors_place_on_the_screen);
    ADD_TEST(an_item_is_tinted_whole);
    ADD_TEST(outfits_parts_and_items_change_mid_action);
    ADD_TEST(a_layers_tint_multiplies_the_cels);
    ADD_TEST(the_dolls_properties_carry_quads_anchors_and_boxes);
    ADD_TEST(a_short_array_gets_the_first_quads_and_the_whole_count);
    ADD_TEST(random_npcs_stay_within_the_artists_ranges);
    ADD_TEST(random_npcs_leave_out_what_is_excluded);
    ADD_TEST(the_largest_wardrobe_can_be_worn);
    return g_test_run();
}
