#include "core/workspace/pose/own-offset.h"

#include "core/edit/frames.h"

void pn_own_offset_set(PnWorkspace *workspace, PnDocument *draft, PnScope scope, bool own)
{
    const PnSelection *selection = pn_workspace_selection(workspace);
    const PantinCharacter *runtime = pn_workspace_character(workspace)->runtime;
    for (guint i = 0; i < draft->actions.count; i++) {
        for (guint frame = 0; frame < draft->actions.at[i]->frames.count; frame++) {
            const PantinPoseInfo *pose = pantin_character_pose(runtime, (int32_t)i, (int32_t)frame, selection->facing);
            if (!pose || !pn_scope_includes(selection, scope, draft->actions.at[i], frame))
                continue;
            PnAction *action = PN_EDIT(draft->actions, i);
            pn_frame_set_facing_offset(PN_EDIT(action->frames, frame), selection->facing, own ? pose->offset : NULL);
        }
    }
}
