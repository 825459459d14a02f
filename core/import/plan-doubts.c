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

/// A blow reaches further the way that the figure looks.
static bool strikes_left(const PnImporting *importing)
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
    return standing.width && striking.width && left > 1.5 * MAX(right, 0) + standing.width / 8.0;
}

static bool looks_left(const PnImporting *importing)
{
    const GArray *plans = importing->result->plans;
    double sum = 0;
    guint count = 0;
    for (guint i = 0; i < plans->len; i++) {
        const PnClipPlan *plan = &g_array_index(plans, PnClipPlan, i);
        if (plan->angle != 0)
            return false;
        PnRole role = plan->action ? pn_name_role(plan->action) : PN_ROLE_FINAL;
        if ((role >= PN_ROLE_IDLE && role <= PN_ROLE_RUN) || (i == 0 && role == PN_ROLE_UNKNOWN)) {
            sum += pn_clip_leaning(pn_plan_first_clip(importing, plan));
            count++;
        }
    }
    return sum < -0.16 * count || strikes_left(importing);
}

void pn_plan_doubts(PnImporting *importing)
{
    GArray *doubts = importing->result->doubts;
    const GArray *plans = importing->result->plans;
    if (!importing->is_new || importing->options->all_frames)
        return;
    if (looks_left(importing))
        pn_doubts_add(doubts, PN_SETTING_FACES_LEFT, "%s", _("It was taken to look right, but it may look left."));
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
