// The names by which one thing in a project points at another.
#pragma once

#include "core/document/model.h"

/// Why a thing of that kind cannot have that name, or NULL if it can.
const char *pn_name_fault(PnRefers kind, const char *name);

/// Renames a thing and every reference to it. Refuses a name that is empty or taken, changing nothing.
/// @param layer the layer of a part; otherwise NULL
bool pn_document_rename(PnDocument *draft, PnRefers kind, const char *layer, const char *from, const char *to,
                        GError **error);

/// Deletes a thing. Art, outfits and orders forget a deleted layer, part, source or outfit. References to an action
/// or activity stay, as problems that the artist can see and mend; but no event spawns it any more.
void pn_document_delete(PnDocument *draft, PnRefers kind, const char *layer, const char *name);

/// Renames a button or a command wherever it is named. With NULL for `to`, its branches and its key are removed.
void pn_document_rename_input(PnDocument *draft, const char *from, const char *to);
/// Whether a request of the action's own name fits the branch.
bool pn_branch_takes_name(const PnBranch *branch, const PnAction *action);
/// After a part or an item has lost a name: if no other has it, the boxes that needed it need `to`, or for NULL go.
void pn_document_follow_item(PnDocument *draft, const char *from, const char *to);

/// The names (interned, each once) of the other actions and activities that point at an action or activity, and the
/// character's own name if its settings or brain do.
GPtrArray *pn_document_users(const PnDocument *document, PnRefers kind, const char *name);

/// The names of all anchors, each once, interned.
GPtrArray *pn_document_anchor_names(const PnDocument *document);

/// The way from the document down to a reference.
typedef struct {
    struct {
        const void *node;
        const PnField *field;
        int index; ///< in that field's list, or -1
    } step[12];
    guint depth; ///< step[depth - 1] holds the reference itself
} PnTrail;
/// @param layer the layer of a part; otherwise NULL
typedef void (*PnReferenceFunc)(const PnTrail *trail, PnRefers kind, const char *layer, const char *name, void *data);
/// Visits every reference that is set. A branch's "*" and "@group" count as references to actions.
void pn_document_each_reference(const PnDocument *document, PnReferenceFunc visit, void *data);
