// The stored poses behind what an artist sees. A pose on the canvas may be borrowed from another facing, or mirrored,
// and its cels, anchors and boxes may each come from a different one; an edit has to go where they are kept.
#pragma once

#include "core/document/resolve.h"
#include "core/edit/selection.h"

/// How far an edit goes.
typedef struct {
    PnSelection selection;
    PnScope scope;
    const char *part; ///< of the selected layer, for edits to pictures; interned, or NULL if the layer has none
} PnEditScope;

/// One stored pose in scope.
typedef struct {
    const PnResolvedPose *seen; ///< as it was before the edit began
    PnDocument *draft;
    guint action, frame;
    int facing; ///< where it is kept
} PnStoredPose;

/// The facing that keeps the thing being edited, or -1 to pass the pose over.
typedef int (*PnKeptFunc)(const PnResolvedPose *seen, void *data);
typedef void (*PnStoredPoseFunc)(const PnStoredPose *stored, void *data);
/// Visits each stored pose in scope once. Afterwards, editable pointers into the draft are no longer valid.
void pn_edit_scope_each(PnDocument *draft, const PnEditScope *scope, PnKeptFunc kept, PnStoredPoseFunc visit,
                        void *data);
/// The index of the part in scope among a resolved pose's cels, or -1.
int pn_edit_scope_cel_index(const PnEditScope *scope, const PnDocument *document, const PnResolver *resolver);

/// NULL if the frame has nothing in that facing yet.
const PnPose *pn_stored_pose_get(const PnStoredPose *stored);
/// Makes the pose if need be. If the visit leaves it empty, it goes again.
PnPose *pn_stored_pose_edit(const PnStoredPose *stored);
/// Drops the cels and the pose of one facing, if nothing is left in them.
void pn_frame_tidy(PnFrame *frame, int facing);

/// The selected pose, or NULL if there is none. Valid until the resolver is asked again.
const PnResolvedPose *pn_resolver_selected(PnResolver *resolver, const PnDocument *document,
                                           const PnSelection *selection);
/// The nearest value that a numeric field accepts.
double pn_field_clamp(const PnField *field, double value);
/// The same for any offset, or any point of picture space.
double pn_coordinate_clamp(double value);
