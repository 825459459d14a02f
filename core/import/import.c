#include <glib/gi18n.h>
#include <string.h>

#include "core/art/layer-facings.h"
#include "core/art/names.h"
#include "core/document/document-file.h"
#include "core/import/import-private.h"
#include "core/merge/merge.h"
#include "core/merge/playable.h"

const PnImportOptions pn_import_defaults = {.facings = PN_FACINGS_IF_MOST, .perspective = -1};

/// A file that an earlier one has read already, as one page of an atlas reads the others, is not imported twice.
static bool is_page_of_earlier(const PnImporting *importing, guint index)
{
    const PnImportFile *file = &importing->files[index];
    for (guint i = 0; i < index && file->importer->read == pn_read_atlas; i++)
        if (importing->files[i].source->path != file->source->path &&
            g_ptr_array_find(importing->files[i].artwork->files, file->source->path, NULL))
            return true;
    return false;
}

static guint count_telling_clips(const PnArtwork *artwork)
{
    guint count = 0;
    for (guint i = 0; i < artwork->clips->len; i++) {
        const char *name = ((const PnClip *)artwork->clips->pdata[i])->name;
        count += pn_name_role(name) || !isnan(pn_name_facing(name, &name));
    }
    return count;
}

/// Reads a file again in another way, where the names of its layers or frames call for that.
static void reconsider(const PnImportOptions *options, PnImportFile *file, PnArtStore *art, GCancellable *cancellable)
{
    g_autoptr(PnSource) source = pn_node_copy(file->source);
    if (source->all_frames)
        return;
    if (options->facings != PN_FACINGS_NONE && file->importer->named_layers &&
        pn_artwork_has_layer_facings(file->artwork))
        source->layer_facings = true;
    else if (file->importer->read == pn_read_atlas && !source->by_names &&
             (pn_import_file_is_unnamed(file) || file->artwork->notes->len))
        source->by_names = true;
    else
        return;
    g_autoptr(PnArtwork) artwork = pn_art_store_artwork(art, source, cancellable, NULL);
    if (artwork && (source->layer_facings || count_telling_clips(artwork) > count_telling_clips(file->artwork))) {
        file->source->layer_facings = source->layer_facings;
        file->source->by_names = source->by_names;
        pn_artwork_unref(file->artwork);
        file->artwork = g_steal_pointer(&artwork);
    }
}

/// Frames and animations may lie on a flat colour, as sheets do.
static void guess_key(PnImporting *importing, PnImportFile *file, PnArtStore *art, GCancellable *cancellable)
{
    if (importing->options->given & PN_SETTING_BIT(PN_SETTING_KEY) ||
        (!file->importer->is_folder && file->importer->read != pn_read_animation))
        return;
    const PnDrawing *drawing = file->artwork->drawings->pdata[0];
    const PnArtCel *cel = drawing->cels->len ? &g_array_index(drawing->cels, PnArtCel, 0) : NULL;
    const PnImage *image = cel ? pn_artwork_sheet(file->artwork, cel->sheet) : NULL;
    if (!image || cel->shown.width < drawing->size[0] || cel->shown.height < drawing->size[1])
        return;
    g_autoptr(PnCut) cut = pn_node_new(&pn_cut_schema);
    cut->key = pn_plan_key(importing, file->source, image);
    if (isnan(cut->key))
        return;
    pn_source_set_cut(file->source, cut);
    PnArtwork *artwork = pn_art_store_artwork(art, file->source, cancellable, NULL);
    if (artwork) {
        pn_artwork_unref(file->artwork);
        file->artwork = artwork;
    }
}

