#include <glib/gi18n.h>

#include "app/cli/command.h"
#include "core/art/art-files.h"
#include "core/character/character.h"
#include "core/character/wear.h"
#include "core/node/file.h"

typedef struct {
    const char *file, *action, *outfit, *output;
    int frame, facing;
    bool sized, placed;
    PnRect area; ///< in picture space
    GStrv wear;
    gint64 seed; ///< -1 for none
} Request;

G_GNUC_PRINTF(3, 4) static bool refuse(const Request *request, GError **error, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    g_set_error(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_VALUE, "%s: %s", request->file, cause);
    return false;
}

static bool find_quads(const Request *request, const PnCharacter *character, PantinQuad *quads, guint *count,
                       GError **error)
{
    const PantinCharacter *runtime = character->runtime;
    int action = request->action ? pantin_find_action(runtime, request->action) : 0;
    if (action < 0)
        return refuse(request, error, _("there is no action called “%s”"), request->action);
    const PantinActionInfo *info = pantin_character_action(runtime, action);
    if (request->frame < 0 || request->frame >= info->frame_count)
        return refuse(request, error, _("“%s” has no frame %d; the last is %d"), info->name, request->frame,
                      info->frame_count - 1);
    if (!pantin_character_facing(runtime, request->facing))
        return refuse(request, error, _("there is no facing %d; the last is %d"), request->facing,
                      pantin_character_info(runtime)->facing_count - 1);
    int outfit = request->outfit ? pantin_find_outfit(runtime, request->outfit) : 0;
    if (outfit < 0)
        return refuse(request, error, _("there is no outfit called “%s”"), request->outfit);
    g_autofree PantinActor *actor = pn_character_actor(character);
    if (request->seed >= 0)
        pantin_actor_randomise(actor, runtime, (guint32)request->seed);
    else if (request->outfit)
        pantin_actor_set_outfit(actor, runtime, outfit);
    g_autoptr(GError) cause = NULL;
    if (!pn_actor_wear_named(actor, runtime, (const char *const *)request->wear, &cause))
        return refuse(request, error, "%s", cause->message);
    PnLook look;
    pn_actor_look(character, actor, &look);
    *count = pn_character_pose(character, action, request->frame, request->facing, &look, quads);
    return true;
}

/// With only a size the pose is centred, and with only an origin the picture ends where the pose does.
static PnRect frame_area(const Request *request, PnRect pose)
{
    PnRect area = request->area;
    if (!request->placed) {
        area.x = pose.x + (pose.width - area.width) / 2;
        area.y = pose.y + (pose.height - area.height) / 2;
    } else if (!request->sized) {
        area.width = CLAMP(pose.x + pose.width - area.x, 1, 8192);
        area.height = CLAMP(pose.y + pose.height - area.y, 1, 8192);
    }
    return area;
}

