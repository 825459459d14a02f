// Making palettes, sharing them, and setting the rules.
#include <string.h>

#include "core/art/colours.h"
#include "core/character/character.h"
#include "core/edit/palettes.h"
#include "core/edit/wardrobe.h"
#include "tests/support/support.h"

enum { DARK = 0x201008, MID = 0x804020, LIGHT = 0xf0c090 };

/// A row of pixels, where 0 is clear.
/// @return its path, interned
static const char *paint(const char *name, const guint32 *colours, int count)
{
    g_autoptr(PnImage) image = pn_image_new((PnRect){0, 0, count, 1});
    for (int x = 0; x < count; x++)
        memcpy(pn_image_pixel(image, x, 0), &(guint32){GUINT32_TO_BE(colours[x] << 8 | (colours[x] ? 255 : 0))}, 4);
    g_autoptr(GBytes) png = pn_png_encode(image);
    g_autofree char *path = support_temp_file(name, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png));
    return pn_name(path);
}

/// A body of four pixels, and a nose of one to its right.
static PnDocument *figure(void)
{
    PnDocument *document = pn_document_new("figure");
    pn_action_add_frame(pn_document_add_action(document, "idle"), 100);
    const char *names[] = {"body", "nose"};
    const guint32 rows[][5] = {{LIGHT, DARK, MID, MID, 0}, {0, 0, 0, 0, MID}};
    for (int i = 0; i < 2; i++) {
        PnSource *source = pn_list_add_named(&document->sources.any, &pn_source_schema, names[i]);
        source->path = paint(names[i], rows[i], 5);
        source->author = pn_name("Painter");
        PnPart *part = pn_layer_add_part(pn_document_add_layer(document, names[i]), "plain");
        ((PnCel *)pn_list_add(&part->stills.any, &pn_cel_schema))->picture =
            (PnPicture){source->name, NULL, {0, 0}, {5, 1}};
    }
    return document;
}

static void wear(PnDocument *document, const char *palette)
{
    PnOutfit *outfit = pn_list_ensure(&document->outfits.any, &pn_outfit_schema, "one");
    pn_outfit_edit_choice(outfit, document->layers.at[0])->palette = pn_name(palette);
}

/// The colours that the first outfit shows, of a project that has no errors.
static const char *shown(const PnDocument *document)
{
    g_autoptr(GPtrArray) problems = pn_problems_new();
    pn_check_errors(document, problems);
    g_assert_cmpstr(problems->len ? ((PnProblem *)problems->pdata[0])->message : "", ==, "");
    g_autoptr(PnCharacter) character = pn_character_new(document, NULL, NULL);
    g_autoptr(PnImage) image = pn_character_render(character, 0, 0, 0, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int x = 0; x < image->area.width; x++)
        g_string_append_printf(text, "%06x ", pn_pixel_colour(image->pixels + 4 * x));
    return pn_name(g_strchomp(text->str));
}

static void picked_colours_are_shared_renamed_and_deleted(void)
{
    g_autoptr(PnDocument) document = figure();
    pn_palette_swap_colour(pn_document_add_palette(document, "body", "plain", "green", NULL, NULL), MID, 0x00aa00);
    g_assert_cmpstr(shown(document), ==, "f0c090 201008 804020 804020 804020");
    wear(document, "green");
    g_assert_cmpstr(shown(document), ==, "f0c090 201008 00aa00 00aa00 804020");
    pn_document_share_palettes(document, "body", "plain", "skin", NULL);
    pn_document_share_palettes(document, "nose", "plain", "skin", NULL);
    pn_palette_swap_colour(pn_document_edit_palette(document, "nose", "plain", "green"), MID, 0x00bb00);
    g_assert_cmpstr(shown(document), ==, "f0c090 201008 00bb00 00bb00 00bb00");

    g_assert_true(pn_document_set_random_palette(document, "nose", "original", false, NULL));
    g_assert_false(pn_document_set_random_palette(document, "nose", "green", false, NULL));
    g_assert_false(pn_document_rename_palette(document, "nose", "plain", "green", "original", NULL));
    g_assert_true(pn_document_rename_palette(document, "nose", "plain", "green", "orc", NULL));
    g_assert_cmpstr(shown(document), ==, "f0c090 201008 00bb00 00bb00 00bb00");
    g_assert_cmpstr(pn_document_range(document, "nose")->palettes.at[0]->name, ==, "orc");
    pn_document_share_palettes(document, "body", "plain", NULL, NULL);
    g_assert_cmpstr(shown(document), ==, "f0c090 201008 00bb00 00bb00 804020");
    pn_document_delete_palette(document, "body", "plain", "orc");
    g_assert_cmpstr(shown(document), ==, "f0c090 201008 804020 804020 804020");
}

