#include "core/tracking/body-names.h"

#include <string.h>

#include "core/art/names.h"

static const char *const piece_words[PN_PIECE_COUNT] = {
    [PN_PIECE_SCENERY] = " shadow background backdrop bg sketch guide reference floor ground ",
    [PN_PIECE_HIPS] = " hip pelvis waist ",
    [PN_PIECE_TORSO] = " torso body chest trunk belly abdomen spine upperbody ",
    [PN_PIECE_NECK] = " neck ",
    [PN_PIECE_HEAD] = " head skull ",
    [PN_PIECE_FACE] = " face hair hat cap helmet helm hood eye eyebrow brow mouth nose ear beard jaw chin horn goggle ",
    [PN_PIECE_TAIL] = " tail ",
    [PN_PIECE_BACK] = " cape cloak wing backpack quiver ",
    [PN_PIECE_ARM] = " arm upperarm uparm bicep shoulder ",
    [PN_PIECE_FOREARM] = " forearm lowerarm loarm elbow bracer ",
    [PN_PIECE_HAND] = " hand fist glove palm wrist ",
    [PN_PIECE_LEG] = " leg thigh upperleg upleg ",
    [PN_PIECE_SHIN] = " shin calf lowerleg loleg knee ",
    [PN_PIECE_FOOT] = " foot feet boot shoe ankle ",
    [PN_PIECE_HELD] = " weapon sword shield axe gun bow staff spear dagger knife hammer wand torch ",
};
static const char *const side_words[] = {" left l ", " right r ", " front near fore ", " back far rear hind "};

/// A plural counts too.
static bool lists(const char *words, const char *word)
{
    g_autofree char *whole = g_strdup_printf(" %s ", word);
    g_autofree char *single = g_strdup_printf(" %.*s ", (int)strlen(word) - g_str_has_suffix(word, "s"), word);
    return words && (strstr(words, whole) || strstr(words, single));
}

/// Reads a word, which may start or end with its side: "leftarm", "legl".
static PnBodyName read_word(const char *word)
{
    PnBodyName found = {0};
    for (guint side = 0; side < G_N_ELEMENTS(side_words); side++)
        found.sides |= (unsigned)lists(side_words[side], word) << side;
    for (PnPiece piece = 0; piece < PN_PIECE_COUNT; piece++)
        found.piece = lists(piece_words[piece], word) ? piece : found.piece;
    return found;
}

static PnBodyName read_joined(const char *word)
{
    PnBodyName found = read_word(word);
    for (gsize cut = 1; !found.piece && !found.sides && cut < MIN(strlen(word), 16); cut++) {
        g_autofree char *start = g_strndup(word, cut);
        PnBodyName a = read_word(start), b = read_word(word + cut);
        bool is_limb = MAX(a.piece, b.piece) >= PN_PIECE_ARM;
        if (is_limb && (a.piece ? b.sides : a.sides))
            found = (PnBodyName){MAX(a.piece, b.piece), a.sides | b.sides};
    }
    return found;
}

/// @param innermost takes the first piece that is named, and not the outermost on the body
static PnBodyName read_name(const char *name, bool innermost, bool *upper, bool *lower)
{
    PnBodyName found = {0};
    g_auto(GStrv) words = pn_name_words(name ? name : "");
    for (char **word = words; *word; word++) {
        g_strchomp(g_strdelimit(*word, "0123456789", ' '));
        PnBodyName one = read_joined(*word);
        found.sides |= one.sides;
        if (one.piece && (!found.piece || (!innermost && one.piece > found.piece)))
            found.piece = one.piece;
        *upper |= lists(" upper up top ", *word);
        *lower |= lists(" lower low bottom down fore ", *word);
    }
    return found;
}

PnBodyName pn_body_name(const char *name, const char *groups)
{
    bool upper = false, lower = false, unused = false;
    PnBodyName own = read_name(name, false, &upper, &lower), group = read_name(groups, true, &unused, &unused);
    own.sides |= group.sides;
    if (!own.piece && (upper || lower) && (group.piece == PN_PIECE_ARM || group.piece == PN_PIECE_LEG))
        own.piece = group.piece;
    if (lower && (own.piece == PN_PIECE_ARM || own.piece == PN_PIECE_LEG))
        own.piece++;
    else if (lower && own.piece == PN_PIECE_TORSO)
        own.piece = PN_PIECE_HIPS;
    return own;
}
