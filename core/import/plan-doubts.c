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

/// A blow reaches further the way that the figure looks. This adds to the signs of leaning.h.
static double strike_leaning(const PnImporting *importing)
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
    int left = MAX(standing.x - striking.x, 0);
    int right = MAX(striking.x + striking.width - standing.x - standing.width, 0);
    return standing.width && striking.width ? 1.5 * (right - left) / (right + left + standing.width / 4.0) : 0;
}

/// The signs in the idle (or else the first clip) and in two walks or runs. Unnamed rows may well be walks.
static PnLeaning leaning(const PnImporting *importing)
{
    const GArray *plans = importing->result->plans;
    const PnClipPlan *first = (const PnClipPlan *)plans->data, *idle = NULL;
    double figures = 0, feet = 0;
    int walks = 0;
    bool has_roles = false;
    for (const PnClipPlan *plan = first; plan < first + plans->len; plan++)
        has_roles |= plan->action && pn_name_role(plan->action);
    for (const PnClipPlan *plan = first; plan < first + plans->len; plan++) {
        PnRole role = plan->action ? pn_name_role(plan->action) : PN_ROLE_FINAL;
        idle = !idle && role == PN_ROLE_IDLE ? plan : idle;
        if (walks < 2 && (role == PN_ROLE_WALK || role == PN_ROLE_RUN || (!has_roles && plan->action))) {
            PnLeaning walk = pn_clip_leaning(pn_plan_first_clip(importing, plan));
            figures += walk.figure;
            feet += walk.feet;
            walks++;
        }
    }
    PnLeaning still = plans->len ? pn_clip_leaning(pn_plan_first_clip(importing, idle ? idle : first)) : (PnLeaning){0};
    return (PnLeaning){(figures + still.figure) / (walks + 1), still.room, feet / MAX(walks, 1)};
}

bool pn_plan_faces_left(PnImporting *importing)
{
    // Most art looks right, so a slight sign is not enough to turn it round.
    static const double MAYBE = -0.5, LIKELY = -1.4, PLAIN = -3;
    PnLeaning signs = leaning(importing);
    double strike = strike_leaning(importing);
    // The room in a cell alone says little, and only a face can turn a figure round.
    double odds = signs.figure + signs.feet + strike + (signs.figure != 0 ? signs.room : 0);
    bool is_left = odds < LIKELY && signs.figure < MAYBE;
    if (is_left && (odds < PLAIN || MAX(odds, signs.figure) < PLAIN + 1))
        pn_notes_add(importing->result->notes, "%s", _("It was taken to look left."));
    else if (odds < MAYBE || (strike < MAYBE && odds < -LIKELY))
        pn_doubts_add(importing->result->doubts, PN_SETTING_FACES_LEFT, "%s",
                      is_left ? _("It was taken to look left.")
                              : _("It was taken to look right, but it may look left."));
    return is_left;
}

static bool looks_like_strip(const PnImporting *importing, const PnClipPlan *plan)
{
    PnRect reach = reach_of(pn_plan_first_clip(importing, plan));
    return pn_name_role(plan->action) && pn_name_role(plan->action) < PN_ROLE_FINAL && reach.width > 4 * reach.height;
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
        else if (plan->frames == 1 && plan->action && importer->named_layers && looks_like_strip(importing, plan))
            pn_doubts_add(doubts, PN_SETTING_FORMAT, _("“%s” has one frame, which seems to be a whole strip."),
                          plan->title);
        else if (plans->len == 1 && !role && plan->frames > MOST_USUAL_FRAMES &&
                 !pn_name_role(importing->files[0].source->name))
            pn_doubts_add(doubts, PN_SETTING_NAMES, _("All %u frames were taken for one action."), plan->frames);
    }
}
