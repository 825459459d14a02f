#include <glib/gi18n.h>

#include "ui/common/widgets.h"
#include "ui/timeline/timeline.h"

static const char *name_of(PnLane lane)
{
    if (lane.kind == PN_LANE_TWEEN)
        return lane.property < 0 ? "?" : pn_tween_property_names()[lane.property];
    if (lane.kind != PN_LANE_EVENT && g_strcmp0(lane.name, "*") == 0)
        return lane.kind == PN_LANE_BRANCH ? _("any action") : _("everything");
    return lane.name;
}

char *pn_lane_title(PnLane lane)
{
    switch (lane.kind) {
    case PN_LANE_HIT:
        return g_strdup(_("hit boxes"));
    case PN_LANE_BRANCH:
        return g_strconcat(lane.input ? lane.input : "", lane.input ? " → " : "→ ", name_of(lane), NULL);
    case PN_LANE_IMMUNITY:
        return g_strdup_printf(_("ignores %s"), name_of(lane));
    default:
        return g_strconcat(lane.kind == PN_LANE_EVENT ? "◆ " : "~ ", name_of(lane), NULL);
    }
}

char *pn_lane_label(PnLane lane)
{
    switch (lane.kind) {
    case PN_LANE_HIT:
        return g_strdup(_("Frames with hit boxes"));
    case PN_LANE_EVENT:
        return g_strdup_printf(_("Event %s"), lane.name);
    case PN_LANE_BRANCH:
        return lane.input ? g_strdup_printf(_("Branch to %s on %s"), name_of(lane), lane.input)
                          : g_strdup_printf(_("Branch to %s"), name_of(lane));
    case PN_LANE_IMMUNITY:
        return g_strdup_printf(_("Immunity to %s"), name_of(lane));
    default:
        return g_strdup_printf(_("Tween of %s"), name_of(lane));
    }
}

PnInk pn_lane_ink(PnLane lane)
{
    static const PnInk inks[] = {PN_INK_ERROR, PN_INK_ORANGE, PN_INK_SUCCESS, PN_INK_WARNING, PN_INK_PURPLE};
    return inks[lane.kind];
}
