#include "core/export/embedded.h"

#include "core/export/resources.h"

GBytes *pn_export_embedded(const char *name)
{
    g_autofree char *path = g_strconcat("/io/github/pantin/export/", name, NULL);
    return g_resource_lookup_data(pn_export_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}
