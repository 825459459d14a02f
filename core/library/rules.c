// How the parts of a library are worn: which fit a body, which match in colour, and which cover others.
#include <string.h>

#include "core/art/guess/depth.h"
#include "core/art/names.h"
#include "core/library/library-private.h"
#include "core/library/words.h"

#define BODY_WORDS " body bodies base bases skin skins bas "
#define HAIR_WORDS " hair hairs hairstyle hairstyles har "

static bool is_far_half(const PnLibraryLayer *layer)
{
    return pn_name_has_word(layer->name, " behind ");
}

const PnLibraryLayer *pn_library_body_layer(const PnLibrary *library)
{
    const PnLibraryLayer *found = NULL;
    for (guint i = 0; i < library->layers->len; i++) {
        const PnLibraryLayer *layer = library->layers->pdata[i];
        if (!is_far_half(layer) &&
            pn_name_has_word(layer->name, library->kind == PN_LIBRARY_FLARE ? " chest " : BODY_WORDS))
            return layer;
        found = found || is_far_half(layer) || pn_name_has_word(layer->name, " shadow ") ? found : layer;
    }
    return found ? found : library->layers->pdata[0];
}

static void add_text(GPtrArray *texts, const char *text)
{
    if (!g_ptr_array_find(texts, pn_name(text), NULL))
        g_ptr_array_add(texts, (void *)pn_name(text));
}

static bool is_for(const PnLibrary *library, const PnLibraryLayer *layer, const char *bodies)
{
    for (guint i = 0; i < library->parts->len; i++) {
        const PnLibraryPart *part = library->parts->pdata[i];
        if ((!layer || part->layer == layer) && part->body && pn_word_is_in(part->body, bodies))
            return true;
    }
    return false;
}

/// A body says what it is, and everything else what it needs. Where there are children, what names no body is too large
/// for them. The rarer bodies have few clothes, so they stay out of a crowd of men and women.
static void fit_bodies(const PnLibrary *library, const PnLibraryLayer *bodies)
{
    bool has_children = is_for(library, bodies, " child "), has_usual = is_for(library, bodies, " male female ");
    bool tells_adults = has_children || is_for(library, NULL, " adult "), tells_thin = is_for(library, NULL, " thin ");
    bool has_types = has_usual || has_children || is_for(library, bodies, " teen pregnant muscular adult ");
    for (guint i = 0; has_types && i < library->parts->len; i++) {
        PnLibraryPart *part = library->parts->pdata[i];
        const char *body = part->body ? part->body : "";
        if (part->layer != bodies) {
            if (part->body || (has_children && has_usual))
                add_text(part->needs, part->body ? part->body : "adult");
            continue;
        }
        if (part->body)
            add_text(part->tags, body);
        if (tells_adults && !g_str_equal(body, "child"))
            add_text(part->tags, "adult");
        if (tells_thin && pn_word_is_in(body, " female teen "))
            add_text(part->tags, "thin");
        part->is_rare = has_usual && !pn_word_is_in(body, " male female ");
    }
}

static bool is_headwear(const PnLibrary *library, const PnLibraryLayer *layer)
{
    // A layer called "head" holds hats if it is drawn over the hair.
    for (guint i = 0; i < library->layers->len && library->layers->pdata[i] != layer; i++) {
        const PnLibraryLayer *before = library->layers->pdata[i];
        if (pn_name_has_word(layer->name, " head ") && pn_name_has_word(before->name, HAIR_WORDS) &&
            !is_far_half(before))
            return true;
    }
    return pn_layer_depth(layer->name) == pn_layer_depth("hat");
}

/// Parts share the palettes of a family if they have one that another layer of that family has too.
static void share(const PnLibrary *library, const char *family, const char *layers)
{
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    g_autoptr(GHashTable) owners = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < library->parts->len; i++) {
        PnLibraryPart *part = library->parts->pdata[i];
        if (!pn_name_has_word(part->layer->name, layers) || is_headwear(library, part->layer))
            continue;
        g_ptr_array_add(members, part);
        for (guint j = 0; j < part->palettes->len && pn_library_palette(part, j)->name; j++) {
            void *name = (void *)pn_library_palette(part, j)->name, *owner = g_hash_table_lookup(owners, name);
            g_hash_table_insert(owners, name, owner && owner != part->layer ? (void *)library : part->layer);
        }
    }
    for (guint i = 0; i < members->len; i++) {
        PnLibraryPart *part = members->pdata[i];
        for (guint j = 0; j < part->palettes->len; j++)
            if (g_hash_table_lookup(owners, pn_library_palette(part, j)->name) == library)
                part->shares = pn_name(family);
    }
}

