#include "core/footlock/gait.h"
#include "core/workspace/workspace.h"

static int errors_first(gconstpointer a, gconstpointer b)
{
    return (int)(*(const PnProblem *const *)b)->severity - (int)(*(const PnProblem *const *)a)->severity;
}

GPtrArray *pn_problems_collect(const PnDocument *document, PnArtStore *art)
{
    GPtrArray *problems = pn_problems_new();
    pn_check_errors(document, problems);
    pn_art_store_load(art, document, NULL);
    pn_art_store_check(art, document, problems);
    bool sound = pn_problems_allow(problems, "", NULL);
    pn_check_warnings(document, problems);
    // A character of its own, since a renderer serves one thread.
    g_autoptr(PnCharacter) character = sound ? pn_character_new(document, art, NULL) : NULL;
    if (character)
        pn_footlock_check(character, problems);
    g_ptr_array_sort(problems, errors_first);
    return problems;
}
