// The files of a library, and what their paths say: which make one thing to wear, on which layer and for which body.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/art-files.h"
#include "core/art/formats/flare-file.h"
#include "core/art/formats/lpc.h"
#include "core/art/frames.h"
#include "core/art/guess/depth.h"
#include "core/art/names.h"
#include "core/library/library-private.h"
#include "core/library/words.h"
#include "core/node/file.h"

/// The kind of a library is told from this many of its files.
enum { SAMPLE = 9, MOST_FOLDERS_UP = 3 };

static void add_file(PnLibrary *library, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (!g_utf8_validate(path, -1, NULL)) {
        g_autofree char *shown = g_filename_display_name(path);
        pn_notes_add(library->notes, _("%s was left out, as its path is not UTF-8."), shown);
        return;
    }
    PnLibraryFile *file = g_new0(PnLibraryFile, 1);
    *file = (PnLibraryFile){pn_name(path), pn_name(name)};
    g_ptr_array_add(library->files, file);
}

/// Flare keeps the layers of an avatar in one folder, or in one for each body.
static void list_flare(const char *folder, const char *within, GPtrArray *names)
{
    g_autofree char *path = g_build_filename(folder, within, NULL);
    g_autoptr(GDir) entries = g_dir_open(path, 0, NULL);
    for (const char *entry; entries && names->len <= PN_MAX_LIST && (entry = g_dir_read_name(entries));) {
        g_autofree char *name = g_build_filename(within, entry, NULL);
        if (entry[0] != '.' && pn_file_has_extension(entry, "txt"))
            g_ptr_array_add(names, (void *)pn_name(name));
        else if (!*within && pn_name_body(entry))
            list_flare(folder, entry, names);
    }
}

static PnLibraryKind guess_kind(const GPtrArray *files)
{
    guint count = MIN(files->len, SAMPLE), lpc = 0;
    for (guint i = 0; i < count; i++) {
        const PnLibraryFile *file = files->pdata[i * files->len / count];
        PnRect area;
        lpc += pn_picture_measure(file->path, &area, NULL) && pn_lpc_is_sheet(file->path, area);
    }
    return 2 * lpc > count ? PN_LIBRARY_LPC : PN_LIBRARY_SHEETS;
}

static bool list_files(PnLibrary *library, GError **error)
{
    g_autofree char *inner = g_build_filename(library->folder, "spritesheets", NULL);
    if (g_file_test(inner, G_FILE_TEST_IS_DIR))
        library->folder = pn_name(inner);
    g_autoptr(GPtrArray) names = pn_list_library_pictures(library->folder, error);
    if (!names)
        return false;
    bool is_flare = !names->len;
    if (is_flare)
        list_flare(library->folder, "", names);
    g_ptr_array_sort(names, pn_name_order);
    // An avatar's folder may hold what its layers include, beside their folders.
    bool has_folders = false;
    for (guint i = 0; is_flare && i < names->len; i++)
        has_folders |= strchr(names->pdata[i], '/') != NULL;
    for (guint i = 0; i < names->len && names->len <= PN_MAX_LIST; i++)
        if (!has_folders || strchr(names->pdata[i], '/'))
            add_file(library, library->folder, names->pdata[i]);
    library->kind = is_flare ? PN_LIBRARY_FLARE : guess_kind(library->files);
    if (library->files->len)
        return true;
    g_autofree char *shown = g_filename_display_name(library->folder);
    if (names->len > PN_MAX_LIST)
        g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED,
                    _("%s: it holds more than the limit of %d pictures"), shown, PN_MAX_LIST);
    else
        g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, _("%s: this folder has no art to import"), shown);
    return false;
}

static char *without_extension(const char *name)
{
    return g_strndup(name, strrchr(name, '.') - name);
}

static int step_depth(const PnLibrary *library, const char *step)
{
    return library->kind == PN_LIBRARY_LPC ? pn_lpc_depth(step) : pn_layer_depth(step);
}

/// A folder within a library, such as hair/long, is read with the folders above it. These are those: "hair/long".
static char *find_lead(const PnLibrary *library)
{
    for (guint i = 0; i < library->files->len; i++) {
        g_autofree char *folder = g_path_get_dirname(((const PnLibraryFile *)library->files->pdata[i])->name);
        if (step_depth(library, folder) >= 0)
            return g_strdup("");
    }
    g_auto(GStrv) steps = g_strsplit(library->folder, "/", -1);
    int count = (int)g_strv_length(steps);
    for (int i = count - 1; i >= MAX(count - (library->kind == PN_LIBRARY_LPC ? MOST_FOLDERS_UP : 1), 0); i--)
        if (step_depth(library, steps[i]) >= 0)
            return g_strjoinv("/", steps + i);
    return g_strdup("");
}