static void hide_hair(const PnLibrary *library, PnLibraryPart *part)
{
    static const char *const covering[] = {"helm", "hood", "hijab", "coif", "/plate/", "/horned/"};
    const PnLibraryFile *file = pn_library_palette(part, 0)->files->pdata[0];
    g_autofree char *name = g_ascii_strdown(file->name, -1);
    bool covers = false;
    for (guint i = 0; i < G_N_ELEMENTS(covering); i++)
        covers |= strstr(name, covering[i]) != NULL;
    // Visors, crests and plumes are worn with a helmet.
    if (!covers || pn_name_has_word(name, " visor crest plume accessory wizard ") ||
        !(is_headwear(library, part->layer) || pn_name_has_word(part->layer->name, " head ")))
        return;
    for (guint i = 0; i < library->layers->len; i++)
        if (pn_name_has_word(((const PnLibraryLayer *)library->layers->pdata[i])->name, HAIR_WORDS))
            g_ptr_array_add(part->hides, library->layers->pdata[i]);
}

/// Everybody has a body, a face and clothes, and nearly everybody hair and shoes. Few carry anything else.
static double bare_chance(const PnLibrary *library, const PnLibraryLayer *layer)
{
    if (is_far_half(layer))
        return NAN;
    if (library->kind == PN_LIBRARY_FLARE)
        return pn_word_is_in(layer->name, " main off ") ? 0.5 : 0;
    if (is_headwear(library, layer) || pn_name_has_word(layer->name, " beard beards facial nose ears belt "))
        return 0.75;
    if (pn_name_has_word(layer->name, " head heads eye eyes leg legs pants trousers bottom bottoms torso shirt shirts "
                                      "top tops clothes clothing outfit outfits out "))
        return 0;
    if (pn_name_has_word(layer->name, HAIR_WORDS " feet shoe shoes boots eyebrows "))
        return 0.05;
    return pn_name_has_word(layer->name, " shadow marks wound prosthesis face wings tail horns ") ? 1 : 0.9;
}

/// A crowd is of people: the bodies that have many skins, where others have few, in things that are whole.
static void find_rare_parts(const PnLibrary *library, const PnLibraryLayer *bodies)
{
    enum { MANY_SKINS = 7 };
    for (guint i = 0; i < library->parts->len; i++) {
        PnLibraryPart *part = library->parts->pdata[i];
        for (guint j = 0; part->layer == bodies && j < library->parts->len; j++) {
            const PnLibraryPart *other = library->parts->pdata[j];
            part->is_rare |= other->layer == bodies && other->body == part->body &&
                             other->palettes->len >= MANY_SKINS && 3 * part->palettes->len < 2 * other->palettes->len;
        }
        const PnLibraryFile *file = pn_library_palette(part, 0)->files->pdata[0];
        part->is_rare |=
            library->kind == PN_LIBRARY_LPC && part->layer->bare < 0.8 &&
            pn_name_has_word(pn_file_stem(file->name),
                             " shadow shadows scrunchies layer arms shoulders bauldron legionbauldron bandage lizard ");
    }
}

void pn_library_make_rules(PnLibrary *library)
{
    const PnLibraryLayer *bodies = pn_library_body_layer(library);
    fit_bodies(library, bodies);
    share(library, "skin", BODY_WORDS " head heads face faces ear ears nose noses ");
    share(library, "hair", HAIR_WORDS " beard beards moustache mustache facial eyebrow eyebrows ");
    for (guint i = 0; i < library->parts->len; i++)
        hide_hair(library, library->parts->pdata[i]);
    for (guint i = 0; i < library->layers->len; i++) {
        PnLibraryLayer *layer = library->layers->pdata[i];
        layer->bare = layer == bodies ? 0 : bare_chance(library, layer);
        layer->is_worn = layer->bare < 0.5;
    }
    find_rare_parts(library, bodies);
}
