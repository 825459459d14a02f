// Guesses the action and the facing that each clip is for.
#include "core/art/names.h"
#include "core/document/resolve.h"
#include "core/edit/facings.h"
#include "core/import/import-private.h"
#include "core/merge/merge.h"
#include "core/merge/playable.h"

static const PnClip *first_clip(const PnImportFile *file)
{
    return file->artwork->clips->pdata[0];
}

static bool is_grid(const PnImportFile *file)
{
    return file->importer->read == pn_read_sheet;
}

/// The name that layers share for their unnamed clips: that of the first file that names a motion.
static const char *shared_title(const PnImporting *importing)
{
    const char *name = importing->files[0].source->name;
    for (guint i = importing->count; i-- > 0;)
        if (is_grid(&importing->files[i]) && pn_name_motion(importing->files[i].source->name))
            name = importing->files[i].source->name;
    return importing->options->full_names ? name : pn_name_plain(name);
}

/// Rows are counted from 0.
static const char *with_number(const char *name, guint number)
{
    g_autofree char *text = g_strdup_printf("%s %u", name, number);
    return pn_name(text);
}

static bool names_clips(const PnImportFile *file)
{
    return file->source->cut->clips.count && file->source->cut->clips.at[0]->name;
}

/// Whether a sheet's clips are its rows or columns, which have no names.
static bool has_rows(const PnImportFile *file)
{
    return is_grid(file) && !pn_import_file_is_unnamed(file) && !names_clips(file);
}

/// @param stem the name for the file's unnamed clips
static PnClipPlan guess_plan(const PnImporting *importing, const PnImportFile *file, guint index, const char *stem)
{
    const GPtrArray *clips = file->artwork->clips;
    const PnClip *clip = clips->pdata[index];
    // Flare, LPC and a cut say which clips loop. Aseprite's endless repeat is only its default.
    bool says_loop = is_grid(file) || file->importer->fixed_layout || file->importer->read == pn_read_flare;
    PnClipPlan plan = {clip->name, clip->name, NAN,
                       clip->loop && (says_loop || pn_name_role(clip->name) < PN_ROLE_ONCE)};
    bool is_one_action =
        importing->result->join == PN_JOIN_ACTIONS && clips->len == 1 &&
        (pn_import_file_is_unnamed(file) || file->layer || (!pn_name_role(clip->name) && pn_name_role(stem)));
    bool named_for_file =
        is_grid(file) ? !importing->options->all_frames && !names_clips(file)
                      : is_one_action || (pn_import_file_is_unnamed(file) && file->importer->read == pn_read_animation);
    if (!named_for_file)
        return plan;
    // Rows that are the facings of one action have one name.
    guint number = 0;
    for (guint i = 1; i <= index; i++)
        number += ((const PnClip *)clips->pdata[i])->name != ((const PnClip *)clips->pdata[i - 1])->name;
    bool is_only = ((const PnClip *)clips->pdata[clips->len - 1])->name == first_clip(file)->name;
    plan.title = clips->len == 1 ? stem : with_number(stem, index);
    plan.action = is_only ? stem : with_number(stem, number);
    plan.angle = clip->angle;
    plan.loop = pn_name_role(stem) < PN_ROLE_ONCE;
    return plan;
}

static bool is_blank(const PnClip *clip)
{
    for (guint i = 0; i < clip->frames->len; i++)
        if (g_array_index(clip->frames, PnClipFrame, i).drawing->hash)
            return false;
    return true;
}

typedef struct {
    PnImporting *importing;
    GArray *plans;
    GHashTable *indices; ///< by title
    GHashTable *turning; ///< the titles whose files give their facings
    GHashTable *settled; ///< those, and the titles of rows, whose numbers are not the artist's
    bool from_above;     ///< some file gives a facing that is neither left nor right
} Planner;

