// Guesses the joints of a figure that is drawn as separate parts, from the layers' names and how they overlap.
#pragma once

#include "core/art/art-store.h"
#include "core/edit/selection.h"

/// Whether layers of these names are the parts of a body: a head or a trunk, and two or more pieces of limbs.
/// @param groups for each layer, the names of the groups that it lies in, or NULL; may itself be NULL
bool pn_names_are_body_parts(const char *const *names, const char *const *groups, guint count);

/// Gives a parent and a pivot to the layers of a pose that have no parent and follow no anchor. One of them stays the
/// root. Shadows and backdrops are left alone.
/// @param groups as above
/// @return how many were given a parent, or -1 if art is missing
int pn_joints_guess(PnDocument *draft, PnArtStore *art, const PnSelection *selection, const char *const *groups,
                    GError **error);
