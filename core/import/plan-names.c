// Reads the facings in the names of the clips, and makes what is left into the names of actions.
#include <glib/gi18n.h>

#include "core/art/guess/clips.h"
#include "core/art/names.h"
#include "core/import/import-private.h"

PnArtClip pn_plan_first_clip(const PnImporting *importing, const PnClipPlan *plan)
{
    for (const PnImportFile *file = importing->files; file < importing->files + importing->count; file++)
        for (guint i = 0; file->source->path == plan->path && i < file->artwork->clips->len; i++)
            if (((const PnClip *)file->artwork->clips->pdata[i])->key == plan->key)
                return (PnArtClip){file->artwork, file->artwork->clips->pdata[i]};
    g_assert_not_reached();
}

static bool is_numbered(const char *name, const char *action, double angle)
{
    return !isnan(angle) && action != name && isnan(pn_name_facing(name, &name));
}

/// Programs count facings from different sides and either way round, so the pixels of one action are asked.
static void orient_numbered(PnImporting *importing, const char *const *names, const char *const *actions,
                            double *angles)
{
    const PnClipPlan *plans = (const PnClipPlan *)importing->result->plans->data;
    int total = (int)importing->result->plans->len, model = -1, count = 0, placed = 0;
    for (int i = 0; i < total; i++)
        if (is_numbered(names[i], actions[i], angles[i]) && (model < 0 || pn_name_role(actions[i]) == PN_ROLE_WALK))
            model = i;
    if (model < 0)
        return;
    for (int i = 0; i < total; i++)
        count += actions[i] == actions[model] && is_numbered(names[i], actions[i], angles[i]);
    PnArtClip clips[PN_MOST_VIEWS] = {0};
    for (int i = 0; i < total && count <= PN_MOST_VIEWS; i++) {
        if (actions[i] == actions[model] && is_numbered(names[i], actions[i], angles[i])) {
            PnArtClip *clip = &clips[(int)(angles[i] * count / 360)];
            placed += !clip->clip;
            *clip = pn_plan_first_clip(importing, &plans[i]);
        }
    }
    PnViewAngles found = placed == count ? pn_guess_clip_facings(clips, count) : (PnViewAngles){0};
    bool is_plain = found.count && found.strength > 0.2;
    for (int i = 0; i < total && is_plain; i++)
        if (is_numbered(names[i], actions[i], angles[i]))
            angles[i] = found.angles[(int)(angles[i] * count / 360)];
    if (!is_plain || found.unsure)
        pn_doubts_add(
            importing->result->doubts, PN_SETTING_FACINGS, "%s",
            is_plain ? _("The numbers in the names were taken for facings, in the order that the pictures suggest.")
                     : _("The numbers in the names were taken for facings, clockwise from east."));
}

/// A side view has its attack_up and jump_down too. So most names must have a facing, or a walk or an idle several.
static bool are_facings(const char *const *actions, const double *angles, guint count, guint found, guint settled)
{
    bool has_side = false, travel_turns = false;
    for (guint i = 0; i < count; i++) {
        PnRole role = isnan(angles[i]) ? PN_ROLE_UNKNOWN : pn_name_role(actions[i]);
        guint fellows = 0;
        for (guint j = 0; j < count && role >= PN_ROLE_IDLE && role <= PN_ROLE_RUN; j++)
            fellows += actions[j] == actions[i] && !isnan(angles[j]);
        has_side |= fabs(fmod(angles[i], 180) - 90) > 0;
        travel_turns |= fellows > 2 || (fellows == 2 && angles[i] == 180);
    }
    return travel_turns || (found * 2 > count - settled && (has_side || found == count));
}

