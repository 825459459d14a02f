// Copies the sounds of events into an export. All the exports in a folder share its sounds, so a sound keeps its own
// name unless a different file has that name, and is numbered then.
#include "core/export/job.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/art/art-files.h"
#include "core/export/record.h"
#include "core/node/file.h"

typedef struct {
    const PnExportRequest *request;
    PnOutput *output;
    PnRecord *record;  ///< NULL if the sounds go into no folder
    GHashTable *names; ///< the exported name of each path, both interned
    PnNameSet *taken;
    GError **error;
    gsize byte_count;
} Sounds;

/// Whether the folder has nothing of that name, or the same sound, or one that only this project uses.
static bool is_available(const Sounds *sounds, const char *name, GBytes *content)
{
    if (!sounds->record || !content)
        return true;
    g_autofree char *path = g_build_filename(sounds->request->folder, name, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) // some disks do not tell letter cases apart
        return !g_file_test(pn_path_respell(path), G_FILE_TEST_EXISTS);
    g_autoptr(GBytes) old = pn_file_read(path, PN_MAX_BINARY_BYTES, NULL);
    g_autofree char *hash = pn_record_hash(old);
    return old && (g_bytes_equal(old, content) ||
                   (pn_record_owner(sounds->record, name, PN_RECORD_SOUND, hash) == PN_OWNER_SELF &&
                    pn_inputs_spare(sounds->output->inputs, path, NULL)));
}

static const char *choose_name(Sounds *sounds, const char *path, GBytes *content)
{
    g_autofree char *base = g_path_get_basename(path);
    char *dot = strrchr(base, '.');
    g_autofree char *extension = dot ? pn_name_for_file(dot + 1) : NULL;
    if (dot)
        *dot = '\0';
    g_autofree char *stem = pn_name_for_file(base);
    bool is_device = g_regex_match_simple("^(con|prn|aux|nul|(com|lpt)\\d)$", stem, G_REGEX_CASELESS, 0); // on Windows
    while (true) {
        g_autofree char *name = pn_name_set_claim(sounds->taken, stem, extension);
        if (!is_device && is_available(sounds, name, content))
            return pn_name(name);
        is_device = false;
    }
}

/// The exported name. A sound that is missing gets one too, for a game that has the file already.
static const char *add_sound(const char *path, void *data)
{
    Sounds *sounds = data;
    const char *name = g_hash_table_lookup(sounds->names, path);
    if (name)
        return name;
    const char *found = pn_path_respell(path);
    g_autoptr(GBytes) content = NULL;
    if (g_file_test(found, G_FILE_TEST_IS_REGULAR) &&
        !(content = pn_file_read(found, PN_MAX_BINARY_BYTES, sounds->error)))
        return NULL;
    sounds->byte_count += content ? g_bytes_get_size(content) : 0;
    if (sounds->byte_count > PN_MAX_BINARY_BYTES) {
        pn_fail_limit(sounds->error, _("its sounds come to more than the limit of %d MiB"), PN_MAX_BINARY_BYTES >> 20);
        return NULL;
    }
    name = choose_name(sounds, path, content);
    g_hash_table_insert(sounds->names, (void *)path, (void *)name);
    g_autofree char *shown = g_filename_display_name(path);
    if (content)
        pn_output_add(sounds->output, name, g_steal_pointer(&content))->role = PN_OUTPUT_SOUND;
    else
        pn_notes_add(sounds->output->notes, _("The sound “%s” is missing, so only its name is exported."), shown);
    return name;
}

bool pn_export_sounds(const PnExportRequest *request, PnDocument *draft, PnOutput *output, GError **error)
{
    bool shares_folder = request->folder && request->preset->format != PN_FORMAT_WEB;
    g_autoptr(PnRecord) record = shares_folder ? pn_record_read(request->folder, request->path) : NULL;
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    g_autoptr(PnNameSet) taken = pn_name_set_new();
    return pn_document_map_sounds(draft, add_sound, &(Sounds){request, output, record, names, taken, error});
}
