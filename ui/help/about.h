#pragma once

#include <gtk/gtk.h>

void pn_about_show(GtkWindow *parent);
