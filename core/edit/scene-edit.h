// Edits to a scene. Each takes an editable scene; those that add give NULL or 0 past the scene's limits.
#pragma once

#include "core/document/model.h"
#include "core/document/scene.h"

/// An actor, a wall, an area, a solid or a spawn; NULL if there is none with that id.
const PnNode *pn_scene_find(const PnScene *scene, PnId id);
/// The actor, wall, area or solid after another, going round; 0 gives the first.
PnId pn_scene_next(const PnScene *scene, PnId after);
/// What pn_scene_find gives, made editable.
void *pn_scene_edit(PnScene *draft, PnId id);
/// Actors that name a deleted actor forget it.
void pn_scene_delete(PnScene *draft, PnId id);

/// Adds a copy of `model`, whose id is made unique.
PnSceneActor *pn_scene_add_actor(PnScene *draft, const PnSceneActor *model);
/// Scatters up to `count` copies of `model` over a rectangle, each a random NPC, clear of everything solid.
/// @param walking whether each goes to the opposite side and back, for ever
/// @return how many there was room for
guint pn_scene_add_crowd(PnScene *draft, const PnSceneActor *model, const PnSceneBox *area, guint count, bool walking);
/// @param schema the wall's or the area's
PnSceneBox *pn_scene_add_box(PnScene *draft, const PnSchema *schema);
PnSceneSpawn *pn_scene_add_spawn(PnScene *draft, const char *name);
/// A name that the character's events spawn and the scene does not define, or NULL.
const char *pn_scene_missing_spawn(const PnScene *scene, const PnDocument *character);

/// Changes an actor's id, and every use of it. Refuses one that is empty or taken.
bool pn_scene_rename(PnScene *draft, PnId actor, const char *id, GError **error);
/// Makes one actor the player; or, with 0, nobody.
void pn_scene_set_player(PnScene *draft, PnId actor);
/// The index of the player, or -1.
int pn_scene_player(const PnScene *scene);
/// Points every actor and spawn of one character file at another. Both paths are interned.
void pn_scene_replace_character(PnScene *draft, const char *from, const char *to);
