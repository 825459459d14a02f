#include "core/art/guess/depth.h"

#include <string.h>

#include "core/art/names.h"

enum { SHADOW, BEHIND, BODY, HEAD, LEAST_ENDING = 4 };

/// From the back. Each word has a space on both sides.
static const char *const depths[] = {
    [SHADOW] = " shadow ",
    [BEHIND] = " behind background bg quiver tail wing ",
    [BODY] = " body bodies base skin naked nude ",
    [HEAD] = " head ",
    " face eye eyebrow brow ear nose mouth makeup ",
    " underwear sock ",
    " leg pants trousers shorts skirt greaves ",
    " feet foot shoe boot sandal ",
    " torso shirt chest clothes clothing outfit dress robe tunic ",
    " armor armour jacket coat vest apron ",
    " belt ",
    " arm shoulder bracer wrist ",
    " hand glove gauntlet ",
    " cape cloak backpack ",
    " neck necklace scarf ",
    " beard moustache mustache facial ",
    " hair hairstyle ponytail bangs ",
    " glasses mask earring accessory accessories ",
    " hat helmet helm hood cap crown headwear ",
    " weapon tool sword longsword dagger axe spear staff wand bow gun mace ",
    " shield ",
    " effect fx vfx foreground ",
};

static int find_word(const char *word)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    g_autofree char *singular = g_strdup_printf(" %.*s ", (int)strlen(word) - g_str_has_suffix(word, "s"), word);
    for (guint depth = 0; depth < G_N_ELEMENTS(depths); depth++)
        if (strstr(depths[depth], spaced) || strstr(depths[depth], singular))
            return (int)depth;
    return -1;
}

/// Words run together, as in "curlyhair", are known by their ends.
static int word_depth(const char *word)
{
    int depth = find_word(word);
    for (const char *ending = word + MIN(strlen(word), 3); depth < 0 && strlen(ending) >= LEAST_ENDING; ending++)
        depth = find_word(ending);
    return depth;
}

int pn_layer_depth(const char *text)
{
    g_auto(GStrv) words = pn_name_words(text);
    int depth = -1;
    for (char **word = words; *word; word++) {
        // The first word decides, as in legs/armour, unless it only says where something is worn, as in head/helmet.
        int own = word_depth(*word);
        if (own == BEHIND || (own >= 0 && (depth < 0 || depth == BODY || (depth == HEAD && own != BODY))))
            depth = own;
    }
    return depth;
}

int pn_layer_compare(const char *a, const char *b)
{
    int left = pn_layer_depth(a), right = pn_layer_depth(b);
    return (left < 0 ? HEAD : left) - (right < 0 ? HEAD : right);
}
