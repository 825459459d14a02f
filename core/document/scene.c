#include "core/document/scene.h"

#include <glib/gi18n-lib.h>

#include "core/document/document-file.h"

static const PnField actor_fields[] = {
    {PN_FIELD(PnSceneActor, id, "id", TEXT), .required = true},
    {PN_FIELD(PnSceneActor, character, "character", PATH)},
    {PN_FIELD(PnSceneActor, at, "at", VECTOR), .length = 2},
    {PN_FIELD(PnSceneActor, radius, "radius", NUMBER), .fallback = 8, .minimum = 0.01, .maximum = PN_MAX_RADIUS},
    {PN_FIELD(PnSceneActor, goal, "goto", VECTOR), .length = 2, .fallback = NAN},
    {PN_FIELD(PnSceneActor, path, "path", LIST), .schema = &pn_waypoint_schema, .maximum = PN_MAX_WAYPOINTS},
    {PN_FIELD(PnSceneActor, loop, "loop", BOOLEAN)},
    {PN_FIELD(PnSceneActor, realm, "realm", INTEGER), .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnSceneActor, region, "region", INTEGER)},
    {PN_FIELD(PnSceneActor, team, "team", INTEGER), .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnSceneActor, target, "target", TEXT)},
    {PN_FIELD(PnSceneActor, carries, "carries", TEXT)},
    {PN_FIELD(PnSceneActor, anchor, "anchor", TEXT)},
    {PN_FIELD(PnSceneActor, direction, "direction", NUMBER), .fallback = NAN, .minimum = -360, .maximum = 360},
    {PN_FIELD(PnSceneActor, health, "health", NUMBER), .fallback = NAN, .minimum = 1, .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnSceneActor, respawn, "respawn", NUMBER), .fallback = NAN, .minimum = 1, .maximum = PN_MAX_DURATION_MS},
    {PN_FIELD(PnSceneActor, outfit, "outfit", TEXT)},
    {PN_FIELD(PnSceneActor, seed, "seed", INTEGER), .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnSceneActor, colour, "colour", COLOUR), .fallback = PN_WHITE},
    {PN_FIELD(PnSceneActor, player, "player", BOOLEAN)},
    {PN_FIELD(PnSceneActor, brain, "brain", BOOLEAN), .fallback = true},
    {PN_FIELD(PnSceneActor, solid, "solid", BOOLEAN), .fallback = true},
    {PN_FIELD(PnSceneActor, attackable, "attackable", BOOLEAN), .fallback = true},
    {PN_FIELD(PnSceneActor, portable, "portable", BOOLEAN)},
    {PN_FIELD(PnSceneActor, z, "z", NUMBER), .since = 2},
    {PN_FIELD(PnSceneActor, faces, "faces", TEXT), .since = 2},
};
const PnSchema pn_scene_actor_schema = {PN_SCHEMA(PnSceneActor, actor_fields), .one_line = true};

#define BOX_FIELDS                                                                                                     \
    {PN_FIELD(PnSceneBox, at, "at", VECTOR), .length = 2, .required = true},                                           \
        {PN_FIELD(PnSceneBox, size, "size", VECTOR),                                                                   \
         .length = 2,                                                                                                  \
         .required = true,                                                                                             \
         .fallback = 1,                                                                                                \
         .minimum = 1,                                                                                                 \
         .maximum = PN_MAX_DISTANCE},                                                                                  \
    {                                                                                                                  \
        PN_FIELD(PnSceneBox, region, "region", INTEGER)                                                                \
    }

static const PnField wall_fields[] = {
    BOX_FIELDS,
    {PN_FIELD(PnSceneBox, realm, "realm", INTEGER), .fallback = PN_EVERY_REALM, .minimum = PN_EVERY_REALM,
     .maximum = PN_MAX_DISTANCE},
};
const PnSchema pn_scene_wall_schema = {PN_SCHEMA(PnSceneBox, wall_fields), .one_line = true};

static const PnField area_fields[] = {BOX_FIELDS};
const PnSchema pn_scene_area_schema = {PN_SCHEMA(PnSceneBox, area_fields), .one_line = true};

