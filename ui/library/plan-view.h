// A library's plan: its layers, the parts of one of them, and the fields that correct what is chosen.
//
// Signals:
//   corrected ()
#pragma once

#include <adwaita.h>

#include "core/workspace/wardrobe/library-plan.h"
#include "core/workspace/workspace.h"
#include "ui/common/section.h"
#include "ui/wardrobe/lineup.h"

G_DECLARE_FINAL_TYPE(PnPlanView, pn_plan_view, PN, PLAN_VIEW, AdwBin)

GtkWidget *pn_plan_view_new(PnWorkspace *workspace, PnLibraryPlan *plan);

// For plan-fields.c.

struct _PnPlanView {
    AdwBin parent;
    GtkWidget *layer_box, *part_grid, *fields;
    PnLineup *figure;
    PnSection *layer_fields, *part_fields, *palette_fields;

    PnWorkspace *workspace;
    PnLibraryPlan *plan;
    PnThumbnail *body; ///< gives the tiles their scale
    PnListModel *layers, *parts;
    PnLibraryLayer *layer;
    PnLibraryPart *part; ///< NULL in a layer that has no new ones
    guint palette;
};

void pn_plan_view_add_fields(PnPlanView *self);
/// Shows the plan again, after it or the choice has changed.
void pn_plan_view_refresh(PnPlanView *self, bool corrected);
