#include "core/art/importer.h"

#include <glib/gi18n.h>

#include "core/art/art-files.h"
#include "core/art/layer-facings.h"
#include "core/art/names.h"
#include "core/node/file.h"

const PnImporter pn_importers[] = {
    {"lpc", N_("LPC sheets"), {NULL}, pn_read_lpc, .fixed_layout = true},
    {"sheet", N_("Grid sheets or strips"), {NULL}, pn_read_sheet},
    {"frames", N_("Numbered pictures"), {NULL}, pn_read_frames, .is_folder = true},
    {"aseprite", N_("Aseprite"), {"aseprite", "ase"}, pn_read_aseprite, .named_layers = true},
    {"atlas", N_("JSON atlas"), {"json"}, pn_read_atlas, .is_text = true, .telltale = "\"frames\""},
    {"starling", N_("XML atlas"), {"xml"}, pn_read_starling, .is_text = true, .telltale = "<TextureAtlas"},
    {"flare", N_("Flare animation"), {"txt"}, pn_read_flare, .is_text = true},
    {"ora", N_("OpenRaster"), {"ora"}, pn_read_ora, .named_layers = true},
    {"psd", N_("Photoshop"), {"psd", "psb"}, pn_read_psd, .named_layers = true},
    {"animation", N_("Animated GIF, PNG or WebP"), {NULL}, pn_read_animation},
    {NULL},
};

const PnImporter *pn_importer_find(const char *kind)
{
    for (const PnImporter *importer = pn_importers; importer->kind; importer++)
        if (g_strcmp0(importer->kind, kind) == 0)
            return importer;
    return NULL;
}

const PnImporter *pn_importer_for_file(const char *path)
{
    for (const PnImporter *importer = pn_importers; importer->kind; importer++)
        for (const char *const *extension = importer->extensions; *extension; extension++)
            if (pn_file_has_extension(path, *extension))
                return importer;
    return NULL;
}

static bool read_plain(PnArtwork *artwork, GBytes *bytes, const PnSource *source G_GNUC_UNUSED, GError **error)
{
    return pn_artwork_take_picture(artwork, bytes, error) != NULL;
}

/// @param given the file's bytes, or NULL to read them
static bool fill(PnArtwork *artwork, const PnSource *source, GBytes *given, GError **error)
{
    static const PnImporter plain = {.read = read_plain, .fixed_layout = true};
    const PnImporter *importer = source->kind ? pn_importer_find(source->kind) : &plain;
    if (!importer)
        return pn_artwork_fail(artwork, error, _("this version cannot read art of the kind “%s”"), source->kind);
    artwork->reading = source->reading;
    artwork->key = source->cut ? source->cut->key : NAN;
    g_autoptr(GBytes) bytes = NULL;
    if (given)
        bytes = importer->is_text ? pn_text_decode(given, source->path, error) : g_bytes_ref(given);
    else if (!importer->is_folder)
        bytes = pn_artwork_read_file(artwork, source->path, importer->is_text, error);
    if (!bytes && !importer->is_folder)
        return false;
    return importer->read(artwork, bytes, source, error) &&
           (!source->layer_facings || pn_artwork_split_facings(artwork, error)) &&
           pn_artwork_finish(artwork, importer->fixed_layout, error);
}

PnArtwork *pn_artwork_read(const PnSource *source, GCancellable *cancellable, GHashTable **states, GError **error)
{
    g_autoptr(PnArtwork) artwork = pn_artwork_new(source->path, cancellable);
    bool done = fill(artwork, source, NULL, error);
    for (guint i = 0; i < artwork->files->len; i++)
        pn_artwork_watch(artwork, artwork->files->pdata[i]);
    // What is missing may turn up under another spelling.
    g_autofree char *folder = done ? NULL : g_path_get_dirname(source->path);
    if (folder)
        pn_artwork_watch(artwork, folder);
    *states = g_hash_table_ref(artwork->states);
    return done ? g_steal_pointer(&artwork) : NULL;
}

PnArtwork *pn_artwork_parse(const PnSource *source, GBytes *bytes, GError **error)
{
    g_autoptr(PnArtwork) artwork = pn_artwork_new(source->path, NULL);
    return fill(artwork, source, bytes, error) ? g_steal_pointer(&artwork) : NULL;
}
