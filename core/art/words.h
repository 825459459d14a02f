// The words of a name, for the files that read names.
#pragma once

#include "core/art/names.h"

typedef struct {
    const char *start, *end;
} PnWord;

/// Whether a byte parts words: any ASCII that is not a letter or a digit.
bool pn_is_gap(char c);
/// Of PnWord. Splits at punctuation, at numbers and at the humps of camelCase.
GArray *pn_split_words(const char *name);
/// Whether a word is, in any letter case, one of those in a list, where each has a space on both sides.
bool pn_word_is_among(PnWord word, const char *list);
PnRole pn_word_role(PnWord word);
/// The angle of some words, punctuation aside; or NAN.
double pn_word_angle(PnWord words);
/// A name without a part of it, and without the punctuation that set that part off. Interned.
const char *pn_name_without(const char *name, PnWord part);