static bool read_files(PnImporting *importing, GArray *files, PnArtStore *art, GCancellable *cancellable,
                       GError **error)
{
    const PnImportOptions *options = importing->options;
    for (guint i = 0; i < importing->count;) {
        if (is_page_of_earlier(importing, i)) {
            importing->count = g_array_remove_index(files, i)->len;
            continue;
        }
        PnImportFile *file = &importing->files[i];
        if (options->progress)
            options->progress(i, importing->count, file->source->path, options->data);
        file->artwork = pn_art_store_artwork(art, file->source, cancellable, error);
        if (!file->artwork)
            return false;
        guess_key(importing, file, art, cancellable);
        reconsider(options, file, art, cancellable);
        g_autofree char *name = g_filename_display_basename(file->source->path);
        for (guint j = 0; j < file->artwork->notes->len; j++)
            pn_notes_add(importing->result->notes, "%s: %s", name, (const char *)file->artwork->notes->pdata[j]);
        for (guint j = 0; j < file->artwork->doubts->len; j++) {
            PnDoubt doubt = g_array_index(file->artwork->doubts, PnDoubt, j);
            pn_doubts_add(importing->result->doubts, doubt.setting, "%s: %s", name, doubt.text);
        }
        i++;
    }
    return true;
}

static bool check_size(const PnImporting *importing, const PnImportFile *file, GError **error)
{
    g_autoptr(GError) cause = NULL;
    return pn_check_size(importing->draft, &cause) || pn_artwork_fail(file->artwork, error, "%s", cause->message);
}

static bool add_files(PnImporting *importing, GCancellable *cancellable, GError **error)
{
    PnDocument *draft = importing->draft;
    gsize items = 0;
    guint64 last_link = pn_last_link(draft);
    for (PnImportFile *file = importing->files; file < importing->files + importing->count; file++) {
        file->source->name = pn_list_free_name(&draft->sources.any, file->source->name);
        if (!pn_plan_same_item(importing, file)) {
            pn_plan_layers(importing, file);
            pn_plan_wearing(importing, file);
        }
        pn_plan_still_facings(importing, file);
        pn_list_append(&draft->sources.any, pn_node_ref(file->source));
        pn_merge_source(draft, draft->sources.count - 1, file->artwork, &last_link, NULL);
        // Checking after every file would take time that grows with the square of their number.
        items += file->artwork->item_count;
        bool is_due = items > PN_MAX_ART_ITEMS || draft->layers.count > PN_MAX_LAYERS ||
                      file + 1 == importing->files + importing->count;
        if (g_cancellable_set_error_if_cancelled(cancellable, error) || (is_due && !check_size(importing, file, error)))
            return false;
        items = is_due ? 0 : items;
    }
    return draft->actions.count > 0 ||
           pn_artwork_fail(importing->files[0].artwork, error,
                           _("there is nothing to import: every animation is blank or left out"));
}

/// Files come in the order of the alphabet, which may well start with a blow. With no idle, the walk or else the
/// longest loop is the one to start in.
static void start_with_loop(PnDocument *draft)
{
    int best = 0;
    guint most = 0;
    bool has_idle = false;
    PN_EACH(PnAction, action, draft->actions) {
        PnRole role = pn_name_role(action->name);
        has_idle |= role == PN_ROLE_IDLE;
        guint worth = role == PN_ROLE_WALK || role == PN_ROLE_RUN ? G_MAXUINT - role : action->frames.count;
        if (action->loop && worth > most) {
            best = (int)action_index;
            most = worth;
        }
    }
    if (best && !has_idle && !draft->actions.at[0]->loop)
        pn_list_move(&draft->actions.any, best, 0);
}

static void make_playable(PnImporting *importing, guint first_new, int height)
{
    PnDocument *draft = importing->draft;
    if (first_new == 0 && (importing->files->importer->is_folder || importing->result->join == PN_JOIN_ACTIONS))
        start_with_loop(draft);
    if (first_new == 0)
        pn_choose_idle_and_travel(draft);
    for (guint i = first_new; i < draft->actions.count; i++) {
        pn_make_playable(draft, i);
        if (importing->options->stride)
            pn_give_stride(PN_EDIT(draft->actions, i), height);
    }
}

static void doubt_lengthened(PnImport *result, const PnDocument *into)
{
    for (guint i = 0; into && i < into->actions.count; i++) {
        const PnAction *before = into->actions.at[i], *after = pn_document_action(result->document, before->name);
        if (after && after->frames.count > before->frames.count)
            pn_doubts_add(result->doubts, PN_SETTING_CLIPS, _("The added art lengthened “%s” from %u frames to %u."),
                          before->name, before->frames.count, after->frames.count);
    }
}