static const PnField spawn_fields[] = {
    {PN_FIELD(PnSceneSpawn, name, "name", TEXT), .required = true},
    {PN_FIELD(PnSceneSpawn, character, "character", PATH)},
    {PN_FIELD(PnSceneSpawn, radius, "radius", NUMBER), .fallback = 2, .minimum = 0.01, .maximum = PN_MAX_RADIUS},
    {PN_FIELD(PnSceneSpawn, speed, "speed", NUMBER), .fallback = 200, .maximum = PN_MAX_RADIUS},
    {PN_FIELD(PnSceneSpawn, damage, "damage", NUMBER), .fallback = 10, .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnSceneSpawn, lifetime, "lifetime", NUMBER), .fallback = 2000, .minimum = 1,
     .maximum = PN_MAX_DURATION_MS},
    {PN_FIELD(PnSceneSpawn, colour, "colour", COLOUR), .fallback = PN_WHITE},
};
const PnSchema pn_scene_spawn_schema = {PN_SCHEMA(PnSceneSpawn, spawn_fields), .one_line = true};

static const PnField solid_fields[] = {
    {PN_FIELD(PnSolid, at, "at", VECTOR), .length = 2, .required = true},
    {PN_FIELD(PnSolid, size, "size", VECTOR), .length = 2, .required = true, .maximum = PN_MAX_DISTANCE},
    {PN_FIELD(PnSolid, one_way, "oneWay", BOOLEAN)},
};
const PnSchema pn_solid_schema = {PN_SCHEMA(PnSolid, solid_fields), .one_line = true};

static const PnField scene_fields[] = {
    {PN_FIELD(PnScene, actors, "actors", LIST), .schema = &pn_scene_actor_schema, .required = true,
     .maximum = PN_MAX_SCENE_ACTORS},
    {PN_FIELD(PnScene, walls, "walls", LIST), .schema = &pn_scene_wall_schema, .maximum = PN_MAX_WALLS},
    {PN_FIELD(PnScene, areas, "areas", LIST), .schema = &pn_scene_area_schema, .maximum = PN_MAX_AREAS},
    {PN_FIELD(PnScene, spawns, "spawns", LIST), .schema = &pn_scene_spawn_schema, .maximum = PN_MAX_SPAWNS},
    {PN_FIELD(PnScene, solids, "solids", LIST), .schema = &pn_solid_schema, .maximum = PN_MAX_SOLIDS, .since = 2},
    {PN_FIELD(PnScene, floor, "floor", NUMBER), .since = 2},
};
const PnSchema pn_scene_schema = {PN_SCHEMA(PnScene, scene_fields)};

/// Sets the error to "file: actors[index].key: cause".
static bool refuse(GError **error, const char *path, guint index, const char *key, const char *format, const char *id)
{
    g_autofree char *cause = g_strdup_printf(format, id);
    return pn_fail(error, "%s: actors[%u].%s: %s", path, index, key, cause);
}

static bool check_ids(const PnScene *scene, const char *path, GError **error)
{
    g_autoptr(GHashTable) index = pn_list_index(&scene->actors.any);
    PN_EACH(PnSceneActor, actor, scene->actors) {
        if (GPOINTER_TO_UINT(g_hash_table_lookup(index, actor->id)) != actor_index + 1)
            return refuse(error, path, actor_index, "id", _("Two actors have the id “%s”"), actor->id);
        const char *keys[] = {"target", "carries", "faces"}, *ids[] = {actor->target, actor->carries, actor->faces};
        for (guint i = 0; i < G_N_ELEMENTS(ids); i++)
            if (ids[i] && (ids[i] == actor->id || !g_hash_table_contains(index, ids[i])))
                return refuse(error, path, actor_index, keys[i], _("No other actor has the id “%s”"), ids[i]);
    }
    return true;
}

PnScene *pn_scene_parse(GBytes *text, const char *path, GError **error)
{
    g_autoptr(PnScene) scene = pn_node_parse(text, path, PN_SCENE_FORMAT, &pn_scene_schema, error);
    return scene && check_ids(scene, path, error) ? g_steal_pointer(&scene) : NULL;
}

PnScene *pn_scene_load(const char *path, GError **error)
{
    g_autoptr(GBytes) text = pn_file_read(path, PN_MAX_TEXT_BYTES, error);
    return text ? pn_scene_parse(text, path, error) : NULL;
}
