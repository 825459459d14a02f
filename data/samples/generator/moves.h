// The key poses of the samples' actions.
#pragma once

#include "data/samples/generator/puppet.h"

/// Each ends in a move with no name.
extern const Move armed_moves[], fighter_moves[], platformer_moves[];
