// An open scene: its history, its selection and its run. No GTK. Actors of the workspace's character follow its edits.
// Undo, the path and the signals are a PnEditor's.
#pragma once

#include "core/edit/level.h"
#include "core/edit/scene-edit.h"
#include "core/simulate/scene-run.h"
#include "core/workspace/files/recovery.h"

#define PN_TYPE_SCENE_EDITOR (pn_scene_editor_get_type())
G_DECLARE_FINAL_TYPE(PnSceneEditor, pn_scene_editor, PN, SCENE_EDITOR, PnEditor)

/// Starts with an empty scene.
PnSceneEditor *pn_scene_editor_new(PnWorkspace *workspace);
PnWorkspace *pn_scene_editor_workspace(PnSceneEditor *self);

/// As pn_editor_open.
void pn_scene_editor_open(PnSceneEditor *self, const PnScene *scene, const char *path, bool modified);

/// Valid until the next change.
const PnScene *pn_scene_editor_scene(PnSceneEditor *self);
/// These work as the workspace's do.
PnScene *pn_scene_editor_draft(PnSceneEditor *self);
void pn_scene_editor_commit(PnSceneEditor *self, PnScene *draft, const char *label, const void *gesture, PnId selected);

/// NULL for nothing.
const PnNode *pn_scene_editor_selected(PnSceneEditor *self);
/// NULL unless the selected thing is an actor.
const PnSceneActor *pn_scene_editor_selected_actor(PnSceneEditor *self);
void pn_scene_editor_select(PnSceneEditor *self, PnId id);
/// The region on show. Selecting something shows its own.
int pn_scene_editor_region(PnSceneEditor *self);
void pn_scene_editor_show_region(PnSceneEditor *self, int region);

/// The path by which an actor names the workspace's character, even while that has no file. Interned.
const char *pn_scene_editor_open_character(PnSceneEditor *self);
/// The character that a path stands for now; NULL for none, or for one that cannot be opened.
const PnCharacter *pn_scene_editor_character(PnSceneEditor *self, const char *path);
/// A new actor to place: of the workspace's character if that has actions, else like the last in the scene.
PnSceneActor *pn_scene_editor_model(PnSceneEditor *self);
/// That of the first actor's character.
PantinPerspective pn_scene_editor_perspective(PnSceneEditor *self);

/// Brought up to date with the scene and the workspace; valid until the next call. NULL only for lack of memory.
PnSceneRun *pn_scene_editor_run(PnSceneEditor *self);
void pn_scene_editor_restart(PnSceneEditor *self);
bool pn_scene_editor_is_playing(PnSceneEditor *self);
void pn_scene_editor_set_playing(PnSceneEditor *self, bool playing);
/// Lets real time pass, if it is playing. A scene too heavy to keep up runs slowly.
void pn_scene_editor_elapse(PnSceneEditor *self, double seconds);
/// Where the arrow keys point, on the screen, for the player.
void pn_scene_editor_push(PnSceneEditor *self, int x, int y);

/// @param path NULL for an empty scene
/// @param as_copy leaves it with no file of its own
bool pn_scene_file_open(PnEditedFile *file, const char *path, bool as_copy, GError **error);
/// Carries on with a scene that a crash left behind, as unsaved changes to its file: one of the open file, or any if
/// the stage is empty.
/// @return false if there is none
bool pn_scene_file_recover(PnEditedFile *file, PnAutosave *autosave);

/// Notes that a scene goes with a project, in $XDG_STATE_HOME/pantin/scenes.
void pn_scene_remember(const char *project, const char *scene);
/// The scene that was noted, or else the one beside the project with its name; NULL if that file is not there.
/// Interned.
const char *pn_scene_of_project(const char *project);

// The scene stage's commands, each one undo step. Points are on the ground, in the region on show.
/// These select what they place.
void pn_scene_place_actor(PnSceneEditor *editor, const double at[2]);
void pn_scene_place_prop(PnSceneEditor *editor, const double at[2]);
/// @param schema the wall's or the area's
/// @param to the opposite corner, or NULL for a square of the usual size round `from`
void pn_scene_place_box(PnSceneEditor *editor, const PnSchema *schema, const double from[2], const double *to);
/// Tells the artist if there is no room for so many.
/// @param to the opposite corner, or NULL for a square with room enough
void pn_scene_place_crowd(PnSceneEditor *editor, guint count, const double from[2], const double *to);

/// @param kind as for pn_level_add
/// @param x about where; it is measured from the floor
void pn_scene_place_solid(PnSceneEditor *editor, const char *kind, double x);
/// Makes the selected solid what `from` becomes in a drag.
void pn_scene_drag_solid(PnSceneEditor *editor, const PnSolid *from, PnGrip grip, const double by[2],
                         const void *gesture);
/// Moves the selected actor of a side view along x and z; it does not go below the floor.
void pn_scene_lift_selected(PnSceneEditor *editor, const double to[2], const void *gesture);

/// Sends the selected actor to a point.
/// @param onward keeps its goal so far, as a point on the way
void pn_scene_place_goal(PnSceneEditor *editor, const double at[2], bool onward);
/// Moves the selected actor, or a box's corner, to the nearest whole pixel.
void pn_scene_move_selected(PnSceneEditor *editor, const double to[2], const void *gesture);
void pn_scene_delete_selected(PnSceneEditor *editor);
/// Gives the selected actor another character, in its usual outfit.
void pn_scene_swap_character(PnSceneEditor *editor, const char *path);
/// Adds a projectile, named for one that the workspace's character spawns if the scene lacks any.
void pn_scene_define_spawn(PnSceneEditor *editor);

// A running scene as the stage shows it, one region at a time. Points of the plane are the ground's, projected.
/// How far from its feet an actor's art is looked for.
enum { PN_ART_REACH = 256 };

/// An actor, a prop or a projectile.
typedef struct {
    PantinId id;
    PantinObjectInfo info;
    const PnNode *node;
    const PnCharacter *character; ///< or NULL
    double x, y;                  ///< of its feet, in the plane
} PnFigure;

/// How far down the plane one pixel of the ground's y goes.
double pn_scene_depth(PnSceneEditor *editor);
/// Whether it is a side view with solids, or of a character with a body. Its actors then stand on a line.
bool pn_scene_has_level(PnSceneEditor *editor);
/// Of PnFigure, back to front. What is carried comes just after its carrier.
GArray *pn_scene_figures(PnSceneEditor *editor, const PnSceneRun *run);
/// An actor's quads, in its own character's projection; `shift` takes them down to the plane's.
guint pn_figure_quads(const PnFigure *figure, PantinQuad quads[PN_MAX_LAYERS], double *shift);

/// The front actor at a point of the plane, else a wall, else an active area's edge; or NULL.
/// @param at where on the ground it is now: an actor's position (in a level, x and minus z), or a box's corner
const PnNode *pn_scene_pick(PnSceneEditor *editor, double x, double y, double slack, double at[2]);
/// The part of the plane that holds the actors' starts and goals and the walls, with room round them.
PnRect pn_scene_bounds(PnSceneEditor *editor);

/// The character whose brain is worth watching: the selected actor's if it runs one, else the workspace's if some actor
/// runs that, else NULL.
/// @param state the index of the state that the actor is in, or -1
const PnCharacter *pn_scene_watched_brain(PnSceneEditor *editor, int *state);
