#include "core/workspace/import/import-form.h"

#include <string.h>

#include "core/art/art-files.h"
#include "core/art/names.h"
#include "core/import/layouts.h"

enum { MOST_UNDO_STEPS = 200 };

// Outcomes

PnImportOutcome *pn_import_outcome_new(const PnImportChoices *choices, const PnDocument *into, PnArtStore *art,
                                       GCancellable *cancellable, GError **error)
{
    g_autoptr(PnImport) import = pn_choices_run(choices, into, art, cancellable, error);
    if (!import)
        return NULL;
    g_autoptr(PnArtStore) used = pn_art_store_new();
    pn_art_store_adopt(used, art, import->document);
    PnCharacter *character = pn_character_new(import->document, used, error);
    if (!character)
        return NULL;
    PnImportOutcome *outcome = g_new(PnImportOutcome, 1);
    *outcome = (PnImportOutcome){g_steal_pointer(&import), character, pn_art_store_new(), g_ptr_array_new()};
    const PnDocument *document = outcome->import->document;
    g_autoptr(PnDocument) wanted = pn_node_copy(document);
    PN_EACH(PnSource, source, document->sources) {
        bool is_new = !into || source_index >= into->sources.count;
        if (!pn_source_is_sheet(source) || !(is_new || g_ptr_array_find(choices->reopened, source->name, NULL)))
            continue;
        g_ptr_array_add(outcome->sheets, (void *)source);
        // Guesses are made from the plain picture.
        ((PnSource *)pn_list_add(&wanted->sources.any, &pn_source_schema))->path = source->path;
    }
    pn_art_store_adopt(outcome->art, art, wanted);
    if (into)
        pn_art_store_adopt(outcome->art, art, into);
    return outcome;
}

void pn_import_outcome_free(PnImportOutcome *outcome)
{
    pn_import_free(outcome->import);
    pn_character_unref(outcome->character);
    pn_art_store_unref(outcome->art);
    g_ptr_array_unref(outcome->sheets);
    g_free(outcome);
}

PnImportChoices *pn_import_form_choices(const char *const *paths)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new_null_terminated(1, NULL, true);
    for (; *paths; paths++)
        g_ptr_array_add(sorted, (void *)pn_name(*paths));
    pn_import_sort(sorted);
    PnImportChoices *choices = pn_choices_new((const char *const *)sorted->pdata);
    choices->options.stride = true;
    return choices;
}

PnImportForm *pn_import_form_new(PnImportChoices *choices)
{
    PnImportForm *form = g_new(PnImportForm, 1);
    *form = (PnImportForm){.choices = choices,
                           .rows = g_array_new(false, false, sizeof(PnImportRow)),
                           .own_titles = g_hash_table_new(NULL, NULL),
                           .followers = g_ptr_array_new(),
                           .undo = g_ptr_array_new_with_free_func((GDestroyNotify)pn_choices_free),
                           .redo = g_ptr_array_new_with_free_func((GDestroyNotify)pn_choices_free)};
    return form;
}

static void forget_sheet(PnImportForm *form)
{
    form->path = NULL;
    g_clear_pointer(&form->image, pn_image_unref);
    g_clear_pointer(&form->cut, pn_node_unref);
    g_clear_pointer(&form->cells, g_array_unref);
}

void pn_import_form_free(PnImportForm *form)
{
    forget_sheet(form);
    pn_choices_free(form->choices);
    g_clear_pointer(&form->outcome, pn_import_outcome_free);
    g_array_unref(form->rows);
    g_hash_table_unref(form->own_titles);
    g_ptr_array_unref(form->followers);
    g_ptr_array_unref(form->undo);
    g_ptr_array_unref(form->redo);
    g_free(form);
}

// What is shown

static const PnSource *find_sheet(const PnImportForm *form, const char *path)
{
    for (guint i = 0; form->outcome && i < form->outcome->sheets->len; i++)
        if (((const PnSource *)form->outcome->sheets->pdata[i])->path == path)
            return form->outcome->sheets->pdata[i];
    return NULL;
}

const PnSource *pn_import_form_source(const PnImportForm *form)
{
    return find_sheet(form, form->path);
}

