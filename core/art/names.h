// What the names that artists give their files, tags and layers say: words, numbers, motions and facings.
#pragma once

#include <glib.h>
#include <stdbool.h>

/// Any bytes as a name: valid UTF-8, with no control characters or outer spaces, and not too long. Interned.
const char *pn_clean_name(const char *text, const char *if_empty);
/// A file's name without its folder and extension, as a clean name.
const char *pn_file_stem(const char *path);
/// The name itself for the first of that name, then "name 2", "name 3" and so on. Interned.
const char *pn_numbered_name(const char *name, guint number);
/// Whether a file's name ends in that (lower-case) extension, in any letter case.
bool pn_file_has_extension(const char *path, const char *extension);
/// A form that is the same for names that differ only in letter case or in how their accents are spelt.
char *pn_name_fold(const char *name);
/// Natural order: "walk2" comes before "walk10".
int pn_name_compare(const char *a, const char *b);
/// The same for sorting an array of names, or of structs that start with one.
int pn_name_order(const void *a, const void *b);

/// A name without its final number and the punctuation around that: "walk" for "walk_03" or "walk (3)". Interned;
/// empty for a name that is only a number.
const char *pn_name_stem(const char *name);
/// The same where the number may also come first or in the middle, as in "3_walk" and "walk_3@2x".
const char *pn_frame_stem(const char *name);
/// A name without the sizes, counts and versions that programs add: "(16x16)", "_strip4", "@2x". Interned.
const char *pn_name_without_size(const char *name);
/// The same, and without words such as "sheet". Motions that are run together with other words are set apart.
const char *pn_name_plain(const char *name);
/// The name of a folder and then of a file in it, without the folder's words that the file says again. Interned.
const char *pn_name_without_echoes(const char *name);
/// Drops the words that these interned names start or end with, up to a motion. That may leave some of them empty.
void pn_names_drop_shared(const char **names, guint count);

/// Whether a name has a word of a list, in any letter case. The list has a space on both sides of each.
bool pn_name_has_word(const char *name, const char *list);
/// A name without its first or last words; empty if it has no more than those. Both parts are interned.
const char *pn_name_split(const char *name, guint count, bool last, const char **taken);
/// The words of a name in lower case, parted at punctuation, at numbers and at the humps of camelCase.
GStrv pn_name_words(const char *name);

/// From the motion that says least about an action to the one that says most: "run_attack" is an attack.
typedef enum {
    PN_ROLE_UNKNOWN,
    PN_ROLE_CYCLE, ///< climbing, swimming, falling
    PN_ROLE_IDLE,
    PN_ROLE_WALK,
    PN_ROLE_RUN,
    PN_ROLE_ONCE,  ///< attacks, jumps, being hit
    PN_ROLE_FINAL, ///< dying
} PnRole;
PnRole pn_name_role(const char *name);
/// Whether a reader loops a clip of that name. It knows fewer words than pn_name_role, and never changes.
bool pn_name_loops(const char *name);
/// Only the words of a name that tell motions apart: "walk left" for "hair_walk_left". NULL if it names no motion.
const char *pn_name_motion(const char *name);

/// The angle of a word such as "ne", "Left" or "up-right"; NAN for any other text.
double pn_direction_angle(const char *text);
/// The angle that some words of a name give, the last or first for choice; or NAN.
/// @param rest takes the name without them, interned
double pn_name_facing(const char *name, const char **rest);
/// Finds the facings in a file's names, which may also be degrees or numbers ("run-0" to "run-7"), clockwise from east.
/// A name counts only if others bear it out, so "fallDown" alone is no facing.
/// @param angles takes an angle, or NAN, for each name
/// @param actions takes each name without its facing
/// @return how many had a facing
guint pn_names_find_facings(const char *const *names, guint count, double *angles, const char **actions);
