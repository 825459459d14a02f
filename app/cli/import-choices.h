// The options of `pantin-cli import` that reuse a cut, or correct what an import found.
#pragma once

#include "core/import/choices.h"

/// As they were typed; NULL where they were not.
typedef struct {
    char *layout, *save_layout, *like, *order;
    GStrv actions, skip, loop, once;
    gboolean recut, list;
} PnChoiceArguments;

void pn_choice_arguments_clear(PnChoiceArguments *typed);
/// NULL, or what is wrong with them.
const char *pn_choice_arguments_check(const PnChoiceArguments *typed, bool has_project);
/// The choices that the other options are laid over: none, a layout's, or those of sheets that are cut again.
PnImportChoices *pn_choice_arguments_start(const PnChoiceArguments *typed, const char *const *sources,
                                           const PnDocument *into, PnArtStore *art, GError **error);
/// Runs the choices, and again with the corrections if there are any.
PnImport *pn_choice_arguments_run(const PnChoiceArguments *typed, PnImportChoices *choices, const PnDocument *into,
                                  PnArtStore *art, GError **error);
/// One line for each clip, under the title that the corrections know it by.
void pn_list_clips(const PnImport *import);