static const PnClip *find_clip(const PnArtwork *artwork, const char *key)
{
    for (guint i = 0; i < artwork->clips->len; i++)
        if (((const PnClip *)artwork->clips->pdata[i])->key == key)
            return artwork->clips->pdata[i];
    return NULL;
}

/// A plan has one row, or one for each facing if a sheet's cut gives it several.
static void add_rows(PnImportForm *form, PnClipPlan plan, const PnArtwork *artwork)
{
    bool is_shared = artwork && form->outcome->import->join != PN_JOIN_ACTIONS && find_sheet(form, plan.path);
    const PnClip *first = is_shared || (artwork && plan.path == form->path) ? find_clip(artwork, plan.key) : NULL;
    if (!first || !isnan(plan.angle)) {
        g_array_append_val(form->rows, ((PnImportRow){plan, first ? pn_clip_cells(first, form->cells) : NULL}));
        return;
    }
    for (guint i = 0; i < artwork->clips->len; i++) {
        const PnClip *clip = artwork->clips->pdata[i];
        if (clip->name != first->name)
            continue;
        PnImportRow row = {plan, pn_clip_cells(clip, form->cells), true};
        row.plan.title = row.plan.key = clip->key;
        row.plan.angle = isnan(clip->angle) ? 0 : clip->angle;
        row.plan.frames = clip->frames->len;
        g_array_append_val(form->rows, row);
    }
}

static guint first_choice(const PnImportForm *form)
{
    guint choice = 0;
    for (guint row = form->rows->len; row-- > 0;) {
        const char *title = pn_import_form_row(form, row)->plan.title;
        if (title == form->chosen_title)
            return row;
        if (pn_name_role(title) == PN_ROLE_WALK || pn_name_role(title) == PN_ROLE_RUN)
            choice = row;
    }
    return choice;
}

static void find_cells(PnImportForm *form)
{
    form->cells = pn_sheet_cells(form->image, form->cut, NULL);
    if (!form->cells)
        form->cells = g_array_new(false, false, sizeof(PnSheetCell));
}

static void show_source(PnImportForm *form, const PnSource *source)
{
    forget_sheet(form);
    g_autoptr(PnArtwork) artwork = source ? pn_art_store_artwork(form->outcome->art, source, NULL, NULL) : NULL;
    if (source && artwork) {
        form->path = source->path;
        form->image = pn_image_ref(pn_artwork_sheet(artwork, NULL));
        form->cut = pn_source_cut(source);
        find_cells(form);
    }
    const GArray *plans = form->outcome->import->plans;
    g_array_set_size(form->rows, 0);
    for (guint i = 0; i < plans->len; i++)
        add_rows(form, g_array_index(plans, PnClipPlan, i), artwork);
    form->chosen = first_choice(form);
}

static void show_chosen_sheet(PnImportForm *form)
{
    const PnImportRow *row = pn_import_form_row(form, form->chosen);
    if (row && !row->cells && row->plan.path != form->path && find_sheet(form, row->plan.path))
        show_source(form, find_sheet(form, row->plan.path));
}

void pn_import_form_take(PnImportForm *form, PnImportOutcome *outcome)
{
    // Sheets that were guessed to have cells of different sizes are put right one by one.
    for (guint i = 1; !form->outcome && i < outcome->sheets->len; i++) {
        g_autoptr(PnCut) first = pn_source_cut(outcome->sheets->pdata[0]),
                         other = pn_source_cut(outcome->sheets->pdata[i]);
        form->alone |= first->cell[0] != other->cell[0] || first->cell[1] != other->cell[1];
    }
    g_clear_pointer(&form->outcome, pn_import_outcome_free);
    form->outcome = outcome;
    const PnSource *shown = pn_import_form_source(form);
    show_source(form, shown ? shown : outcome->sheets->len ? outcome->sheets->pdata[0] : NULL);
    if (!shown)
        show_chosen_sheet(form);
}

