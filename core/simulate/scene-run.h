// A scene running in a world, with its floor and solids.
#pragma once

#include <pantin/world.h>

#include "core/character/character.h"
#include "core/document/scene.h"

/// Every scene is stepped by this, so that it runs the same however it is watched.
#define PN_SCENE_STEP ((PantinTicks)10 * PANTIN_TICKS_PER_MS)

typedef struct {
    const PnScene *scene;
    PantinWorld *world;
    PantinId *actors;       ///< by the scene's index
    GHashTable *characters; ///< from the runtime's character to its PnCharacter
    GPtrArray *paths;       ///< the points that directives follow
    guint threads;
    int player;     ///< an index, or -1
    GArray *solids; ///< of PantinSolid
    GArray *gazes;  ///< of the actors that are kept facing something
    /// The first thing that could not be as the scene says, as "place: cause"; or NULL. The run does without it: an
    /// actor whose character cannot be opened is a plain disc.
    GError *fault;
} PnSceneRun;

/// Fails only for lack of memory.
/// @param threads 0 for one to each processor
PnSceneRun *pn_scene_run_new(const PnScene *scene, PnCharacterCache *characters, guint threads, GError **error);
void pn_scene_run_free(PnSceneRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnSceneRun, pn_scene_run_free)

/// One step of the world, after which actors turn to what they face.
/// @return PantinOverflow bits
guint32 pn_scene_run_step(PnSceneRun *run);
void pn_scene_run_add_solid(PnSceneRun *run, PantinSolid solid);
/// Keeps the actor of that index facing an x, in place of what the scene has it face. NAN stops it.
void pn_scene_run_face(PnSceneRun *run, guint index, double x);

void pn_scene_run_drop_reports(PnSceneRun *run);
/// Lets the actors of one character carry on as another. Drops the waiting reports.
bool pn_scene_run_rebind(PnSceneRun *run, const PnCharacter *old, const PnCharacter *character);

/// What an object stands for in the scene: a PnSceneActor, a wall's PnSceneBox or a PnSceneSpawn, which is
/// blank for an effect.
const PnNode *pn_scene_run_node(const PantinObjectInfo *object);
/// The scene's actor with that id in the world, or NULL.
const PnSceneActor *pn_scene_run_actor(const PnSceneRun *run, PantinId id);
/// Has the actor of that index carry an object, on its anchor.
bool pn_scene_run_pick_up(PnSceneRun *run, guint carrier, PantinId load);
