// The character of the usual size, for the benchmarks of editing. Its art goes in support_init's private folder.
#pragma once

#include "core/document/model.h"

enum { ACTIONS = 30, FRAMES = 8, FACINGS = 8, LAYERS = 10, CELL = 32 };

/// Every layer has a cel in every pose. Actions past the usual number show the same pictures again.
PnDocument *hero_new(int action_count);
/// Writes one layer's sheet, of cells that each hold a band of colour, and gives its path.
char *hero_sheet(const char *name, int layer, int columns, int rows);

enum { LARGE_CELL = 1024, LARGE_LAYERS = 4 };
/// A painted figure in cells of that size, with two actions. Each layer is an oval that hangs from the one before.
PnDocument *hero_new_large(void);