static PnClipPlan *plan_for(const Planner *planner, const char *title)
{
    void *index;
    return g_hash_table_lookup_extended(planner->indices, title, NULL, &index)
               ? &g_array_index(planner->plans, PnClipPlan, GPOINTER_TO_UINT(index))
               : NULL;
}

/// Lists each title once. At this stage, each clip's record holds its title in place of an action.
static void collect_titles(Planner *planner, PnImportFile *file, const char *stem)
{
    for (guint i = 0; i < file->artwork->clips->len; i++) {
        const PnClip *clip = file->artwork->clips->pdata[i];
        PnClipPlan guess = guess_plan(planner->importing, file, i, stem);
        PnLinkedClip *record = pn_list_add(&file->source->clips.any, &pn_linked_clip_schema);
        record->name = clip->key;
        record->action = guess.title;
        record->angle = isnan(guess.angle) ? clip->angle : NAN;
        if (clip->optional && is_blank(clip))
            continue;
        if (!plan_for(planner, guess.title)) {
            guess.path = file->source->path;
            guess.key = clip->key;
            g_hash_table_insert(planner->indices, (void *)guess.title, GUINT_TO_POINTER(planner->plans->len));
            g_array_append_val(planner->plans, guess);
        }
        PnClipPlan *plan = plan_for(planner, guess.title);
        plan->frames = MAX(plan->frames, clip->frames->len);
        if (!isnan(record->angle))
            g_hash_table_add(planner->turning, (void *)guess.title);
        if (!isnan(clip->angle) || has_rows(file))
            g_hash_table_add(planner->settled, (void *)guess.title);
        planner->from_above |= fmod(clip->angle, 180) > 0;
    }
}

/// The angle for art that names no facing.
static double usual_angle(const Planner *planner)
{
    const PnImporting *importing = planner->importing;
    if (importing->result->faces_left)
        return 180;
    if (!importing->is_new) {
        int facing = pn_nearest_facing(importing->draft, pn_front_angle(importing->draft));
        int source = pn_facing_mirror_source(importing->draft, facing);
        return pn_facing_angle(importing->draft, source >= 0 ? source : facing);
    }
    bool seen_from_above = planner->from_above;
    for (guint i = 0; i < planner->plans->len; i++) {
        const PnClipPlan *plan = &g_array_index(planner->plans, PnClipPlan, i);
        if (plan->angle == 0 && pn_name_has_word(plan->title, " front "))
            return 0;
        seen_from_above |= fmod(plan->angle, 180) > 0;
    }
    return seen_from_above ? 90 : 0;
}

/// An added layer joins the action whose name differs only in letter case, or that is named for the same motion.
static const char *existing_action(const PnImporting *importing, const PnClipPlan *plan)
{
    if (importing->result->join == PN_JOIN_ACTIONS || pn_document_action(importing->draft, plan->action))
        return plan->action;
    const char *motion = pn_name_motion(plan->action);
    PN_EACH(PnAction, action, importing->draft->actions)
        if (g_ascii_strcasecmp(action->name, plan->action) == 0 ||
            (motion && is_grid(&importing->files[0]) && pn_import_file_is_unnamed(&importing->files[0]) &&
             motion == pn_name_motion(action->name)))
            return action->name;
    return plan->action;
}

static bool faces_left(const Planner *planner)
{
    const PnImportOptions *options = planner->importing->options;
    bool is_open = planner->importing->is_new && !options->all_frames && options->perspective <= PN_SIDE_VIEW &&
                   !(options->given & PN_SETTING_BIT(PN_SETTING_FACES_LEFT)) && !g_hash_table_size(planner->turning);
    for (guint i = 0; i < planner->plans->len; i++)
        is_open &= isnan(g_array_index(planner->plans, PnClipPlan, i).angle);
    return options->faces_left || (is_open && pn_plan_faces_left(planner->importing));
}

