// What the artist is looking at, and which frames an edit changes.
#pragma once

#include "core/document/model.h"

/// Plain data: copy it freely.
typedef struct {
    PnId action, layer, activity; ///< 0 for none; `activity` is set while one is chosen in place of the action
    guint frame;
    int facing;
    guint8 included[PN_MAX_FRAMES / 8]; ///< frames selected besides `frame`
} PnSelection;

/// Whether a frame is the current one or included.
bool pn_selection_has_frame(const PnSelection *selection, guint frame);
void pn_selection_include(PnSelection *selection, guint frame, bool included);
/// Makes `frame` current and the only one selected.
void pn_selection_set_frame(PnSelection *selection, guint frame);
/// Selects every frame from `anchor` to `frame`, which becomes the current one.
void pn_selection_set_range(PnSelection *selection, guint anchor, guint frame);
/// Selects from the far end of the present selection to `frame`, which becomes the current one.
void pn_selection_extend(PnSelection *selection, guint frame);
/// Adds a frame to the selection or takes it out, unless it is the only one.
void pn_selection_toggle(PnSelection *selection, guint frame);
/// The selected frames, in order; the array does not own them.
GPtrArray *pn_selection_frames(const PnSelection *selection, const PnDocument *document);
/// Points whatever the document no longer has at something that it does: the first action, the front layer.
void pn_selection_fit(PnSelection *selection, const PnDocument *document);

/// These return NULL for nothing selected.
const PnAction *pn_selection_action(const PnSelection *selection, const PnDocument *document);
const PnFrame *pn_selection_frame(const PnSelection *selection, const PnDocument *document);
const PnLayer *pn_selection_layer(const PnSelection *selection, const PnDocument *document);
PnAction *pn_selection_edit_action(const PnSelection *selection, PnDocument *draft);
PnFrame *pn_selection_edit_frame(const PnSelection *selection, PnDocument *draft);
PnLayer *pn_selection_edit_layer(const PnSelection *selection, PnDocument *draft);

typedef enum {
    PN_SCOPE_POSE,      ///< this frame, this facing
    PN_SCOPE_SELECTION, ///< the selected frames, this facing
    PN_SCOPE_ACTION,    ///< every frame of the action, this facing
    PN_SCOPE_FACINGS,   ///< every frame of the action, every facing
    PN_SCOPE_ALL,       ///< every action
} PnScope;

bool pn_scope_includes(const PnSelection *selection, PnScope scope, const PnAction *action, guint frame);

typedef void (*PnFrameEdit)(PnFrame *frame, void *data);
/// Calls `edit` on each frame in scope.
void pn_scope_edit_frames(PnDocument *draft, const PnSelection *selection, PnScope scope, PnFrameEdit edit, void *data);
