// The character that the tests of playing share: tests/fixtures/moves/brawler.pantin.
#pragma once

#include "core/simulate/run.h"
#include "core/workspace/workspace.h"

PnWorkspace *brawler_open(void);
/// Selects an action or an activity.
void brawler_select(PnWorkspace *workspace, const char *name);
PnAction *brawler_edit_action(PnDocument *draft, const char *name);
/// One coordinate of the actor.
double brawler_at(const PnRun *run, int axis);