static void drop_settled_doubts(GArray *doubts, const PnImportOptions *options)
{
    guint given = options->given | (options->importer ? PN_SETTING_BIT(PN_SETTING_FORMAT) : 0) |
                  (options->join ? PN_SETTING_BIT(PN_SETTING_JOIN) : 0) |
                  (options->has_origin ? PN_SETTING_BIT(PN_SETTING_ORIGIN) : 0) |
                  (options->facings != PN_FACINGS_IF_MOST ? PN_SETTING_BIT(PN_SETTING_FACINGS) : 0) |
                  (options->faces_left ? PN_SETTING_BIT(PN_SETTING_FACES_LEFT) : 0) |
                  (options->perspective >= 0 ? PN_SETTING_BIT(PN_SETTING_PERSPECTIVE) : 0);
    for (guint i = doubts->len; i-- > 0;)
        if (given & PN_SETTING_BIT(g_array_index(doubts, PnDoubt, i).setting))
            g_array_remove_index(doubts, i);
}

static bool names_no_character(const char *name)
{
    static const char general[] = " sprite sprites spritesheet spritesheets sheet sheets png frames anim animations ";
    g_auto(GStrv) words = pn_name_words(name);
    for (char **word = words; *word; word++)
        if (!pn_name_role(*word) && !pn_name_has_word(*word, general))
            return false;
    return *words != NULL;
}

/// That of the one file, or of the folder that holds them all; but "walk" and "sprites" name no character.
static const char *project_name(const PnImporting *importing)
{
    if (importing->options->name)
        return importing->options->name;
    g_autofree char *folder = pn_importing_folder(importing);
    const char *name = importing->count > 1 ? pn_file_stem(folder) : pn_name_plain(importing->files[0].source->name);
    while (names_no_character(name) && strchr(folder, G_DIR_SEPARATOR)) {
        name = pn_file_stem(folder);
        *strrchr(folder, G_DIR_SEPARATOR) = '\0';
    }
    return g_ascii_ispunct(name[0]) && !name[1] ? importing->files[0].source->name : name;
}

PnImport *pn_import(const PnDocument *into, const char *const *paths, const PnImportOptions *options, PnArtStore *art,
                    GCancellable *cancellable, GError **error)
{
    g_autoptr(PnImport) result = pn_import_new();
    g_autoptr(GArray) files = pn_detect_files(paths, options, result->notes, cancellable, error);
    if (!files)
        return NULL;
    PnImporting importing = {options, result, .files = (PnImportFile *)files->data, .count = files->len, .into = into};
    importing.draft = result->document = into ? pn_node_copy(into) : pn_document_new(project_name(&importing));
    importing.is_new = !into || (!into->sources.count && into->facing_count == 1);
    pn_plan_stills(&importing);
    if (!pn_plan_cuts(&importing, art, cancellable, error) || !read_files(&importing, files, art, cancellable, error))
        return NULL;
    pn_plan_join(&importing);
    pn_plan_things(&importing);
    result->importer = importing.files[0].importer;
    result->file_count = importing.count;

    pn_plan_clips(&importing);
    pn_plan_facings(&importing);
    pn_plan_doubts(&importing);
    int height = pn_plan_origin(&importing);
    if (!add_files(&importing, cancellable, error) || !pn_plan_joints(&importing, art, error))
        return NULL;
    pn_plan_orders(&importing);
    doubt_lengthened(result, into);
    make_playable(&importing, into ? into->actions.count : 0, height);
    result->source = pn_document_source(result->document, importing.files[0].source->name);
    drop_settled_doubts(result->doubts, options);
    return g_steal_pointer(&result);
}

PnImport *pn_import_new(void)
{
    PnImport *import = g_new0(PnImport, 1);
    import->notes = g_ptr_array_new_with_free_func(g_free);
    import->doubts = g_array_new(false, false, sizeof(PnDoubt));
    import->plans = g_array_new(false, true, sizeof(PnClipPlan));
    return import;
}

void pn_import_free(PnImport *import)
{
    pn_node_unref(import->document);
    g_ptr_array_unref(import->notes);
    g_array_unref(import->doubts);
    g_array_unref(import->plans);
    g_free(import);
}
