#include "ui/common/widgets.h"

#include <glib/gi18n.h>

static const char *const *translate(const char *const *names, const char **translated)
{
    for (int i = 0; names[i]; i++)
        translated[i] = _(names[i]);
    return translated;
}

const char *const *pn_perspective_names(void)
{
    static const char *const names[] = {N_("Side view"), N_("Top-down"), N_("Isometric"), NULL};
    static const char *translated[G_N_ELEMENTS(names)];
    return translate(names, translated);
}

const char *const *pn_tween_property_names(void)
{
    static const char *const names[] = {N_("Alpha"), N_("Scale"),   N_("Rotation"), N_("Red"), N_("Green"),
                                        N_("Blue"),  N_("Shift X"), N_("Shift Y"),  NULL};
    static const char *translated[G_N_ELEMENTS(names)];
    return translate(names, translated);
}

const char *const *pn_curve_names(void)
{
    static const char *const names[] = {N_("Slide"), N_("Accelerate"), N_("Decelerate"), N_("Sine"), NULL};
    static const char *translated[G_N_ELEMENTS(names)];
    return translate(names, translated);
}

const char *const *pn_scope_names(void)
{
    static const char *const names[] = {N_("This pose"),           N_("Selected frames"), N_("Whole action"),
                                        N_("Action, all facings"), N_("All actions"),     NULL};
    static const char *translated[G_N_ELEMENTS(names)];
    return translate(names, translated);
}