static void read_facings(PnImporting *importing, const char **names, GHashTable *settled)
{
    PnClipPlan *plans = (PnClipPlan *)importing->result->plans->data;
    guint count = importing->result->plans->len;
    g_autofree const char **actions = g_new(const char *, count + 1);
    g_autofree double *angles = g_new(double, count + 1);
    g_autofree const char **open = g_new(const char *, count + 1);
    for (guint i = 0; i < count; i++)
        open[i] = g_hash_table_contains(settled, plans[i].title) ? pn_name("") : names[i];
    guint found = pn_names_find_facings(open, count, angles, actions);
    bool is_guess = importing->options->facings == PN_FACINGS_IF_MOST;
    importing->result->found_facings =
        found && (!is_guess || are_facings(actions, angles, count, found, g_hash_table_size(settled)));
    if (!importing->result->found_facings)
        return;
    if (is_guess)
        orient_numbered(importing, open, actions, angles);
    // In walk/left.png and walk/right.png, only the folder names the action.
    g_autofree char *folder = pn_importing_folder(importing);
    const char *whole = importing->count > 1 ? pn_file_stem(folder) : importing->files[0].source->name;
    for (guint i = 0; i < count; i++) {
        if (open[i] != names[i])
            continue;
        plans[i].angle = angles[i];
        names[i] = g_str_equal(actions[i], "default") && (is_guess || pn_name_role(whole)) ? whole : actions[i];
    }
}

static void shorten(const PnImporting *importing, const char **names)
{
    const GArray *plans = importing->result->plans;
    g_autofree const char **whole = g_memdup2(names, (plans->len + 1) * sizeof *names);
    pn_names_drop_shared(names, plans->len);
    bool has_idle = false;
    for (guint i = 0; i < plans->len; i++)
        has_idle |= pn_name_role(names[i]) == PN_ROLE_IDLE;
    // A lone picture with only the character's name shows it standing.
    for (guint i = 0; i < plans->len; i++)
        if (!*names[i])
            names[i] = !has_idle && g_array_index(plans, PnClipPlan, i).frames == 1 ? pn_name("idle") : whole[i];
}

static gint64 picture_area(const PnImporting *importing, const PnClipPlan *plan)
{
    const int *size = g_array_index(pn_plan_first_clip(importing, plan).clip->frames, PnClipFrame, 0).drawing->size;
    return (gint64)size[0] * size[1];
}

/// A folder of frames often holds a sheet of them all too: one far larger picture, named for no motion or for one
/// that has frames.
static void leave_out_sheets(PnImporting *importing)
{
    PnClipPlan *plans = (PnClipPlan *)importing->result->plans->data, *end = plans + importing->result->plans->len;
    gint64 frame = 0;
    for (const PnClipPlan *plan = plans; plan < end; plan++)
        if (plan->frames > 1)
            frame = MAX(frame, picture_area(importing, plan));
    for (PnClipPlan *plan = plans; frame && plan < end; plan++) {
        if (plan->frames > 1 || picture_area(importing, plan) < 3 * frame)
            continue;
        bool repeats = !pn_name_role(plan->title);
        for (const PnClipPlan *other = plans; other < end; other++)
            repeats |= other->frames > 1 && pn_name_motion(other->action) == pn_name_motion(plan->action);
        if (repeats) {
            plan->action = NULL;
            pn_notes_add(importing->result->notes, _("%s: it seems to repeat the other pictures, and was left out."),
                         plan->title);
        } else {
            pn_doubts_add(importing->result->doubts, PN_SETTING_FORMAT,
                          _("“%s” has one frame, which seems to be a whole strip."), plan->title);
        }
    }
}

void pn_plan_names(PnImporting *importing, GHashTable *settled)
{
    PnClipPlan *plans = (PnClipPlan *)importing->result->plans->data;
    guint count = importing->result->plans->len;
    const PnImportFile *first = importing->files;
    bool are_files = first->importer->is_folder || first->importer->read == pn_read_starling ||
                     first->source->by_names || importing->result->join == PN_JOIN_ACTIONS;
    bool shortens = are_files && !importing->options->full_names;
    g_autofree const char **names = g_new0(const char *, count + 1);
    for (guint i = 0; i < count; i++)
        names[i] = shortens ? pn_name_without_echoes(pn_name_plain(plans[i].action)) : plans[i].action;
    if (importing->options->facings != PN_FACINGS_NONE)
        read_facings(importing, names, settled);
    if (shortens)
        shorten(importing, names);
    for (guint i = 0; i < count; i++) {
        plans[i].loop &= pn_name_role(plans[i].action) || pn_name_role(names[i]) < PN_ROLE_ONCE;
        plans[i].action = names[i];
    }
    if (first->importer->is_folder)
        leave_out_sheets(importing);
}
