// What looks wrong in the plan as a whole, whatever kind of file it was made from.
#include <glib/gi18n.h>

#include "core/art/names.h"
#include "core/import/import-private.h"

/// Few actions that are drawn by hand have more frames.
enum { MOST_USUAL_FRAMES = 20 };

static PnRect reach_of(PnArtClip clip)
{
    PnRect all = {0};
    for (guint i = 0; i < clip.clip->frames->len; i++) {
        const GArray *cels = g_array_index(clip.clip->frames, PnClipFrame, i).drawing->cels;
        for (guint j = 0; j < cels->len; j++)
            all = pn_rect_union(all, g_array_index(cels, PnArtCel, j).shown);
    }
    return all;
}

/// A blow reaches further the way that the figure looks: -1 is left, 1 is right, and 0 says nothing.
static int strike_side(const PnImporting *importing)
{
    const GArray *plans = importing->result->plans;
    PnRect standing = {0}, striking = {0};
    for (guint i = 0; i < plans->len; i++) {
        const PnClipPlan *plan = &g_array_index(plans, PnClipPlan, i);
        // Where no names tell, the first row is the idle, and the others are likely to hold a blow.
        bool is_row = importing->count == 1 && importing->result->has_rows;
        if (plan->action && (is_row ? i == 0 : pn_name_role(plan->action) == PN_ROLE_IDLE))
            standing = reach_of(pn_plan_first_clip(importing, plan));
        else if (plan->action &&
                 (is_row || pn_name_has_word(plan->action, " attack atk slash punch stab thrust melee bite ")))
            striking = pn_rect_union(striking, reach_of(pn_plan_first_clip(importing, plan)));
    }
    int left = standing.x - striking.x, right = striking.x + striking.width - standing.x - standing.width;
    double slight = standing.width / 8.0;
    return !standing.width || !striking.width
               ? 0
               : (right > 1.5 * MAX(left, 0) + slight) - (left > 1.5 * MAX(right, 0) + slight);
}

/// The pn_clip_leaning of the walks and runs, as an idle often looks at the viewer; else of the idle or the first clip.
static double leaning(const PnImporting *importing)
{
    const GArray *plans = importing->result->plans;
    double sums[2] = {0}, counts[2] = {0};
    for (guint i = 0; i < plans->len; i++) {
        const PnClipPlan *plan = &g_array_index(plans, PnClipPlan, i);
        PnRole role = plan->action ? pn_name_role(plan->action) : PN_ROLE_FINAL;
        bool travels = role == PN_ROLE_WALK || role == PN_ROLE_RUN;
        if (travels || role == PN_ROLE_IDLE || (i == 0 && role == PN_ROLE_UNKNOWN)) {
            sums[travels] += pn_clip_leaning(pn_plan_first_clip(importing, plan));
            counts[travels]++;
        }
    }
    return counts[1] ? sums[1] / counts[1] : sums[0] / MAX(counts[0], 1);
}

bool pn_plan_faces_left(PnImporting *importing)
{
    int strike = strike_side(importing);
    double lean = leaning(importing);
    // Most art looks right, so one sign is not enough to turn it round.
    bool is_left = strike < 0 && lean < -0.1;
    if (strike < 0 || (!strike && lean < -0.16))
        pn_doubts_add(importing->result->doubts, PN_SETTING_FACES_LEFT, "%s",
                      is_left ? _("It was taken to look left.")
                              : _("It was taken to look right, but it may look left."));
    return is_left;
}

void pn_plan_doubts(PnImporting *importing)
{
    GArray *doubts = importing->result->doubts;
    const GArray *plans = importing->result->plans;
    if (!importing->is_new || importing->options->all_frames)
        return;
    // The cut of a sheet has doubts of its own.
    const PnImporter *importer = importing->files[0].importer;
    if (importer->read == pn_read_sheet || importer->fixed_layout)
        return;
    for (guint i = 0; i < plans->len; i++) {
        const PnClipPlan *plan = &g_array_index(plans, PnClipPlan, i);
        const char *rest;
        pn_name_facing(plan->title, &rest);
        PnRole role = plan->action ? pn_name_role(plan->action) : PN_ROLE_FINAL;
        if (role < PN_ROLE_ONCE && !isnan(plan->angle) && plan->title == rest &&
            pn_clip_turns(pn_plan_first_clip(importing, plan)))
            pn_doubts_add(doubts, PN_SETTING_NAMES, _("“%s” seems to hold several facings, one after another."),
                          plan->title);
        else if (plans->len == 1 && !role && plan->frames > MOST_USUAL_FRAMES &&
                 !pn_name_role(importing->files[0].source->name))
            pn_doubts_add(doubts, PN_SETTING_NAMES, _("All %u frames were taken for one action."), plan->frames);
    }
}
