#include "tests/world/fixture.h"

#include "core/document/document-file.h"

static GSList *characters;

const PantinCharacter *fixture_character(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *members = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    char *text = g_strdelimit(g_strdup_printf("{'format': 'pantin', 'version': 1, %s}", members), "'", '"');
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(PnDocument) document =
        pn_node_parse(bytes, "/test.pantin", PN_PROJECT_FORMAT, &pn_document_schema, &error);
    g_assert_no_error(error);
    PnCharacter *character = pn_character_new(document, NULL, &error);
    g_assert_no_error(error);
    characters = g_slist_prepend(characters, character);
    return character->runtime;
}

const PantinCharacter *fixture_walker(const char *actions, const char *members)
{
    return fixture_character("'maxFacing': 4, 'movesOrtho': false, 'motion': 'smooth', 'actions': ["
                             "{'name': 'idle', 'loop': true, 'branches': ['*'], 'frames': [{'duration': 100}]},"
                             "{'name': 'walk', 'loop': true, 'branches': ['*'],"
                             " 'frames': [{'duration': 100, 'offset': [10, 0, 0]}]}%s%s]%s%s",
                             *actions ? "," : "", actions, *members ? "," : "", members);
}

void fixture_clear(void)
{
    g_clear_slist(&characters, (GDestroyNotify)pn_character_unref);
}

PantinWorldDef fixture_world(void)
{
    PantinWorldDef def;
    pantin_world_defaults(&def, sizeof def);
    def.step = 10 * PANTIN_TICKS_PER_MS;
    return def;
}

PantinObjectDef fixture_object(const PantinCharacter *character, double x, double y)
{
    PantinObjectDef def;
    pantin_object_defaults(&def, sizeof def);
    def.character = character;
    def.position[0] = x;
    def.position[1] = y;
    return def;
}

PantinId fixture_add(PantinWorld *world, const PantinCharacter *character, double x, double y)
{
    PantinObjectDef def = fixture_object(character, x, y);
    PantinId id = pantin_world_add(world, &def, NULL);
    g_assert_true(id != PANTIN_NOBODY);
    return id;
}

PantinId fixture_wall(PantinWorld *world, double x, double y, double width, double height)
{
    PantinObjectDef def = fixture_object(NULL, x, y);
    def.flags = PANTIN_OBJECT_SOLID | PANTIN_OBJECT_FIXED;
    def.width = width;
    def.height = height;
    return pantin_world_add(world, &def, NULL);
}

void fixture_run(PantinWorld *world, double ms)
{
    for (PantinTicks end = pantin_world_time(world) + pantin_ticks_from_ms(ms); pantin_world_time(world) < end;)
        g_assert_cmpuint(pantin_world_step(world), ==, 0);
}

PantinObjectInfo fixture_info(const PantinWorld *world, PantinId id)
{
    PantinObjectInfo info;
    g_assert_true(pantin_world_object(world, id, &info, sizeof info));
    return info;
}

const char *fixture_action(const PantinWorld *world, PantinId id)
{
    PantinObjectInfo info = fixture_info(world, id);
    return pantin_character_action(info.character, pantin_actor_action(info.actor, info.character))->name;
}

double fixture_distance(const PantinWorld *world, PantinId id, double x, double y)
{
    PantinObjectInfo info = fixture_info(world, id);
    return hypot(info.position[0] - x, info.position[1] - y);
}

guint fixture_take(PantinWorld *world, PantinReportKind kind, PantinReport *last)
{
    guint count = 0;
    for (PantinReport report; pantin_world_take_reports(world, &report, 1);) {
        count += report.kind == (int)kind;
        if (report.kind == (int)kind && last)
            *last = report;
    }
    return count;
}
