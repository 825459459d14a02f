// What the folders of the LPC collection say about a sheet, in the generator's earlier layout and in today's.
#include <string.h>

#include "core/art/formats/lpc.h"
#include "core/art/names.h"
#include "core/node/node.h"

/// Folders further up than this are not the collection's.
enum { MOST_STEPS = 8 };

/// A path's folders and its file's stem.
static char **split_path(const char *path)
{
    char **steps = g_strsplit(path, "/", -1);
    char *dot = *steps ? strrchr(steps[g_strv_length(steps) - 1], '.') : NULL;
    if (dot)
        *dot = '\0';
    return steps;
}

static bool is_listed(const char *list, const char *word)
{
    g_autofree char *lower = g_ascii_strdown(word, -1);
    g_autofree char *spaced = g_strconcat(" ", lower, " ", NULL);
    return !strchr(word, ' ') && *word && strstr(list, spaced);
}

/// The action that the whole of a file's or folder's name stands for, or NULL.
static const char *animation_named(const char *step)
{
    static const char *const names[][2] = {
        {"spellcast", " spellcast "},
        {"thrust", " thrust attack_thrust thrust_oversize thrust_128 "},
        {"walk", " walk walkcycle walk_128 "},
        {"slash", " slash attack_slash slash_oversize slash_128 "},
        {"shoot", " shoot "},
        {"hurt", " hurt "},
        {"climb", " climb "},
        {"breathe", " idle "},
        {"jump", " jump "},
        {"sit", " sit "},
        {"emote", " emote emotes "},
        {"run", " run "},
        {"combat_idle", " combat combat_idle "},
        {"backslash", " backslash 1h_backslash attack_backslash backslash_128 "},
        {"halfslash", " halfslash 1h_halfslash attack_halfslash halfslash_128 "},
    };
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        if (is_listed(names[i][1], step))
            return pn_name(names[i][0]);
    return NULL;
}

/// The index of the step that names an animation, or -1. A colour and a half may follow it: "slash/behind/gold.png".
static int animation_step(char **steps)
{
    int count = (int)g_strv_length(steps);
    for (int i = count - 1; i >= MAX(count - 3, 0); i--)
        if (animation_named(steps[i]))
            return i;
    return -1;
}

const char *pn_lpc_animation(const char *path)
{
    g_auto(GStrv) steps = split_path(path);
    int step = animation_step(steps);
    return step < 0 ? NULL : animation_named(steps[step]);
}

bool pn_lpc_is_among_its_kind(const char *path)
{
    static const char *const telling[] = {"spellcast", "thrust", "halfslash", "combat_idle"};
    g_auto(GStrv) steps = split_path(path);
    int step = animation_step(steps);
    if (step < 0)
        return false;
    // Other packs have body/run.png too, but keep no folder of colours for each animation.
    bool is_folder = steps[step + 1] != NULL;
    if (pn_lpc_depth(path) >= 0 && (is_folder || is_listed(" slash shoot hurt ", steps[step])))
        return true;
    for (guint i = 0; i < G_N_ELEMENTS(telling); i++) {
        g_free(steps[step]);
        steps[step] = g_strdup(telling[i]);
        g_autofree char *stem = g_strjoinv("/", steps);
        g_autofree char *sibling = g_strconcat(stem, ".png", NULL);
        if (g_file_test(sibling, G_FILE_TEST_EXISTS))
            return true;
    }
    return false;
}

const char *pn_lpc_item(const char *path)
{
    g_auto(GStrv) steps = split_path(path);
    int animation = animation_step(steps);
    g_autoptr(GString) item = g_string_new(*path == '/' ? "/" : "");
    for (int i = 0; steps[i]; i++) {
        char *ending = steps[i + 1] ? NULL : MAX(strrchr(steps[i], '-'), strrchr(steps[i], '_'));
        if (ending && is_listed(" universal attack ", ending + 1))
            *ending = '\0';
        if (g_str_equal(steps[i], "universal_behind"))
            memmove(steps[i], "behind", sizeof "behind");
        if (i != animation && *steps[i] && !is_listed(" universal ", steps[i]))
            g_string_append_printf(item, "%s%s", item->len && item->str[item->len - 1] != '/' ? "/" : "", steps[i]);
    }
    return pn_name(item->str);
}

