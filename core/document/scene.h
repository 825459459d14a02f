// Actors and walls placed in a world: what a .pantin-scene file holds. data/docs/scenes.md gives the JSON.
#pragma once

#include "core/document/brain.h"

#define PN_SCENE_FORMAT "pantin-scene"
#define PN_SCENE_SUFFIX ".pantin-scene"

enum { PN_EVERY_REALM = -1 };

typedef struct {
    PnNode node;
    const char *id;
    const char *character; ///< a project or an export; NULL for a prop, which is a plain disc
    double at[2];
    double radius;
    double goal[2];   ///< "goto"; NAN for none
    PnWaypoints path; ///< walked before the goal
    bool loop;        ///< walks the path for ever
    int realm, region, team;
    const char *target;  ///< the id of the actor that its brain targets; NULL for the nearest of another team
    const char *carries; ///< the id of an actor
    const char *anchor;  ///< on which it carries things; NULL means "hand"
    double direction;    ///< NAN for facing 0
    double health;       ///< NAN for the character's
    double respawn;      ///< ms after dying; NAN for never
    const char *outfit;
    int seed; ///< above 0: a random NPC
    PnColour colour;
    bool player; ///< controlled by the keyboard on the editor's stage
    bool brain, solid, attackable, portable;
    double z;          ///< the height that it starts at
    const char *faces; ///< the id of an actor that it keeps facing
} PnSceneActor;

/// A wall, or an active area. `at` is the top left corner.
typedef struct {
    PnNode node;
    double at[2], size[2];
    int realm; ///< only in a wall
    int region;
} PnSceneBox;

/// A ledge, wall, ceiling or one-way platform, seen from the side. It reaches all the way along y.
typedef struct {
    PnNode node;
    double at[2];   ///< the x of its left side, and the z of its top
    double size[2]; ///< rightward and downward from there
    bool one_way;   ///< only its top stops anything, and only from above
} PnSolid;

/// What a frame event's `spawn` makes.
typedef struct {
    PnNode node;
    const char *name;
    const char *character;
    double radius, speed, damage, lifetime;
    PnColour colour;
} PnSceneSpawn;

typedef struct {
    PnNode node;
    PN_LIST(PnSceneActor) actors;
    PN_LIST(PnSceneBox) walls;
    PN_LIST(PnSceneBox) areas; ///< where actors watch for neighbours; none means everywhere
    PN_LIST(PnSceneSpawn) spawns;
    PN_LIST(PnSolid) solids;
    double floor; ///< its z
} PnScene;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnScene, pn_node_unref)

extern const PnSchema pn_scene_actor_schema, pn_scene_wall_schema, pn_scene_area_schema, pn_scene_spawn_schema,
    pn_solid_schema, pn_scene_schema;

/// Refuses wrong types, values out of range, and ids that are used twice or point at nothing.
/// @param path names the text in errors; relative paths start from its folder
PnScene *pn_scene_parse(GBytes *text, const char *path, GError **error);
PnScene *pn_scene_load(const char *path, GError **error);