void pn_import_form_show_refused(PnImportForm *form, PnArtStore *art)
{
    const PnImporter *importer = form->choices->options.importer;
    if (form->image || !form->choices->paths[0] || !pn_file_picture_rank(form->choices->paths[0]) ||
        (importer && importer->read != pn_read_sheet))
        return;
    g_autoptr(PnSource) plain = pn_node_new(&pn_source_schema);
    plain->path = pn_name(form->choices->paths[0]);
    form->image = pn_art_store_sheet(art, plain, NULL, NULL);
    if (!form->image)
        return;
    form->path = plain->path;
    form->cut = pn_node_copy(form->choices->options.cut);
    form->cut->cell[0] = form->cut->cell[0] ? form->cut->cell[0] : form->image->area.width;
    form->cut->cell[1] = form->cut->cell[1] ? form->cut->cell[1] : form->image->area.height;
    find_cells(form);
}

void pn_import_form_show_sheet(PnImportForm *form, guint index)
{
    show_source(form, form->outcome->sheets->pdata[index]);
    for (guint row = 0; row < form->rows->len && !pn_import_form_row(form, form->chosen)->cells; row++)
        if (pn_import_form_row(form, row)->cells)
            pn_import_form_choose(form, row);
}

void pn_import_form_choose(PnImportForm *form, guint row)
{
    form->chosen = row;
    form->chosen_title = pn_import_form_row(form, row)->plan.title;
    show_chosen_sheet(form);
}

// Undo

void pn_import_form_begin(PnImportForm *form, const void *gesture)
{
    if (gesture && gesture == form->gesture)
        return;
    form->gesture = gesture;
    form->renamed = NULL;
    g_ptr_array_set_size(form->redo, 0);
    if (form->undo->len == MOST_UNDO_STEPS)
        g_ptr_array_remove_index(form->undo, 0);
    g_ptr_array_add(form->undo, pn_choices_copy(form->choices));
}

bool pn_import_form_undo(PnImportForm *form, bool redo)
{
    GPtrArray *from = redo ? form->redo : form->undo;
    if (!from->len)
        return false;
    g_ptr_array_add(redo ? form->undo : form->redo, form->choices);
    form->choices = g_ptr_array_steal_index(from, from->len - 1);
    form->gesture = form->renamed = NULL;
    return true;
}

// The cut

/// Files that are actions are of different lengths, so they can share neither clips nor a region.
static bool has_own_cut(const PnImportForm *form, guint settings)
{
    if (g_hash_table_contains(form->choices->options.own_cuts, form->path))
        return true;
    if (!form->outcome || form->outcome->sheets->len < 2)
        return false;
    bool is_particular = (settings & PN_SETTING_BIT(PN_SETTING_CLIPS) && form->cut->clips.count) ||
                         (settings & PN_SETTING_BIT(PN_SETTING_REGION) && form->cut->region[2]);
    return form->alone || (form->outcome->import->join == PN_JOIN_ACTIONS && is_particular);
}

void pn_import_form_give(PnImportForm *form, guint settings)
{
    const PnCut *shown = form->cut;
    PnImportOptions *options = &form->choices->options;
    if (shown && has_own_cut(form, settings)) {
        g_hash_table_insert(options->own_cuts, (void *)form->path, pn_node_copy(shown));
        return;
    }
    static const struct {
        PnSetting setting;
        const char *key;
    } fields[] = {{PN_SETTING_REGION, "region"},  {PN_SETTING_CELL, "cell"},       {PN_SETTING_CELL, "islands"},
                  {PN_SETTING_SPACING, "margin"}, {PN_SETTING_SPACING, "spacing"}, {PN_SETTING_KEY, "key"},
                  {PN_SETTING_ROWS, "clipPer"}};
    PnCut *cut = pn_choices_edit_cut(form->choices);
    for (guint i = 0; shown && i < G_N_ELEMENTS(fields); i++) {
        const PnField *field = pn_schema_field(&pn_cut_schema, fields[i].key);
        for (guint j = 0; settings & PN_SETTING_BIT(fields[i].setting) && j < MAX(field->length, 1); j++)
            pn_field_set_number(field, cut, j, pn_field_number(field, shown, j));
    }
    if (shown && settings & PN_SETTING_BIT(PN_SETTING_ROWS)) {
        cut->facings = shown->facings;
        pn_list_clear(&cut->clips.any);
        PN_EACH(PnCutClip, clip, shown->clips)
            pn_list_append(&cut->clips.any, pn_node_ref(clip));
    }
    options->given |= settings;
}

