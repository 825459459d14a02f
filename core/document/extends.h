// A project that extends a base. It is held whole, so the rest of Pantin need not know; only its file is a difference.
//
// Named things (actions, layers, parts, outfits...) are matched by name, and each has its base's keys but for those
// that it sets. Any other list, such as an action's frames, is inherited or set as one.
#pragma once

#include "core/document/model.h"

/// A new project that sets nothing.
PnDocument *pn_document_extend(const char *base_path, GError **error);
/// Makes a project stand alone, as it now is.
void pn_document_detach(PnDocument *draft);
/// What a project sets, over another version of its base. Things keep their ids.
PnDocument *pn_document_rebase(const PnDocument *document, const PnDocument *base, GError **error);

typedef enum {
    PN_INHERITED, ///< it is as the base has it
    PN_OVERRIDDEN,
    PN_OWN, ///< the base has no such thing, or there is no base
} PnInheritance;

/// @param id of the project or of any node in it
/// @param key one of that node's, or NULL for all of it
PnInheritance pn_document_inheritance(const PnDocument *document, PnId id, const char *key);
/// Makes what is overridden inherited again. Reverting a list brings back what was removed from it.
/// @return whether there was anything to revert
bool pn_document_revert(PnDocument *draft, PnId id, const char *key);

// For the files of this folder.

/// Whether a list's items are matched with the base's by their first field.
bool pn_field_is_matched(const PnField *field);
/// The frame of the base's action whose art a frame inherits: the one from the same drawing, or else of the same
/// number. NULL if there is none.
const PnFrame *pn_inherited_frame(const PnAction *base, const PnFrame *frame, guint index);
/// Gives a field of an editable node the value that it has in another.
void pn_field_copy(const PnField *field, void *node, const void *from);
/// Reads the members of a JSON object over an editable copy of the base's node.
bool pn_extends_read(PnJsonReader *reader, JsonNode *json, void *node);
/// Writes the members in which a node differs from the base's.
void pn_extends_write(PnJsonWriter *writer, const void *node, const void *base);
