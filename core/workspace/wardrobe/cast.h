// How a project differs from the base that it extends, as a list to read and revert.
#pragma once

#include "core/document/model.h"

typedef enum { PN_DIFFERS_CHANGED, PN_DIFFERS_ADDED, PN_DIFFERS_REMOVED } PnDiffers;

/// One action, layer, outfit or the like, or one of the project's own settings.
typedef struct {
    PnDiffers how;
    const char *key;  ///< of the project's field
    const char *name; ///< in that field's list; "" for the whole field
} PnDifference;

/// Of PnDifference; empty if there is no base.
GArray *pn_cast_differences(const PnDocument *document);
/// A translated phrase, such as: Action “walk”: frames, loop.
char *pn_cast_describe(const PnDocument *document, const PnDifference *difference);
/// Makes one of them as the base has it. What was added is left to be deleted where it is edited.
void pn_cast_revert(PnDocument *draft, const char *key, const char *name);