/// A path without the words that tell of a motion, and those that go with them.
static const char *without_motion(const char *path)
{
    g_auto(GStrv) steps = g_strsplit(path, "/", -1);
    g_autoptr(GString) rest = g_string_new(NULL);
    bool has_moved = false;
    for (char **step = steps; *step; step++) {
        g_auto(GStrv) words = pn_library_words(*step);
        const char *gap = "/";
        bool follows_motion = false;
        for (char **word = words; *word; word++) {
            bool is_detail = (has_moved && !isnan(pn_direction_angle(*word))) || g_str_has_prefix(*word, "strip") ||
                             (follows_motion && g_ascii_isdigit(**word));
            follows_motion = pn_name_role(*word) || (follows_motion && is_detail);
            has_moved |= follows_motion;
            if (follows_motion || (has_moved && is_detail && !g_str_has_prefix(*word, "stripe")))
                continue;
            g_string_append_printf(rest, "%s%s", rest->len ? gap : "", *word);
            gap = "_";
        }
    }
    return pn_name(rest->str);
}

/// The word of a name that tells its layer: "hair" for "bowlhair_2". NULL if none does.
static const char *layer_word(const char *name)
{
    g_auto(GStrv) words = pn_name_words(name);
    for (char **word = words; *word; word++) {
        int depth = pn_word_is_in(*word, PN_BEHIND_WORDS PN_FRONT_WORDS) ? -1 : pn_layer_depth(*word);
        for (gsize length = 4; depth >= 0 && length < strlen(*word); length++)
            if (pn_layer_depth(*word + strlen(*word) - length) == depth)
                return pn_name(*word + strlen(*word) - length);
        if (depth >= 0)
            return pn_name(*word);
    }
    return NULL;
}

static const char *without_half(const char *name)
{
    g_auto(GStrv) words = pn_library_words(name);
    g_autoptr(GString) rest = g_string_new(NULL);
    for (char **word = words; *word; word++)
        if (!pn_word_is_in(*word, PN_BEHIND_WORDS PN_FRONT_WORDS))
            g_string_append_printf(rest, "%s%s", rest->len ? "_" : "", *word);
    return pn_clean_name(rest->str, name);
}

/// Takes the layer from the first folder that names one, or else from the file's name, or else from any folder.
/// @return the first step after the layer's
static guint read_layer(PnLibraryItem *item, char **steps, guint count)
{
    for (guint i = 0; i + 1 < count; i++) {
        if (layer_word(steps[i])) {
            item->layer = without_half(steps[i]);
            item->depth = pn_layer_depth(item->layer);
            return i + 1;
        }
    }
    guint first = 0;
    while (first + 1 < count && pn_name_body(steps[first]))
        first++;
    item->layer = first + 1 < count ? without_half(steps[first]) : layer_word(steps[count - 1]);
    item->layer = item->layer ? item->layer : pn_name("body");
    item->depth = layer_word(item->layer) ? pn_layer_depth(item->layer) : -1;
    return MIN(first + 1, count - 1);
}

/// Reads an item's path, which has no extension and names no motion.
static void read_path(const PnLibrary *library, PnLibraryItem *item, const char *path)
{
    g_auto(GStrv) steps = g_strsplit(*path ? path : "default", "/", -1);
    guint count = g_strv_length(steps), first = 0;
    g_autofree char *file = g_strconcat(path, ".png", NULL);
    PnLpcSlot slot = library->kind == PN_LIBRARY_LPC ? pn_lpc_slot(file) : (PnLpcSlot){0};
    if (library->kind == PN_LIBRARY_FLARE) {
        item->layer = pn_flare_body_place(file);
    } else if (slot.name) {
        item->layer = slot.is_behind ? without_half(slot.name) : slot.name;
        item->depth = slot.depth;
        while (first + 1 < count && pn_lpc_depth(steps[first++]) < 0)
            continue;
    } else {
        first = read_layer(item, steps, count);
        item->depth = library->kind == PN_LIBRARY_LPC ? pn_lpc_depth(item->layer) : item->depth;
    }
    item->body = pn_name_body(path);
    item->is_behind = slot.is_behind;
    g_autoptr(GString) group = g_string_new(NULL), title = g_string_new(NULL), stem = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        // LPC has a folder for what is worn on the back, and that is drawn in front.
        bool is_place = slot.name && (i < first || (i == first && g_str_equal(steps[i], "back")));
        item->is_behind |= !is_place && library->kind != PN_LIBRARY_FLARE && item->layer != pn_name(steps[i]) &&
                           pn_name_has_word(steps[i], PN_BEHIND_WORDS);
        bool varies = i + 1 == count || (i >= first && pn_name_is_colour(steps[i]));
        GString *text = varies ? stem : title;
        if (varies || (i >= first && !is_place))
            g_string_append_printf(text, "%s%s", text->len ? " " : "", steps[i]);
        if (!varies)
            g_string_append_printf(group, "%s/", steps[i]);
    }
    item->group = pn_name(group->str);
    item->title = pn_name(title->str);
    // Some files end in their artist's name, in brackets.
    const char *bracket = strchr(stem->str, '(');
    if (bracket && bracket > stem->str && g_ascii_isupper(bracket[1]))
        g_string_truncate(stem, bracket - stem->str);
    item->stem = pn_name(stem->str);
}