static void finish_plans(Planner *planner)
{
    const GArray *corrections = planner->importing->options->corrections;
    double usual = usual_angle(planner);
    for (guint i = 0; i < planner->plans->len; i++) {
        PnClipPlan *plan = &g_array_index(planner->plans, PnClipPlan, i);
        plan->action = plan->action ? existing_action(planner->importing, plan) : NULL;
        if (isnan(plan->angle) && !g_hash_table_contains(planner->turning, plan->title))
            plan->angle = usual;
    }
    for (guint i = 0; corrections && i < corrections->len; i++) {
        PnClipPlan correction = g_array_index(corrections, PnClipPlan, i);
        PnClipPlan *plan = plan_for(planner, correction.title);
        if (plan)
            *plan = (PnClipPlan){
                plan->title,     correction.action, isnan(correction.angle) ? plan->angle : correction.angle,
                correction.loop, plan->frames,      plan->path,
                plan->key};
    }
}

/// Whether an action has art in that facing that a clip would have to replace.
static bool is_taken(const PnImporting *importing, GHashTable *taken, const PnImportFile *file, const char *name,
                     double angle)
{
    g_autofree char *key = g_strdup_printf("%d %s\n%s", (int)(angle * 100), name, file->layer ? file->layer : "");
    const PnAction *action =
        importing->result->join == PN_JOIN_ACTIONS && !file->layer ? pn_document_action(importing->draft, name) : NULL;
    if (action && pn_action_drawn_facings(action) >> pn_nearest_facing(importing->draft, angle) & 1)
        return true;
    return !g_hash_table_add(taken, (void *)pn_name(key));
}

static void follow_plans(const Planner *planner, PnImportFile *file, GHashTable *taken)
{
    for (guint i = 0; i < file->source->clips.count; i++) {
        PnLinkedClip *record = PN_EDIT(file->source->clips, i);
        const PnClipPlan *plan = plan_for(planner, record->action);
        if (isnan(record->angle))
            record->angle = plan && !isnan(plan->angle) ? plan->angle : usual_angle(planner);
        record->loop = plan && plan->loop;
        const char *wanted = plan && plan->action ? pn_action_name(plan->action) : NULL;
        record->action = wanted;
        for (guint number = 2; wanted && is_taken(planner->importing, taken, file, record->action, record->angle);
             number++)
            record->action = pn_numbered_name(wanted, number);
    }
    file->source->name_facings = planner->importing->result->found_facings;
}

/// A lone picture among moving ones is a thing to wear, not an action.
static bool is_still(const PnImporting *importing, const PnImportFile *file)
{
    if (importing->result->join == PN_JOIN_ACTIONS || !pn_import_file_is_unnamed(file) ||
        first_clip(file)->frames->len > 1)
        return false;
    bool others_move = importing->draft->actions.count > 0 && !importing->is_new;
    for (guint i = 0; i < importing->count; i++)
        others_move |=
            !pn_import_file_is_unnamed(&importing->files[i]) || first_clip(&importing->files[i])->frames->len > 1;
    return others_move;
}

void pn_plan_clips(PnImporting *importing)
{
    PnImport *result = importing->result;
    g_autoptr(GHashTable) indices = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) turning = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) settled = g_hash_table_new(NULL, NULL);
    Planner planner = {importing, result->plans, indices, turning, settled};
    const char *title = shared_title(importing);
    for (PnImportFile *file = importing->files; file < importing->files + importing->count; file++) {
        result->has_rows |= !file->source->still && has_rows(file);
        file->source->still |= is_still(importing, file);
        if (!file->source->still)
            collect_titles(&planner, file, result->join == PN_JOIN_ACTIONS || file->thing ? file->label : title);
    }
    pn_plan_names(importing, settled);
    result->faces_left = faces_left(&planner);
    finish_plans(&planner);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (PnImportFile *file = importing->files; file < importing->files + importing->count; file++) {
        if (result->join != PN_JOIN_ACTIONS)
            g_hash_table_remove_all(taken);
        follow_plans(&planner, file, taken);
    }
}
