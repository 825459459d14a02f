// What several files are to each other: layers, actions, or both at once.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/guess/depth.h"
#include "core/art/names.h"
#include "core/document/resolve.h"
#include "core/import/import-private.h"

static const PnClip *first_clip(const PnImportFile *file)
{
    return file->artwork->clips->pdata[0];
}

bool pn_import_file_is_unnamed(const PnImportFile *file)
{
    return file->artwork->clips->len == 1 && g_str_equal(first_clip(file)->key, "default");
}

/// Whether only the file's name can tell its action: a sheet, or one clip that is not named for a motion.
static bool takes_its_name(const PnImportFile *file)
{
    return file->importer->read == pn_read_sheet ||
           (file->artwork->clips->len == 1 && (file->importer->is_folder || !pn_name_role(first_clip(file)->name)));
}

char *pn_shared_folder(const GPtrArray *paths)
{
    char *folder = g_path_get_dirname(paths->pdata[0]);
    for (guint i = 1; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        while (*folder && (!g_str_has_prefix(path, folder) || !G_IS_DIR_SEPARATOR(path[strlen(folder)]))) {
            char *slash = strrchr(folder, G_DIR_SEPARATOR);
            *(slash ? slash : folder) = '\0';
        }
    }
    return folder;
}

char *pn_importing_folder(const PnImporting *importing)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (guint i = 0; i < importing->count; i++)
        g_ptr_array_add(paths, (void *)importing->files[i].source->path);
    return pn_shared_folder(paths);
}

/// A file's name, after those of its folders that tell it from the other files and that it does not repeat.
static const char *label_of(const PnImportFile *file, const char *shared_folder, bool is_full)
{
    g_auto(GStrv) steps = g_strsplit(file->source->path + strlen(shared_folder), G_DIR_SEPARATOR_S, -1);
    const char *label = is_full ? file->source->name : pn_name_plain(file->source->name);
    for (guint i = g_strv_length(steps) - 1; i-- > 0;) {
        g_autofree char *folder = pn_name_fold(steps[i]), *folded = pn_name_fold(label);
        g_autofree char *both = g_strconcat(steps[i], " ", label, NULL);
        label = strstr(folded, folder) && strlen(folder) != 1 ? label : pn_clean_name(both, label);
    }
    return label;
}

// Layers × actions

/// Takes so many words at one end of each label for a layer's name, if they are that and the rest are actions.
static bool split_labels(PnImporting *importing, guint words, bool last)
{
    g_autofree const char **layers = g_new(const char *, importing->count);
    g_autofree const char **actions = g_new(const char *, importing->count);
    g_autoptr(GHashTable) layer_set = g_hash_table_new(NULL, NULL), action_set = g_hash_table_new(NULL, NULL);
    guint known = 0;
    for (guint i = 0; i < importing->count; i++) {
        actions[i] = pn_name_split(importing->files[i].label, words, last, &layers[i]);
        if (!*actions[i] || pn_name_role(layers[i]))
            return false;
        known += g_hash_table_add(layer_set, (void *)layers[i]) && pn_layer_depth(layers[i]) >= 0;
        g_hash_table_add(action_set, (void *)actions[i]);
    }
    // A sword's walk and a bow's walk are two whole figures, as nothing is named that they would be drawn over.
    bool differ = false;
    for (guint i = 1; i < importing->count; i++)
        differ |= pn_layer_depth(layers[i]) != pn_layer_depth(layers[0]);
    guint action_count = g_hash_table_size(action_set);
    if (!differ || 2 * known < g_hash_table_size(layer_set) || action_count < 2 ||
        4 * action_count > 3 * importing->count)
        return false;
    for (guint i = 0; i < importing->count; i++) {
        importing->files[i].layer = layers[i];
        importing->files[i].label = actions[i];
    }
    return true;
}

static int compare_layers(const void *a, const void *b, void *data G_GNUC_UNUSED)
{
    return pn_layer_compare(((const PnImportFile *)a)->layer, ((const PnImportFile *)b)->layer);
}

static bool find_layers_of_actions(PnImporting *importing)
{
    enum { MOST_WORDS = 3 };
    for (guint words = 1; words <= MOST_WORDS; words++) {
        if (split_labels(importing, words, false) || split_labels(importing, words, true)) {
            g_qsort_with_data(importing->files, (int)importing->count, sizeof(PnImportFile), compare_layers, NULL);
            return true;
        }
    }
    return false;
}

// Layers or actions

/// Whether the files' names tell of different motions or facings, or they are strips of different lengths.
static bool are_actions(const PnImporting *importing)
{
    const char *motion = NULL, *rest;
    double facing = NAN;
    guint length = 0;
    for (const PnImportFile *file = importing->files; file < importing->files + importing->count; file++) {
        const char *own = pn_name_motion(file->label);
        double angle = pn_layer_depth(file->label) < 0 ? pn_name_facing(file->label, &rest) : NAN;
        bool is_strip = file->importer->read == pn_read_sheet && pn_import_file_is_unnamed(file);
        guint frames = is_strip ? first_clip(file)->frames->len : 0;
        if ((own && motion && own != motion) || fabs(angle - facing) > 0 ||
            (frames > 1 && length > 1 && frames != length))
            return true;
        motion = own ? own : motion;
        facing = isnan(angle) ? facing : angle;
        length = frames > 1 ? frames : length;
    }
    motion = motion ? motion : pn_name_motion(importing->files[0].source->name);
    bool is_new_motion = motion && !importing->is_new;
    PN_EACH(PnAction, action, importing->draft->actions)
        is_new_motion &= pn_name_motion(action->name) != motion;
    return is_new_motion;
}

/// Whether no file is named as a layer, and each shows a figure of about one size, which would hide those behind it.
static bool are_whole_figures(const PnImporting *importing)
{
    int least = G_MAXINT, most = 0;
    for (const PnImportFile *file = importing->files; file < importing->files + importing->count; file++) {
        int height =
            pn_artwork_bounds(file->artwork, g_array_index(first_clip(file)->frames, PnClipFrame, 0).drawing).height;
        least = MIN(least, height);
        most = MAX(most, height);
        if (pn_layer_depth(file->label) >= 0 || file->importer->fixed_layout || file->importer->read == pn_read_flare)
            return false;
    }
    return importing->count > 1 && 4 * least >= 3 * most;
}

static PnJoin guess_join(PnImporting *importing)
{
    bool by_name = true;
    for (guint i = 0; i < importing->count; i++)
        by_name &= takes_its_name(&importing->files[i]);
    if (by_name && (find_layers_of_actions(importing) || are_actions(importing)))
        return PN_JOIN_ACTIONS;
    if (!importing->is_new || !are_whole_figures(importing))
        return PN_JOIN_LAYERS;
    guint named = 0;
    for (guint i = 0; i < importing->count; i++)
        named += pn_name_role(importing->files[i].label) != PN_ROLE_UNKNOWN;
    bool as_actions = by_name && named == 1;
    pn_doubts_add(importing->result->doubts, PN_SETTING_JOIN, "%s",
                  as_actions ? _("The files were taken for actions.")
                             : _("The files were taken for layers, but each seems to show a whole figure."));
    return as_actions ? PN_JOIN_ACTIONS : PN_JOIN_LAYERS;
}

void pn_plan_join(PnImporting *importing)
{
    g_autofree char *folder = pn_importing_folder(importing);
    for (PnImportFile *file = importing->files; file < importing->files + importing->count; file++)
        file->label = label_of(file, folder, importing->options->full_names);
    importing->result->join = importing->options->join ? importing->options->join : guess_join(importing);
}
