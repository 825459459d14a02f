#include "ui/common/widgets.h"
#include "ui/preview/preview.h"

void pn_show_verdict(GtkWidget *label, const PnPress *press)
{
    g_autofree char *verdict = pn_press_verdict(press);
    gtk_label_set_text(GTK_LABEL(label), verdict);
    pn_set_style(label, "success", press->outcome == PN_PRESS_TAKEN);
    pn_set_style(label, "warning", press->outcome == PN_PRESS_BUFFERED || press->outcome == PN_PRESS_REPLACED);
    pn_set_style(label, "error", press->outcome == PN_PRESS_REFUSED || press->outcome == PN_PRESS_UNDONE);
}
