// The options of `pantin-cli import` that say how sheets are cut.
#pragma once

#include "core/document/cut.h"

/// As they were typed; NULL where they were not.
typedef struct {
    char *cell, *margin, *spacing, *region, *key, *rows, *columns;
    GStrv clips;
} PnCutArguments;

/// The angle of a direction's name, or of a number of degrees; NAN for any other text.
double pn_read_facing(const char *text);

void pn_cut_arguments_clear(PnCutArguments *typed);
/// Puts them into an editable cut, and adds the settings that they give to `given`.
/// @return NULL, or what is wrong with them
const char *pn_cut_arguments_read(const PnCutArguments *typed, PnCut *cut, guint *given);