/// Only a PNG that the character does not use is replaced.
static bool check_output(const char *output, const PnCharacter *character, GError **error)
{
    // A character finds its files in any letter case, so a new file could stand in for one of them.
    const char *found = pn_path_respell(output);
    if (!g_file_test(found, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(PnInputs) inputs = pn_inputs_new();
    if (character->document)
        pn_inputs_add_document(inputs, character->document, character->art);
    for (int page = 0; !character->document && page < pantin_character_info(character->runtime)->page_count; page++) {
        g_autofree char *path = pn_exported_page_path(character, page);
        pn_inputs_add(inputs, pn_path_respell(path));
    }
    g_autoptr(GBytes) old = pn_file_read(output, PN_MAX_BINARY_BYTES, NULL);
    if (g_file_test(output, G_FILE_TEST_IS_REGULAR) && !(old && pn_png_measure(old, output, &(PnRect){0}, NULL)))
        return pn_file_fail(error, G_IO_ERROR_EXISTS, output, _("this file is not a PNG, so it was left as it is"));
    return pn_inputs_spare(inputs, found, error);
}

static bool render(const Request *request, GError **error)
{
    g_autoptr(PnCharacter) character = pn_character_open(request->file, error);
    PantinQuad quads[PN_MAX_LAYERS];
    guint count = 0;
    if (!character || !find_quads(request, character, quads, &count, error) ||
        !check_output(request->output, character, error))
        return false;
    g_autoptr(GError) cause = NULL;
    g_autoptr(PnImage) pose = pn_character_flatten(character, quads, count, &cause);
    if (!pose)
        return refuse(request, error, "%s", cause->message);
    g_clear_pointer(&character, pn_character_unref);
    PnRect area = request->sized || request->placed ? frame_area(request, pose->area) : pose->area;
    g_autoptr(PnImage) framed = pn_image_crop(pose, area, &cause);
    if (!framed)
        return refuse(request, error, "%s", cause->message);
    g_autoptr(GBytes) png = pn_png_encode(framed);
    if (!png)
        return pn_image_no_memory(area, error) != NULL;
    return pn_file_write(request->output, g_bytes_get_data(png, NULL), g_bytes_get_size(png), error);
}

PnExit pn_command_render(char **arguments)
{
    Request request = {0};
    g_autofree char *action = NULL, *outfit = NULL, *output = NULL, *size = NULL, *origin = NULL, *seed = NULL;
    g_auto(GStrv) wear = NULL;
    const GOptionEntry options[] = {
        {"action", 0, 0, G_OPTION_ARG_STRING, &action, N_("The action (default: the first)"), "A"},
        {"facing", 0, 0, G_OPTION_ARG_INT, &request.facing, N_("The facing, from 0"), "K"},
        {"frame", 0, 0, G_OPTION_ARG_INT, &request.frame, N_("The frame, from 0"), "N"},
        {"outfit", 0, 0, G_OPTION_ARG_STRING, &outfit, N_("The outfit (default: the first)"), "NAME"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("The random NPC of this seed, in place of an outfit"), "N"},
        {"wear", 0, 0, G_OPTION_ARG_STRING_ARRAY, &wear,
         N_("Put on a part, or with no part take it off; may be repeated"), "LAYER=PART[:PALETTE]"},
        {"size", 0, 0, G_OPTION_ARG_STRING, &size, N_("The picture’s size (default: cropped to the pose)"), "WxH"},
        {"origin", 0, 0, G_OPTION_ARG_STRING, &origin, N_("Where the character’s position falls in the picture"),
         "X,Y"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The PNG file to write"), "X.png"},
        {0},
    };
    g_auto(GStrv) files = pn_command_parse(arguments, "CHARACTER", 1, options);
    if (!files)
        return PN_EXIT_USAGE;
    PnRect *area = &request.area;
    g_autoptr(GError) error = NULL;
    if (!output)
        return pn_command_usage(_("%s needs %s"), arguments[0], "-o X.png");
    if (size && (!pn_command_pair(size, 'x', &area->width, &area->height) || area->width < 1 || area->height < 1))
        return pn_command_usage(_("--size takes a width and a height, such as 64x64, not “%s”"), size);
    if (size && !pn_image_size_allowed(area->width, area->height, &error))
        return pn_command_usage("--size: %s", error->message);
    if (origin && !pn_command_pair(origin, ',', &area->x, &area->y))
        return pn_command_usage(_("--origin takes two whole numbers, such as 32,60, not “%s”"), origin);
    guint64 number = 0;
    if (seed && !g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT32, &number, &error))
        return pn_command_usage("--seed: %s", error->message);
    if (seed && outfit)
        return pn_command_usage("%s", _("--seed picks its own outfit, so it cannot go with --outfit"));
    for (char **each = wear; each && *each; each++)
        if (!strchr(*each, '='))
            return pn_command_usage(_("--wear takes a layer and a part, such as hair=bangs:red, not “%s”"), *each);
    request = (Request){files[0],
                        action,
                        outfit,
                        output,
                        request.frame,
                        request.facing,
                        size != NULL,
                        origin != NULL,
                        {-area->x, -area->y, area->width, area->height},
                        wear,
                        seed ? (gint64)number : -1};
    return render(&request, &error) ? PN_EXIT_DONE : pn_command_fail(error);
}
