// The clips that an import found, and what the artist has corrected in them.
#pragma once

#include "core/import/import.h"

/// Read the fields freely.
typedef struct {
    GArray *plans;       ///< of PnClipPlan, one for each row
    GArray *corrections; ///< of PnClipPlan: the rows that were changed, kept from one guess to the next
    GArray *followers;   ///< of guint: the other rows that take the name being typed
    int renamed;         ///< the row in which that is being typed, or -1
    guint chosen;        ///< the row to watch
    const char *chosen_title;
} PnClipTable;

PnClipTable *pn_clip_table_new(void);
void pn_clip_table_free(PnClipTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnClipTable, pn_clip_table_free)

/// Takes the rows of a new guess. Until the artist chooses one to watch, a walk shows best whether the guess is right.
void pn_clip_table_fill(PnClipTable *table, const GArray *plans);
void pn_clip_table_choose(PnClipTable *table, guint row);

static inline const PnClipPlan *pn_clip_table_plan(const PnClipTable *table, guint row)
{
    return &g_array_index(table->plans, PnClipPlan, row);
}

/// @param action as it was typed; NULL leaves the clip out
void pn_clip_table_correct(PnClipTable *table, guint row, const char *action, double angle, bool loop);
/// Renames a row's action in all its facings. A row that repeats a facing is renamed alone, and one that is left out
/// stays so.
void pn_clip_table_rename(PnClipTable *table, guint row, const char *action);