/// hair/bangs.png is the drawing from which those in hair/bangs were coloured.
static void join_originals(GPtrArray *items)
{
    g_autoptr(GHashTable) groups = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < items->len; i++)
        g_hash_table_insert(groups, (void *)((PnLibraryItem *)items->pdata[i])->group, items->pdata[i]);
    for (guint i = 0; i < items->len; i++) {
        PnLibraryItem *item = items->pdata[i];
        g_autofree char *group = g_strconcat(item->group, item->stem, "/", NULL);
        const PnLibraryItem *coloured = g_hash_table_lookup(groups, pn_name(group));
        if (coloured && pn_name_is_colour(coloured->stem))
            *item = (PnLibraryItem){item->files, coloured->layer, coloured->depth, coloured->is_behind,
                                    item->body,  coloured->group, coloured->title, pn_name("original")};
    }
}

/// The length of the folders that all the files lie in, and that name no layer.
static gsize count_wrapping(const PnLibrary *library)
{
    const char *first = ((const PnLibraryFile *)library->files->pdata[0])->name;
    const char *last = ((const PnLibraryFile *)library->files->pdata[library->files->len - 1])->name;
    gsize length = 0;
    for (const char *end; (end = strchr(first + length, '/')); length = end - first + 1) {
        g_autofree char *step = g_strndup(first + length, end - first - length);
        if (strncmp(first, last, end - first + 1) != 0 || step_depth(library, step) >= 0 || pn_name_role(step))
            break;
    }
    return length;
}

static void free_item(void *item)
{
    g_ptr_array_unref(((PnLibraryItem *)item)->files);
    g_free(item);
}

GPtrArray *pn_library_list(PnLibrary *library, GError **error)
{
    if (!list_files(library, error))
        return NULL;
    guint moving = 0;
    for (guint i = 0; i < library->files->len; i++)
        moving += pn_name_role(((const PnLibraryFile *)library->files->pdata[i])->name) != PN_ROLE_UNKNOWN;
    bool by_motion = library->kind == PN_LIBRARY_SHEETS && 2 * moving > library->files->len;
    g_autofree char *lead = library->kind == PN_LIBRARY_FLARE ? g_strdup("") : find_lead(library);
    gsize wrapping = *lead ? 0 : count_wrapping(library);
    GPtrArray *items = g_ptr_array_new_with_free_func(free_item);
    g_autoptr(GHashTable) by_path = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < library->files->len; i++) {
        PnLibraryFile *file = library->files->pdata[i];
        g_autofree char *name = g_build_filename(lead, file->name + wrapping, NULL);
        g_autofree char *bare = without_extension(name);
        bool is_lpc = library->kind == PN_LIBRARY_LPC;
        const char *path = is_lpc ? pn_lpc_item(name) : by_motion ? without_motion(bare) : pn_name(bare);
        file->name = *lead ? pn_name(name) : file->name;
        file->motion = is_lpc ? pn_lpc_animation(name) : by_motion ? pn_name_motion(bare) : NULL;
        PnLibraryItem *item = g_hash_table_lookup(by_path, path);
        if (!item) {
            item = g_new0(PnLibraryItem, 1);
            item->files = g_ptr_array_new();
            read_path(library, item, path);
            g_ptr_array_add(items, item);
            g_hash_table_insert(by_path, (void *)path, item);
        }
        g_ptr_array_add(item->files, file);
    }
    join_originals(items);
    return items;
}
