// A C header that gives names to a character's numbers, so that a renamed action is a compile error in the game.
#include "core/export/job.h"

#include "core/document/wearing.h"

typedef struct {
    GString *text;
    const char *prefix;
    PnNameSet *taken;
} Header;

static void start_define(Header *header, const char *kind, const char *name)
{
    g_autofree char *word = pn_name_for_code(name);
    g_autofree char *wanted = g_strjoin("_", header->prefix, kind, word, NULL);
    g_autofree char *identifier = pn_name_set_claim(header->taken, wanted, NULL);
    g_string_append_printf(header->text, "#define %s ", identifier);
}

static void define_number(Header *header, const char *kind, const char *name, guint number)
{
    start_define(header, kind, name);
    g_string_append_printf(header->text, "%u\n", number);
}

static void define_text(Header *header, const char *kind, const char *name)
{
    start_define(header, kind, name);
    g_autofree char *escaped = g_strescape(name, NULL);
    GString *literal = g_string_new(escaped);
    g_string_replace(literal, "?", "\\?", 0); // trigraphs
    g_string_append_printf(header->text, "\"%s\"\n", literal->str);
    g_string_free(literal, true);
}

static void define_indices(Header *header, const PnDocument *document)
{
    g_string_append(header->text, "\n/* Indices */\n");
    PN_EACH(PnAction, action, document->actions)
        define_number(header, "ACTION", action->name, action_index);
    PN_EACH(PnActivity, activity, document->activities)
        define_number(header, "ACTIVITY", activity->name, activity_index);
    PN_EACH(PnOutfit, outfit, document->outfits)
        define_number(header, "OUTFIT", outfit->name, outfit_index);
    PN_EACH(PnLayer, layer, document->layers)
        define_number(header, "LAYER", layer->name, layer_index);
    PN_EACH(PnLayer, layer, document->layers) {
        PN_EACH(PnPart, part, layer->parts) {
            g_autofree char *both = g_strconcat(layer->name, " ", part->name, NULL);
            define_number(header, "PART", both, part_index);
            g_autoptr(GPtrArray) palettes = pn_part_palettes(document, part);
            for (guint i = 0; i < palettes->len; i++) {
                g_autofree char *all = g_strconcat(both, " ", ((const PnPalette *)palettes->pdata[i])->name, NULL);
                define_number(header, "PALETTE", all, i);
            }
        }
    }
}

static void define_texts(Header *header, const PantinCharacter *character)
{
    g_string_append(header->text, "\n/* Names */\n");
    for (int i = 0; i < pantin_character_info(character)->input_count; i++)
        define_text(header, "INPUT", pantin_character_input(character, i));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; pantin_character_event(character, i); i++)
        if (g_hash_table_add(seen, (void *)pantin_character_event(character, i)->name))
            define_text(header, "EVENT", pantin_character_event(character, i)->name);
    g_hash_table_remove_all(seen);
    for (int i = 0; pantin_character_anchor(character, i); i++)
        if (g_hash_table_add(seen, (void *)pantin_character_anchor(character, i)->name))
            define_text(header, "ANCHOR", pantin_character_anchor(character, i)->name);
}

void pn_export_header(const PnExportJob *job)
{
    // An identifier cannot start with a digit, and those that start with PANTIN are the library's.
    g_autofree char *word = pn_name_for_code(job->stem);
    bool usable = !g_ascii_isdigit(word[0]) && !g_str_has_prefix(word, "PANTIN");
    g_autofree char *prefix = g_strconcat(usable ? "" : "CHARACTER_", word, NULL);
    g_autoptr(PnNameSet) taken = pn_name_set_new();
    Header header = {g_string_new("/* " PN_OUTPUT_SIGNATURE ". The next export will replace this file. */\n"), prefix,
                     taken};

    g_string_append_printf(header.text, "#ifndef %s_NAMES_H\n#define %s_NAMES_H\n", prefix, prefix);
    define_indices(&header, job->character->document);
    define_texts(&header, job->character->runtime);
    g_string_append(header.text, "\n#endif\n");
    pn_export_add_text(job, job->stem, ".names.h", header.text)->role = PN_OUTPUT_HEADER;
}