void pn_import_form_list_clips(PnImportForm *form)
{
    pn_list_clear(&form->cut->clips.any);
    form->cut->facings = NULL;
    for (guint i = 0; i < form->rows->len; i++) {
        PnImportRow *row = &g_array_index(form->rows, PnImportRow, i);
        if (!row->cells)
            continue;
        row->needs_listing = false;
        pn_cut_add_clip(form->cut, row->plan.title, NAN, row->cells);
        pn_choices_correct(form->choices, &row->plan);
    }
    // Numbers of cells mean nothing on another grid, so that is no longer guessed either.
    pn_import_form_give(form, PN_CUT_SETTINGS);
    form->choices->options.all_frames = false;
}

// Rows

static void correct_row(PnImportForm *form, guint index, const char *action)
{
    PnImportRow *row = &g_array_index(form->rows, PnImportRow, index);
    row->plan.action = action ? pn_clean_name(action, row->plan.title) : NULL;
    if (row->needs_listing)
        pn_import_form_list_clips(form);
    pn_choices_correct(form->choices, &row->plan);
    g_hash_table_add(form->own_titles, (void *)row->plan.title);
}

void pn_import_form_correct(PnImportForm *form, guint row, const char *action, double angle)
{
    g_array_index(form->rows, PnImportRow, row).plan.angle = angle;
    correct_row(form, row, action);
    form->renamed = NULL;
}

static void find_followers(PnImportForm *form, const PnClipPlan *plan)
{
    bool alone = !plan->action || isnan(plan->angle);
    g_ptr_array_set_size(form->followers, 0);
    for (guint i = 0; i < form->rows->len; i++) {
        const PnClipPlan *other = &pn_import_form_row(form, i)->plan;
        if (other != plan && other->action == plan->action) {
            alone |= other->angle == plan->angle;
            g_ptr_array_add(form->followers, (void *)other->title);
        }
    }
    if (alone)
        g_ptr_array_set_size(form->followers, 0);
}

/// Whether an action of that name loops: as the other rows with the name do, or else as the name suggests.
static bool loop_for(const PnImportForm *form, const PnClipPlan *plan, const char *action)
{
    for (guint i = 0; i < form->rows->len; i++) {
        const PnClipPlan *other = &pn_import_form_row(form, i)->plan;
        if (other != plan && other->action == action && !g_ptr_array_find(form->followers, other->title, NULL))
            return other->loop;
    }
    return pn_loop_after_renaming(plan, action);
}

void pn_import_form_rename(PnImportForm *form, guint row, const char *action)
{
    const PnClipPlan *plan = &pn_import_form_row(form, row)->plan;
    if (!plan->action)
        return;
    // They are found once, as a name that is half typed may be another action's.
    if (form->renamed != plan->title)
        find_followers(form, plan);
    form->renamed = plan->title;
    bool loop = loop_for(form, plan, pn_clean_name(action, plan->title));
    for (guint i = 0; i < form->rows->len; i++) {
        PnClipPlan *other = &g_array_index(form->rows, PnImportRow, i).plan;
        if (i == row || g_ptr_array_find(form->followers, other->title, NULL)) {
            other->loop = loop;
            correct_row(form, i, pn_clean_name(action, plan->title));
        }
    }
}

void pn_import_form_set_loop(PnImportForm *form, guint row, bool loop)
{
    const char *action = pn_import_form_row(form, row)->plan.action;
    for (guint i = 0; i < form->rows->len; i++) {
        PnClipPlan *plan = &g_array_index(form->rows, PnImportRow, i).plan;
        if (i == row || (action && plan->action == action)) {
            plan->loop = loop;
            correct_row(form, i, action);
        }
    }
}

void pn_import_form_move_layer(PnImportForm *form, guint from, guint to)
{
    const PnDocument *document = form->outcome->import->document;
    GPtrArray *order = form->choices->order;
    g_ptr_array_set_size(order, 0);
    PN_EACH(PnLayer, layer, document->layers)
        g_ptr_array_add(order, (void *)layer->name);
    g_ptr_array_insert(order, (int)to, g_ptr_array_steal_index(order, from));
}
