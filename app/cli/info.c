#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "core/character/character.h"
#include "core/document/facing-art.h"
#include "core/export/job.h"

typedef const char *(*NameFunc)(const PantinCharacter *character, int index);

static const char *layer_name(const PantinCharacter *character, int index)
{
    return pantin_character_layer(character, index)->name;
}

static const char *activity_name(const PantinCharacter *character, int index)
{
    return pantin_character_activity(character, index)->name;
}

static const char *outfit_name(const PantinCharacter *character, int index)
{
    return pantin_character_outfit(character, index)->name;
}

static double duration_ms(const PantinActionInfo *action)
{
    return round((double)action->duration * 1000 / PANTIN_TICKS_PER_MS) / 1000;
}

static void write_names(PnJsonWriter *writer, const char *key, const PantinCharacter *character, NameFunc name,
                        int count)
{
    pn_put_open(writer, key, '[', true);
    for (int i = 0; i < count; i++)
        pn_json_text(writer, name(character, i));
    pn_json_close(writer, ']');
}

/// An export shows art in every facing, and does not record which was borrowed.
static void write_drawn_facings(PnJsonWriter *writer, const PnDocument *document, int action)
{
    if (!document || action >= (int)document->actions.count)
        return;
    guint64 drawn = pn_action_drawn_facings(document->actions.at[action]);
    pn_put_open(writer, "drawnFacings", '[', true);
    for (int facing = 0; facing < document->facing_count; facing++)
        if (drawn >> facing & 1 && pn_facing_mirror_source(document, facing) < 0)
            pn_json_number(writer, facing);
    pn_json_close(writer, ']');
}

static void write_parts(PnJsonWriter *writer, const PantinCharacter *character)
{
    pn_put_open(writer, "parts", '{', true);
    for (int layer = 0; layer < pantin_character_info(character)->layer_count; layer++) {
        pn_put_open(writer, layer_name(character, layer), '[', true);
        for (int part = 0; part < pantin_character_layer(character, layer)->part_count; part++) {
            pn_json_open(writer, '{', true);
            pn_put_text(writer, "name", pantin_character_part(character, layer, part)->name);
            pn_put_open(writer, "palettes", '[', true);
            const PantinPaletteInfo *palette;
            for (int i = 0; (palette = pantin_character_palette(character, layer, part, i)); i++)
                if (palette->pictures != PANTIN_NONE)
                    pn_json_text(writer, palette->name);
            pn_json_close(writer, ']');
            pn_json_close(writer, '}');
        }
        pn_json_close(writer, ']');
    }
    pn_json_close(writer, '}');
}

static void print_json(const PantinCharacter *character, const PnDocument *document)
{
    const PantinCharacterInfo *info = pantin_character_info(character);
    g_autoptr(GString) text = g_string_new(NULL);
    PnJsonWriter writer = {.text = text};
    pn_json_open(&writer, '{', true);
    pn_put_text(&writer, "name", info->name);
    pn_put_number(&writer, "maxFacing", info->facing_count);
    write_names(&writer, "layers", character, layer_name, info->layer_count);
    pn_put_open(&writer, "actions", '[', true);
    for (int i = 0; i < info->action_count; i++) {
        const PantinActionInfo *action = pantin_character_action(character, i);
        pn_json_open(&writer, '{', true);
        pn_put_text(&writer, "name", action->name);
        pn_put_number(&writer, "frames", action->frame_count);
        pn_put_number(&writer, "duration", duration_ms(action));
        pn_put_boolean(&writer, "loop", action->loop);
        write_drawn_facings(&writer, document, i);
        pn_json_close(&writer, '}');
    }
    pn_json_close(&writer, ']');
    write_names(&writer, "activities", character, activity_name, info->activity_count);
    write_parts(&writer, character);
    pn_json_close(&writer, '}');
    pn_command_print("%s", text->str);
}

static void print_names(const char *heading, const PantinCharacter *character, NameFunc name, int count)
{
    for (int i = 0; i < count; i++)
        pn_command_print("%s %s%s", i == 0 ? heading : ",", name(character, i), i == count - 1 ? "\n" : "");
}

static void print_text(const PantinCharacter *character)
{
    const PantinCharacterInfo *info = pantin_character_info(character);
    pn_command_print("%s %s\n%s %d\n", _("Name:"), info->name, _("Facings:"), info->facing_count);
    print_names(_("Layers:"), character, layer_name, info->layer_count);
    print_names(_("Outfits:"), character, outfit_name, info->outfit_count);
    print_names(_("Activities:"), character, activity_name, info->activity_count);
    pn_command_print("%s\n", _("Actions:"));
    for (int i = 0; i < info->action_count; i++) {
        const PantinActionInfo *action = pantin_character_action(character, i);
        pn_command_print(ngettext("  %s: %d frame, %g ms\n", "  %s: %d frames, %g ms\n", action->frame_count),
                         action->name, action->frame_count, duration_ms(action));
    }
}

PnExit pn_command_info(char **arguments)
{
    gboolean json = FALSE;
    const GOptionEntry options[] = {{"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print one line of JSON"), NULL}, {0}};
    g_auto(GStrv) files = pn_command_parse(arguments, "CHARACTER", 1, options);
    if (!files)
        return PN_EXIT_USAGE;
    g_autoptr(GError) error = NULL;
    g_autoptr(PnCharacter) character = pn_character_open(files[0], &error);
    if (!character)
        return pn_command_fail(error);
    if (json)
        print_json(character->runtime, character->document);
    else
        print_text(character->runtime);
    return PN_EXIT_DONE;
}
