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
} PnInput;

/// Of PnInput: the bound inputs, then those that branches listen for, then the other actions.
/// In a project with no branches yet, all of them count as useful.
GArray *pn_document_inputs(const PnDocument *document);
/// Gives an input a key, taking that key from any other. NULL unbinds it.
void pn_document_bind(PnDocument *draft, const char *input, const char *key);

/// The kinds of collision, interned and each once: "hit", "ground", "wall", then the others that the project names.
GPtrArray *pn_document_collision_kinds(const PnDocument *document);
