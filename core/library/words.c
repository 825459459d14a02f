#include "core/library/words.h"

#include <string.h>

#include "core/art/names.h"
#include "core/node/node.h"

GStrv pn_library_words(const char *name)
{
    g_autofree char *lower = g_utf8_strdown(name, -1);
    GStrv words = g_strsplit_set(lower, " _-/.,()[]", -1);
    guint count = 0;
    for (char **word = words; *word; word++) {
        if (**word)
            words[count++] = *word;
        else
            g_free(*word);
    }
    words[count] = NULL;
    return words;
}

bool pn_word_is_in(const char *word, const char *list)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    return *word && !strchr(word, ' ') && strstr(list, spaced);
}

bool pn_word_is_colour(const char *word)
{
    static const char colours[] =
        " amber ash auburn beige black blond blonde blue brass bronze brown brunette carrot ceramic charcoal chestnut "
        "coffee comet copper cream crimson cyan dark darkelf dove forest ginger gold golden gray green grey iron ivory "
        "lavender "
        "light lime magenta maroon navy olive orange pale peach pink platinum purple raven red redhead rose ruby sandy "
        "silver sky slate steel strawberry tan tanned taupe teal turquoise violet walnut white yellow ";
    g_autofree char *letters = g_strndup(word, strcspn(word, "0123456789"));
    for (gsize length = 3; length <= strlen(letters); length++) {
        g_autofree char *start = g_strndup(letters, length);
        if (pn_word_is_in(start, colours) && (!letters[length] || pn_word_is_in(letters + length, colours)))
            return true;
    }
    return false;
}

bool pn_name_is_colour(const char *name)
{
    g_auto(GStrv) words = pn_library_words(name);
    for (char **word = words; *word; word++)
        if (!pn_word_is_colour(*word))
            return false;
    return *words != NULL;
}

const char *pn_name_body(const char *name)
{
    // The more particular come first: "male/muscular_dark" is muscular.
    static const char *const types[][2] = {
        {"child", " child children kid kids "},
        {"teen", " teen "},
        {"pregnant", " pregnant "},
        {"muscular", " muscular "},
        {"female", " female fem woman women "},
        {"male", " male man men "},
        {"thin", " thin "},
        {"adult", " adult "},
    };
    g_auto(GStrv) words = pn_name_words(name);
    for (guint i = 0; i < G_N_ELEMENTS(types); i++)
        for (char **word = words; *word; word++)
            // Eyebrows may be thin too, but then say whom they are for as well.
            if (pn_word_is_in(*word, types[i][1]) &&
                !(g_str_equal(*word, "thin") && pn_name_has_word(name, " adult eyebrows ")))
                return pn_name(types[i][0]);
    return NULL;
}
