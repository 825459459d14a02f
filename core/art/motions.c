// The motions that names tell of.
#include <math.h>

#include "core/art/words.h"
#include "core/node/node.h"

/// Readers loop a clip unless it has one of these words, so a new word here would change projects that exist.
static const char ONCE_WORDS[] = " attack attacking atk slash thrust swing shoot cast spellcast punch jab kick melee "
                                 "stab throw hit hurt damage block jump jumping land dash roll dodge spawn pickup ";
static const char FINAL_WORDS[] = " die dies dying dead death critdie ko ";

PnRole pn_word_role(PnWord word)
{
    static const char *const words[] = {
        [PN_ROLE_CYCLE] =
            " climb climbing swim swimming fall falling fly flying flight crouch crouching duck crawl sit "
            "sitting sleep sleeping hang hold push pull slide sliding wallslide glide talk dance loop ",
        [PN_ROLE_IDLE] = " idle idling stance stand standing rest breathe ",
        [PN_ROLE_WALK] = " walk walking walkcycle move moving ",
        [PN_ROLE_RUN] = " run running runcycle sprint jog ",
        [PN_ROLE_ONCE] = " attacks shot shooting slashing kicking throwing casting strike smash bite combo spell skill "
                         "missile reload recharge hurting damaged gethit takehit flinch knockback landing doublejump "
                         "rolling evade evasion parry appear appearing disappear ",
        [PN_ROLE_FINAL] = " died defeat defeated faint ",
    };
    if (pn_word_is_among(word, FINAL_WORDS))
        return PN_ROLE_FINAL;
    PnRole role = PN_ROLE_FINAL;
    while (role != PN_ROLE_UNKNOWN && !pn_word_is_among(word, words[role]))
        role--;
    return !role && pn_word_is_among(word, ONCE_WORDS) ? PN_ROLE_ONCE : role;
}

PnRole pn_name_role(const char *name)
{
    g_autoptr(GArray) words = pn_split_words(name);
    PnRole role = PN_ROLE_UNKNOWN;
    for (guint i = 0; i < words->len; i++) {
        PnRole found = pn_word_role(g_array_index(words, PnWord, i));
        role = MAX(role, found);
    }
    return role;
}

bool pn_name_loops(const char *name)
{
    return !pn_name_has_word(name, ONCE_WORDS) && !pn_name_has_word(name, FINAL_WORDS);
}

const char *pn_name_motion(const char *name)
{
    g_autoptr(GArray) words = pn_split_words(pn_name_without_size(name));
    g_autoptr(GString) motion = g_string_new(NULL);
    for (guint i = 0; i < words->len; i++) {
        PnWord word = g_array_index(words, PnWord, i);
        bool qualifies = motion->len && g_ascii_isdigit(*word.start);
        if (pn_word_role(word) || qualifies || !isnan(pn_word_angle(word)))
            g_string_append_printf(motion, "%s%.*s", motion->len ? " " : "", (int)(word.end - word.start), word.start);
    }
    return pn_name_role(name) ? pn_name(g_string_ascii_down(motion)->str) : NULL;
}
