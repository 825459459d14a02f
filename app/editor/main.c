// pantin: the editor.
#include <glib/gi18n.h>
#include <locale.h>
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include "app/editor/application.h"
#include "ui/common/settings.h"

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
#ifdef M_TRIM_THRESHOLD
    // Every edit compiles, and fresh pages from the system cost as much as the compiling.
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
#endif
    g_set_application_name("Pantin");

    g_autoptr(PnApplication) application = pn_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
