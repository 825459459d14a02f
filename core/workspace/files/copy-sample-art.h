// Gives a project its own copies of files that it has borrowed, such as a sample's art.
#pragma once

#include "core/document/model.h"

/// Copies each file that the draft uses from under `lender` into the folder NAME-art beside the project NAME.pantin,
/// and points the draft at the copy. A copy that is there already is kept. A project that itself lies under `lender`
/// borrows nothing.
/// @return how many paths changed, or -1
int pn_copy_sample_art(PnDocument *draft, const char *lender, const char *project, GError **error);
