// A character ready to play and draw, from a document or from an export.
#pragma once

#include <pantin/pantin.h>

#include "core/art/art-store.h"
#include "core/compile/compile.h"
#include "core/render/render.h"

/// Loads a project, and follows whatever has changed in its art files since it was saved.
PnDocument *pn_document_open(const char *path, PnArtStore *art, GError **error);

/// Reference-counted. Nothing in it changes; an edit makes a new one.
typedef struct {
    PantinCharacter *runtime;
    PnRenderer *renderer;       ///< draws its quads; pixels are read when first needed
    const PnDocument *document; ///< NULL for an export
    PnCompiled *compiled;       ///< NULL for an export
    PnArtStore *art;            ///< NULL for an export
    char *folder;               ///< of an export's pictures
} PnCharacter;

/// Compiles and loads a document, finished or not. Fails only past the limits of pn_check_size.
/// @param art NULL for a store of its own
PnCharacter *pn_character_new(const PnDocument *document, PnArtStore *art, GError **error);
/// Opens a .pantin project, refusing one with errors in its behaviour, or a .pchar export.
PnCharacter *pn_character_open(const char *path, GError **error);
/// Whether a path names a .pchar file.
bool pn_is_export_path(const char *path);
PnCharacter *pn_character_ref(const PnCharacter *character);
void pn_character_unref(const PnCharacter *character);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnCharacter, pn_character_unref)

/// A renderer for another thread. Like the next, it is for a character with a document.
PnRenderer *pn_character_renderer_new(const PnCharacter *character);
/// The same, from one character to the next, only for a page of the same pixels.
guint64 pn_character_page_id(const PnCharacter *character, guint page);

/// An actor as a game would start it; free it with g_free.
PantinActor *pn_actor_new(const PantinCharacter *character, PantinContext *context);
PantinActor *pn_character_actor(const PnCharacter *character);

/// What is worn: for each layer, a part (-1 for none), its palette (-1 for none) and a tint (0xRRGGBB).
typedef struct {
    int part[PN_MAX_LAYERS];
    guint32 tint[PN_MAX_LAYERS];
    int palette[PN_MAX_LAYERS];
} PnLook;

/// The look of an outfit; with no such outfit, every layer's first part.
void pn_character_look(const PnCharacter *character, int outfit, PnLook *look);
/// What an actor wears.
void pn_actor_look(const PnCharacter *character, const PantinActor *actor, PnLook *look);
/// Puts a look on an actor.
void pn_character_dress(const PnCharacter *character, PantinActor *actor, const PnLook *look);
/// The runtime's draw list for one pose of an actor at (0, 0, 0).
/// @param look NULL for the first outfit
/// @return the number of quads
guint pn_character_pose(const PnCharacter *character, guint action, guint frame, int facing, const PnLook *look,
                        PantinQuad quads[PN_MAX_LAYERS]);
/// That pose, flattened and cropped; the image's area is in picture space.
PnImage *pn_character_render(const PnCharacter *character, guint action, guint frame, int facing, const PnLook *look);
/// Flattens quads for a file. Where pn_character_render draws a placeholder for a missing picture, this fails, as it
/// does for want of memory.
PnImage *pn_character_flatten(const PnCharacter *character, const PantinQuad *quads, guint count, GError **error);

// The files of a runtime export, read back.
char *pn_exported_page_path(const PnCharacter *character, guint page);
/// A PnPageFunc for a PnCharacter that was opened from a .pchar. The page has straight alpha.
PnImage *pn_exported_page(guint page, void *character, GError **error);
/// Whether a .pchar opens, with its brain and every one of its pages.
bool pn_exported_check(const char *path, GError **error);

// The characters of a scene, each opened once.
typedef struct PnCharacterCache PnCharacterCache;

PnCharacterCache *pn_character_cache_new(void);
void pn_character_cache_free(PnCharacterCache *characters);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnCharacterCache, pn_character_cache_free)

/// The character at an interned path, which the cache keeps. A failure is kept too, and given again.
const PnCharacter *pn_character_cache_open(PnCharacterCache *characters, const char *path, GError **error);
/// Has a character stand for an interned path, whatever is on disk.
void pn_character_cache_set(PnCharacterCache *characters, const char *path, const PnCharacter *character);

// The files that a character is made from, which no command may write over.
/// A set of files, each known under any of its names.
typedef GHashTable PnInputs;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnInputs, g_hash_table_unref)

PnInputs *pn_inputs_new(void);
/// Adds a document's art and sounds. Reads the art that the store has not tried yet.
void pn_inputs_add_document(PnInputs *inputs, const PnDocument *document, PnArtStore *art);
void pn_inputs_add(PnInputs *inputs, const char *path);
/// False, with an error, if the path leads to one of them.
bool pn_inputs_spare(PnInputs *inputs, const char *path, GError **error);
