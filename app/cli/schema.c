#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "core/document/document-file.h"
#include "core/document/scene.h"
#include "core/node/json-write.h"

PnExit pn_command_schema(char **arguments)
{
    g_auto(GStrv) kinds = pn_command_parse(arguments, "project|scene", 1, NULL);
    if (!kinds)
        return PN_EXIT_USAGE;
    bool scene = g_str_equal(kinds[0], "scene");
    if (!scene && !g_str_equal(kinds[0], "project"))
        return pn_command_usage(_("%s needs %s"), arguments[0], "project|scene");
    g_autofree char *text = scene ? pn_json_schema(&pn_scene_schema, PN_SCENE_FORMAT)
                                  : pn_json_schema(&pn_document_schema, PN_PROJECT_FORMAT);
    pn_command_print("%s", text);
    return PN_EXIT_DONE;
}