typedef struct {
    const char *folders; ///< between spaces
    const char *within;  ///< the slots that it is a part of, between spaces; NULL for one at the top
    const char *name;    ///< NULL for the folder's own
} Slot;

/// From the back, in the order of the generator's z-positions.
static const Slot slots[] = {
    {" shadow "},
    {" behind_body "},
    {" body "},
    {" wound ", " body "},
    {" prosthesis ", " body "},
    {" legs "},
    {" feet "},
    {" dress "},
    {" torso "},
    {" aprons apron ", " torso ", "apron"},
    {" jacket tabard ", " torso ", "jacket"},
    {" arms "},
    {" shoulders "},
    {" bauldron "},
    {" belt "},
    {" waist ", " torso ", "belt"},
    {" hands "},
    {" gloves hands ", " arms ", "hands"},
    {" bracers wrists ", " arms hands ", "wrists"},
    {" back "},
    {" back ", " torso "},
    {" tail ", " body "},
    {" cape "},
    {" cape ", " back behind_body "},
    {" wings ", " body back "},
    {" neck accessories "},
    {" neck ", " accessories "},
    {" head "},
    {" head ", " body ", "face"},
    {" faces wrinkles ", " head ", "face"},
    {" eyes "},
    {" eyes ", " body head "},
    {" nose ", " body head "},
    {" eyebrows ", " eyes "},
    {" beards "},
    {" beard mustache bigstache ", " facial ", "beards"},
    {" backpack quiver "},
    {" facial "},
    {" hair "},
    {" ears ", " body head "},
    {" horns fins ", " head ", "horns"},
    {" bandanas caps crown hats helmets helms hijab hoods horned magichats plate tiaras_female ", " head ", "head"},
    {" hat "},
    {" weapon weapons tools "},
    {" shield "},
    {" shield left_hand ", " weapon weapons ", "shield"},
};

/// Whether a step is "bg", "solid_behind" or the like.
static bool says_behind(const char *step)
{
    const char *last = strrchr(step, '_');
    return is_listed(" bg behind background ", last ? last + 1 : step);
}

PnLpcSlot pn_lpc_slot(const char *path)
{
    g_autofree char *lower = g_strdelimit(g_ascii_strdown(path, -1), " ", '_');
    g_auto(GStrv) steps = split_path(lower);
    guint count = g_strv_length(steps);
    PnLpcSlot found = {.depth = -1};
    for (guint i = count > MOST_STEPS ? count - MOST_STEPS : 0; i < count; i++) {
        if (g_str_equal(steps[i], "spritesheets"))
            found = (PnLpcSlot){.depth = -1};
        found.is_behind |= found.name && says_behind(steps[i]);
        for (guint depth = 0; depth < G_N_ELEMENTS(slots); depth++) {
            const Slot *slot = &slots[depth];
            if (!is_listed(slot->folders, steps[i]) ||
                (slot->within ? !found.name || !is_listed(slot->within, found.name) : found.name != NULL))
                continue;
            found.is_behind |= g_strcmp0(found.name, "behind_body") == 0;
            found.name = pn_name(slot->name ? slot->name : steps[i]);
            found.depth = (int)depth;
            break;
        }
        if (g_strcmp0(found.name, "head") == 0 && pn_name_has_word(steps[i], " hat cap helm helmet hood crown "))
            found.depth = pn_lpc_depth("hair") + 1;
    }
    g_autofree char *name = found.is_behind ? g_strconcat(found.name, "_behind", NULL) : NULL;
    return name ? (PnLpcSlot){pn_name(name), 1, true} : found;
}

int pn_lpc_depth(const char *path)
{
    return pn_lpc_slot(path).depth;
}
