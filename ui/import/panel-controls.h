// The plain controls of the import panel. Each is added hidden.
#pragma once

#include <stdbool.h>

#include "ui/common/section.h"

typedef struct {
    PnSection *section;
    GCallback changed; ///< called with the control
} PnControlRows;

GtkWidget *pn_add_hidden(PnControlRows rows, const char *caption, GtkWidget *widget);
GtkWidget *pn_add_choice(PnControlRows rows, const char *caption, const char *const *choices);
GtkWidget *pn_add_check(PnControlRows rows, const char *label);
/// Two whole numbers.
/// @param second NULL for only one
/// @return their row
GtkWidget *pn_add_pair(PnControlRows rows, const char *caption, const char *first, const char *second, int least,
                       GtkWidget **spins);

int pn_choice_get(GtkWidget *choice);
void pn_choice_set(GtkWidget *choice, int index);
bool pn_check_get(GtkWidget *check);
void pn_check_set(GtkWidget *check, bool active);
int pn_spin_get(GtkWidget *spin);
/// Leaves half-typed text alone unless the number has changed.
void pn_spin_set(GtkWidget *spin, double value);
