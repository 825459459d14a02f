#include "ui/common/settings.h"

#include <glib/gi18n.h>

GSettings *pn_settings(void)
{
    static GSettings *settings;
    if (settings)
        return settings;
    g_autoptr(GError) error = NULL;
    GSettingsSchemaSource *source =
        g_settings_schema_source_new_from_directory(pn_path(PN_PATH_SCHEMAS), NULL, FALSE, &error);
    if (!source) {
        g_printerr(_("Pantin is not completely installed: %s\n"), error->message);
        exit(EXIT_FAILURE);
    }
    g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, "io.github.pantin.Pantin", FALSE);
    g_settings_schema_source_unref(source);
    settings = g_settings_new_full(schema, NULL, NULL);
    return settings;
}

static bool prefers(const char *key, const char *choice)
{
    g_autofree char *value = g_settings_get_string(pn_settings(), key);
    return g_str_equal(value, choice);
}

PnUnit pn_display_unit(PnDisplay display)
{
    if (display == PN_DISPLAY_SHARE)
        return prefers("vary-speed-unit", "percent") ? (PnUnit){100, 1, "%"} : (PnUnit){1, 0.01, ""};
    if (display != PN_DISPLAY_DURATION)
        return (PnUnit){1, 1, ""};
    if (prefers("duration-unit", "frames"))
        return (PnUnit){g_settings_get_double(pn_settings(), "frame-rate") / 1000, 1, C_("short for frames", "f")};
    return (PnUnit){1, 10, _("ms")};
}

char *pn_format_number(double value)
{
    // Adding zero turns a negative zero into a plain one.
    return g_strdup_printf("%.12g", round(value * 1000) / 1000 + 0.0);
}

char *pn_format_duration(double milliseconds)
{
    PnUnit unit = pn_display_unit(PN_DISPLAY_DURATION);
    g_autofree char *number = pn_format_number(milliseconds * unit.factor);
    return g_strjoin(" ", number, unit.unit, NULL);
}
