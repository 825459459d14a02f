// What a player can ask of a character, and the keys that ask it in the play-test.
#pragma once

#include "core/document/model.h"

/// The name of the action that steering walks with: the project's choice, else "walk", else "run", else NULL.
const char *pn_document_travel(const PnDocument *document);

/// Texts are interned.
typedef struct {
    const char *name;
    const char *key; ///< the name of a key, such as "space"; NULL when none is left
    bool bound;      ///< the key is the project's; otherwise it is a digit chosen automatically
    bool useful;     ///< it is bound, or some branch could take it
    int button;      ///< of a gamepad, an index into pn_button_words: the project's, or one that is free; or -1
    bool lifted;     ///< some branch waits for it to be let go
} PnInput;

/// How a project spells a gamepad's buttons: "a", "b", "x", "y", "lb"..., named as on an Xbox pad, and in the order of
/// the web's standard gamepad.
enum { PN_BUTTON_COUNT = 12 };
extern const char *const pn_button_words[PN_BUTTON_COUNT];

/// Of PnInput: those that branches and commands listen for, then the other actions, then any other that is bound.
/// Binding one does not move it. A second key of an input has an entry of its own, at the end.
/// In a project with no branches yet, all of them count as useful.
GArray *pn_document_inputs(const PnDocument *document);
/// Gives an input a key, taking that key from any other. NULL unbinds it.
void pn_document_bind(PnDocument *draft, const char *input, const char *key);
/// The same for a gamepad's button; -1 unbinds it.
void pn_document_bind_button(PnDocument *draft, const char *input, int button);

/// The kinds of collision, interned and each once: "hit", "ground", "wall", then the others that the project names.
GPtrArray *pn_document_collision_kinds(const PnDocument *document);
