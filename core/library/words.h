// The words that libraries use in the names of their files and folders.
#pragma once

#include <glib.h>
#include <stdbool.h>

/// A name's pieces between punctuation, in lower case. Numbers stay with their words.
GStrv pn_library_words(const char *name);
/// Whether a word is in a list that has a space on both sides of each.
bool pn_word_is_in(const char *word, const char *list);
/// "red", "darkblue", "blonde2", "steel", "tanned".
bool pn_word_is_colour(const char *word);
/// Whether a name has words, and they are all colours.
bool pn_name_is_colour(const char *name);
/// The body type that a name tells, interned; or NULL.
const char *pn_name_body(const char *name);

#define PN_BEHIND_WORDS " bg behind background back rear "
#define PN_FRONT_WORDS " fg front foreground "
