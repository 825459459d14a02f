#include "core/art/doubts.h"

#include "core/node/node.h"

enum { MOST_FOR_A_SETTING = 4 };

void pn_doubts_add(GArray *doubts, PnSetting setting, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    PnDoubt doubt = {setting, pn_name(g_strdelimit(text, "\r\n", ' '))};
    guint alike = 0;
    for (guint i = 0; i < doubts->len; i++) {
        if (g_array_index(doubts, PnDoubt, i).text == doubt.text)
            return;
        alike += g_array_index(doubts, PnDoubt, i).setting == setting;
    }
    if (alike < MOST_FOR_A_SETTING)
        g_array_append_val(doubts, doubt);
}

const char *pn_setting_option(PnSetting setting)
{
    static const char *const options[] = {
        [PN_SETTING_REGION] = "--region",
        [PN_SETTING_CELL] = "--cell",
        [PN_SETTING_SPACING] = "--margin, --spacing",
        [PN_SETTING_KEY] = "--key",
        [PN_SETTING_ROWS] = "--rows, --columns, --clip",
        [PN_SETTING_CLIPS] = "--clip",
        [PN_SETTING_ORIGIN] = "--origin",
        [PN_SETTING_FORMAT] = "--from",
        [PN_SETTING_JOIN] = "--as",
        [PN_SETTING_FACINGS] = "--facings, --no-facings",
        [PN_SETTING_FACES_LEFT] = "--faces-left, --faces-right",
        [PN_SETTING_PERSPECTIVE] = "--perspective",
        [PN_SETTING_NAMES] = "--clip (on a sheet of its frames), --all-frames",
    };
    return options[setting];
}
