// Guesses the action and the facing that each clip is for.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/names.h"
#include "core/document/resolve.h"
#include "core/edit/facings.h"
#include "core/import/import-private.h"
#include "core/merge/merge.h"
#include "core/merge/playable.h"

GArray *pn_parse_row_facings(const char *text)
{
    g_auto(GStrv) words = g_strsplit(text, ",", PN_MAX_FACINGS);
    g_autoptr(GArray) angles = g_array_new(false, false, sizeof(double));
    for (char **word = words; *word; word++) {
        double angle = pn_direction_angle(*word);
        if (isnan(angle))
            return NULL;
        g_array_append_val(angles, angle);
    }
    return angles->len ? g_steal_pointer(&angles) : NULL;
}

static const PnClip *first_clip(const PnImportFile *file)
{
    return file->artwork->clips->pdata[0];
}

/// Whether a file has one clip that it gives no name: a strip, or a sprite without tags.
static bool is_unnamed(const PnImportFile *file)
{
    return file->artwork->clips->len == 1 && g_str_equal(first_clip(file)->key, "default");
}

static bool is_grid(const PnImportFile *file)
{
    return file->importer->read == pn_read_sheet;
}

/// Files are layers, unless their names tell of different motions or they are strips of different lengths.
static PnJoin guess_join(const PnImporting *importing)
{
    const char *motion = NULL;
    guint length = 0;
    for (const PnImportFile *file = importing->files; file < importing->files + importing->count; file++) {
        bool by_folder = file->importer->is_folder && file->artwork->clips->len == 1;
        if (!is_unnamed(file) && !is_grid(file) && !by_folder)
            return PN_JOIN_LAYERS;
        const char *own = pn_name_motion(file->source->name);
        guint frames = is_grid(file) && is_unnamed(file) ? first_clip(file)->frames->len : 0;
        if ((own && motion && own != motion) || (frames > 1 && length > 1 && frames != length))
            return PN_JOIN_ACTIONS;
        motion = own ? own : motion;
        length = frames > 1 ? frames : length;
    }
    bool is_new_motion = motion && !importing->is_new;
    PN_EACH(PnAction, action, importing->draft->actions)
        is_new_motion &= pn_name_motion(action->name) != motion;
    return is_new_motion ? PN_JOIN_ACTIONS : PN_JOIN_LAYERS;
}

/// The name that layers share for their unnamed clips: that of the first file that names a motion.
static const char *shared_title(const PnImporting *importing)
{
    for (guint i = 0; i < importing->count; i++)
        if (is_grid(&importing->files[i]) && pn_name_motion(importing->files[i].source->name))
            return importing->files[i].source->name;
    return importing->files[0].source->name;
}

/// Rows are counted from 0.
static const char *with_number(const char *name, guint number)
{
    g_autofree char *text = g_strdup_printf("%s %u", name, number);
    return pn_name(text);
}

/// @param stem the name for the file's unnamed clips
static PnClipPlan guess_plan(const PnImporting *importing, const PnImportFile *file, guint index, const GArray *rows,
                             const char *stem)
{
    const PnClip *clip = file->artwork->clips->pdata[index];
    PnClipPlan plan = {clip->name, clip->name, NAN, clip->loop};
    bool named_for_file = is_grid(file) ? !importing->options->all_frames
                                        : is_unnamed(file) && importing->result->join == PN_JOIN_ACTIONS;
    if (!named_for_file)
        return plan;
    plan.title = plan.action = is_unnamed(file) ? stem : with_number(stem, index);
    plan.loop = pn_name_loops(stem);
    if (rows && !is_unnamed(file)) {
        plan.action = file->artwork->clips->len > rows->len ? with_number(stem, index / rows->len) : stem;
        plan.angle = g_array_index(rows, double, index % rows->len);
    }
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
} Planner;

static PnClipPlan *plan_for(const Planner *planner, const char *title)
{
    void *index;
    return g_hash_table_lookup_extended(planner->indices, title, NULL, &index)
               ? &g_array_index(planner->plans, PnClipPlan, GPOINTER_TO_UINT(index))
               : NULL;
}

/// Lists each title once. At this stage, each clip's record holds its title in place of an action.
static void collect_titles(Planner *planner, PnImportFile *file, const GArray *rows, const char *stem)
{
    for (guint i = 0; i < file->artwork->clips->len; i++) {
        const PnClip *clip = file->artwork->clips->pdata[i];
        PnClipPlan guess = guess_plan(planner->importing, file, i, rows, stem);
        PnLinkedClip *record = pn_list_add(&file->source->clips.any, &pn_linked_clip_schema);
        record->name = clip->key;
        record->action = guess.title;
        record->angle = clip->angle;
        if (clip->optional && is_blank(clip))
            continue;
        if (!plan_for(planner, guess.title)) {
            g_hash_table_insert(planner->indices, (void *)guess.title, GUINT_TO_POINTER(planner->plans->len));
            g_array_append_val(planner->plans, guess);
        }
        PnClipPlan *plan = plan_for(planner, guess.title);
        plan->frames = MAX(plan->frames, clip->frames->len);
        if (!isnan(clip->angle))
            g_hash_table_add(planner->turning, (void *)guess.title);
    }
}

