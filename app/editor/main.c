// pantin: the editor.
#include <glib/gi18n.h>
#include <locale.h>

#include "app/editor/application.h"
#include "core/compile/memory.h"
#include "ui/common/paths.h"

int main(int argc, char **argv)
{
    // Numbers are written as pantin-cli writes them, in every locale. The number fields still take a decimal comma.
    setlocale(LC_ALL, "");
    if (!g_get_charset(NULL))
        setlocale(LC_CTYPE, "C.UTF-8");
    setlocale(LC_NUMERIC, "C");
    gtk_disable_setlocale();
    bindtextdomain(GETTEXT_PACKAGE, pn_path(PN_PATH_LOCALE));
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    pn_compile_keep_memory();
    g_set_application_name("Pantin");

    g_autoptr(PnApplication) application = pn_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
