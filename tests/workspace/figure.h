// A small lopsided character for the tests of posing, and ways to see what the runtime makes of it.
//
// Four facings, with left (2) mirrored. Layers: body, shield, sword. `walk` has three frames, drawn in facings 0, 1
// and 3; `hurt` has one, drawn in facing 1 only. Each layer is a solid rectangle in a 16 x 16 cell that stands at
// (8, 16): in picture space the body covers x -4..2, y -12..0, the shield x -7..-3, y -9..-5, and the sword x 1..7,
// y -10..-8.
#pragma once

#include "core/workspace/pose/pose-picture.h"

enum { BODY, SHIELD, SWORD };
enum { WALK, HURT };
enum { RIGHT, DOWN, LEFT, UP };

/// Opens it, with the sword selected.
PnWorkspace *figure_open(void);
/// The cell that a layer shows.
PnPicture figure_picture(int layer);
void figure_select(PnWorkspace *workspace, int action, guint frame, int facing, int layer);
void figure_commit(PnWorkspace *workspace, PnDocument *draft);

/// Runs `statement` with a `draft` and a `reach` of that scope, and commits the draft.
#define FIGURE_EDIT(workspace, edit_scope, statement)                                                                  \
    do {                                                                                                               \
        PnDocument *draft = pn_workspace_draft(workspace);                                                             \
        G_GNUC_UNUSED PnEditScope reach = pn_workspace_edit_scope(workspace, edit_scope);                              \
        statement;                                                                                                     \
        figure_commit(workspace, draft);                                                                               \
    } while (0)

/// The runtime's quad for a layer's first part, or NULL.
const PantinQuad *figure_quad(PnWorkspace *workspace, int action, int frame, int facing, int layer);
/// The visible pixels of one layer as the runtime draws it: "left top width height", or "none". Interned.
const char *figure_pixels(PnWorkspace *workspace, int action, int frame, int facing, int layer);
/// The layers' names from back to front, as the runtime draws them. Interned.
const char *figure_order(PnWorkspace *workspace, int action, int frame, int facing);
/// A pose's boxes and anchors, as the runtime has them. Interned.
const char *figure_markers(PnWorkspace *workspace, int action, int frame, int facing);