static void read_names(Planner *planner)
{
    const PnImportOptions *options = planner->importing->options;
    PnClipPlan *plans = (PnClipPlan *)planner->plans->data;
    guint count = planner->plans->len;
    g_autofree const char **names = g_new(const char *, count + 1);
    g_autofree const char **actions = g_new(const char *, count + 1);
    g_autofree double *angles = g_new(double, count + 1);
    for (guint i = 0; i < count; i++)
        names[i] = plans[i].action;
    // The numbers that rows were given are not the artist's.
    bool is_asked = options->facings != PN_FACINGS_NONE && !planner->importing->result->has_rows &&
                    !g_hash_table_size(planner->turning);
    guint found = is_asked ? pn_names_find_facings(names, count, angles, actions) : 0;
    planner->importing->result->found_facings = options->facings == PN_FACINGS_IF_MOST ? found * 2 > count : found > 0;
    for (guint i = 0; i < count && planner->importing->result->found_facings; i++) {
        plans[i].angle = angles[i];
        plans[i].action = names[i] = actions[i];
    }
    bool are_files =
        planner->importing->files[0].importer->is_folder || planner->importing->result->join == PN_JOIN_ACTIONS;
    gsize shared = options->short_names && are_files && !planner->importing->result->has_rows
                       ? pn_names_shared_start(names, count)
                       : 0;
    g_autofree char *start = g_strndup(shared ? names[0] : "", shared);
    for (guint i = 0; i < count && pn_name_role(start) == PN_ROLE_UNKNOWN; i++)
        plans[i].action = pn_clean_name(names[i] + shared, names[i]);
}

/// The angle for art that names no facing.
static double usual_angle(const Planner *planner)
{
    const PnImporting *importing = planner->importing;
    if (importing->options->faces_left)
        return 180;
    if (!importing->is_new) {
        int facing = pn_nearest_facing(importing->draft, pn_front_angle(importing->draft));
        int source = pn_facing_mirror_source(importing->draft, facing);
        return pn_facing_angle(importing->draft, source >= 0 ? source : facing);
    }
    bool seen_from_above = g_hash_table_size(planner->turning) > 0;
    for (guint i = 0; i < planner->plans->len; i++)
        seen_from_above |= fmod(g_array_index(planner->plans, PnClipPlan, i).angle, 180) > 0;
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
            (motion && is_grid(&importing->files[0]) && is_unnamed(&importing->files[0]) &&
             motion == pn_name_motion(action->name)))
            return action->name;
    return plan->action;
}

static void finish_plans(Planner *planner)
{
    const GArray *corrections = planner->importing->options->corrections;
    double usual = usual_angle(planner);
    for (guint i = 0; i < planner->plans->len; i++) {
        PnClipPlan *plan = &g_array_index(planner->plans, PnClipPlan, i);
        plan->action = existing_action(planner->importing, plan);
        if (isnan(plan->angle) && !g_hash_table_contains(planner->turning, plan->title))
            plan->angle = usual;
    }
    for (guint i = 0; corrections && i < corrections->len; i++) {
        PnClipPlan correction = g_array_index(corrections, PnClipPlan, i);
        PnClipPlan *plan = plan_for(planner, correction.title);
        if (plan)
            *plan =
                (PnClipPlan){plan->title, correction.action, isnan(correction.angle) ? plan->angle : correction.angle,
                             correction.loop, plan->frames};
    }
}

/// Whether an action has art in that facing that a clip would have to replace.
static bool is_taken(const PnImporting *importing, GHashTable *taken, const char *name, double angle)
{
    g_autofree char *key = g_strdup_printf("%d %s", (int)(angle * 100), name);
    const PnAction *action =
        importing->result->join == PN_JOIN_ACTIONS ? pn_document_action(importing->draft, name) : NULL;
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
            record->angle = plan && !isnan(plan->angle) ? plan->angle : 90;
        record->loop = plan && plan->loop;
        const char *wanted = plan && plan->action ? pn_action_name(plan->action) : NULL;
        record->action = wanted;
        for (guint number = 2; wanted && is_taken(planner->importing, taken, record->action, record->angle); number++)
            record->action = pn_numbered_name(wanted, number);
    }
    file->source->name_facings = planner->importing->result->found_facings;
}

/// A lone picture among moving ones is a thing to wear, not an action.
static bool is_still(const PnImporting *importing, const PnImportFile *file)
{
    if (importing->result->join == PN_JOIN_ACTIONS || !is_unnamed(file) || first_clip(file)->frames->len > 1)
        return false;
    bool others_move = importing->draft->actions.count > 0 && !importing->is_new;
    for (guint i = 0; i < importing->count; i++)
        others_move |= !is_unnamed(&importing->files[i]) || first_clip(&importing->files[i])->frames->len > 1;
    return others_move;
}

void pn_plan_clips(PnImporting *importing)
{
    PnImport *result = importing->result;
    result->join = importing->options->join ? importing->options->join : guess_join(importing);
    g_autoptr(GArray) rows = importing->options->rows ? pn_parse_row_facings(importing->options->rows) : NULL;
    g_autoptr(GHashTable) indices = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) turning = g_hash_table_new(NULL, NULL);
    Planner planner = {importing, result->plans, indices, turning};
    const char *title = shared_title(importing);
    for (PnImportFile *file = importing->files; file < importing->files + importing->count; file++) {
        result->has_rows |= is_grid(file) && !is_unnamed(file);
        file->source->still = is_still(importing, file);
        if (!file->source->still)
            collect_titles(&planner, file, rows, result->join == PN_JOIN_ACTIONS ? file->source->name : title);
    }
    read_names(&planner);
    finish_plans(&planner);
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    for (PnImportFile *file = importing->files; file < importing->files + importing->count; file++) {
        if (result->join != PN_JOIN_ACTIONS)
            g_hash_table_remove_all(taken);
        follow_plans(&planner, file, taken);
    }
}