static void a_palette_file_goes_from_dark_to_light(void)
{
    g_autoptr(PnDocument) document = figure();
    g_autoptr(PnArtStore) art = pn_art_store_new();
    g_autofree char *path = support_temp_file(
        "Blue é.GPL",
        "\xef\xbb\xbfGIMP Palette\r\nName: blue\r\nChannels: RGBA\r\n#\r\n"
        "  0   0   0   0\tTransparent\r\n128 128 255 255\tpale\r\n  0   0  32 255\r\n  0   0 128 255 7 seas\r\n",
        -1);
    g_autoptr(GArray) own = pn_part_colours(art, document, "body", "plain", NULL, NULL),
                      blue = pn_colours_read(path, NULL);
    g_autoptr(PnPalette) ramp = pn_palette_from_ramp(own, blue), ordered = pn_palette_from_order(own, blue);
    wear(document, pn_document_add_palette(document, "body", "plain", "blue", ramp, NULL)->name);
    g_assert_cmpstr(shown(document), ==, "8080ff 000020 000080 000080 804020");
    wear(document, pn_document_add_palette(document, "body", "plain", "blue", ordered, NULL)->name);
    g_assert_cmpstr(shown(document), ==, "000080 8080ff 000020 000020 804020");

    g_autofree char *bad = support_temp_file("bad.gpl", "GIMP Palette\n1 2 3\n1 2 300\n", -1);
    g_autoptr(GError) error = NULL;
    g_assert_null(pn_colours_read(bad, &error));
    g_assert_nonnull(strstr(error->message, "bad.gpl: line 3"));
}

static void an_aseprite_file_gives_its_palette(void)
{
    // A header for one frame of 1 x 1 pixels in RGBA, then that frame, with a palette chunk of a clear and a solid
    // colour.
    guint8 bytes[128 + 16 + 38] = {sizeof bytes,
                                   [4] = 0xe0,
                                   0xa5,
                                   1,
                                   0,
                                   1,
                                   0,
                                   1,
                                   0,
                                   32,
                                   [128] = 16 + 38,
                                   [132] = 0xfa,
                                   0xf1,
                                   1,
                                   0,
                                   100,
                                   [144] = 38,
                                   [148] = 0x19,
                                   0x20,
                                   2,
                                   [158] = 1,
                                   [178] = 10,
                                   20,
                                   30,
                                   255};
    g_autofree char *path = support_temp_file("ramp.aseprite", bytes, sizeof bytes);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) colours = pn_colours_read(path, &error);
    g_assert_no_error(error);
    g_assert_true(colours->len == 1 && g_array_index(colours, guint32, 0) == 0x0a141e);
}

static void a_second_picture_is_drawn_as_it_is_or_gives_its_colours(void)
{
    g_autoptr(PnDocument) document = figure();
    g_autoptr(PnArtStore) art = pn_art_store_new();
    const char *path = paint("ash.png", (const guint32[]){0xeeeeee, DARK, 0x777777, 0x777778, 0}, 5);
    g_autoptr(PnPalette) file = pn_palette_from_picture(art, document, "body", "plain", path, false, NULL);
    wear(document, pn_document_add_palette(document, "body", "plain", "ash", file, NULL)->name);
    g_assert_cmpstr(shown(document), ==, "eeeeee 201008 777777 777778 804020");
    g_assert_cmpstr(pn_document_source(document, "ash")->author, ==, "Painter");
    g_autoptr(PnPalette) colours = pn_palette_from_picture(art, document, "body", "plain", path, true, NULL);
    wear(document, pn_document_add_palette(document, "body", "plain", "ash", colours, NULL)->name);
    g_assert_cmpstr(shown(document), ==, "eeeeee 201008 777777 777777 804020");

    g_autoptr(GError) error = NULL;
    g_assert_null(pn_palette_from_picture(art, document, "body", "plain", paint("small.png", (const guint32[]){1}, 1),
                                          false, &error));
    g_assert_nonnull(strstr(error->message, "small.png: it is not a copy"));
}

static void rules_are_set_and_taken_back(void)
{
    g_autoptr(PnDocument) document = figure();
    g_assert_false(pn_document_set_hides(document, "body", "plain", "body", true, NULL));
    pn_document_set_hides(document, "body", "plain", "nose", true, NULL);
    g_assert_cmpstr(shown(document), ==, "f0c090 201008 804020 804020");
    pn_document_set_hides(document, "body", "plain", "nose", false, NULL);
    PnPart *nose = pn_document_edit_part(document, "nose", "plain");
    nose->offset[0] = -4;
    g_assert_cmpstr(shown(document), ==, "804020 201008 804020 804020");
    pn_part_set_place(nose, "body", false);
    g_assert_cmpstr(shown(document), ==, "f0c090 201008 804020 804020");
    pn_part_set_tags(&nose->needs, " male, , young adult,male", NULL);
    g_assert_cmpuint(nose->needs.count, ==, 2);
    g_assert_cmpstr(nose->needs.at[1]->name, ==, "young adult");
    pn_document_set_hides(document, "nose", "plain", "body", true, NULL);
    pn_document_move_part(document, "nose", "plain", "body", NULL);
    g_assert_cmpstr(shown(document), ==, "f0c090 201008 804020 804020");
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/palettes/picked", picked_colours_are_shared_renamed_and_deleted);
    g_test_add_func("/palettes/gimp", a_palette_file_goes_from_dark_to_light);
    g_test_add_func("/palettes/aseprite", an_aseprite_file_gives_its_palette);
    g_test_add_func("/palettes/picture", a_second_picture_is_drawn_as_it_is_or_gives_its_colours);
    g_test_add_func("/palettes/rules", rules_are_set_and_taken_back);
    return g_test_run();
}
