#include "app/cli/import-choices.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/cli/command.h"
#include "app/cli/import-cut.h"
#include "core/art/names.h"
#include "core/character/character.h"
#include "core/import/layouts.h"

void pn_choice_arguments_clear(PnChoiceArguments *typed)
{
    char *texts[] = {typed->layout, typed->save_layout, typed->like, typed->order};
    GStrv lists[] = {typed->actions, typed->skip, typed->loop, typed->once};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++)
        g_strfreev(lists[i]);
}

/// Reads "CLIP=NAME", "CLIP=NAME:FACING" or "CLIP=:FACING". What is not given is NULL or NAN.
static bool read_action(const char *text, PnClipPlan *plan)
{
    g_autofree char *title = g_strdup(text);
    char *name = strrchr(title, '='), *facing = name ? strrchr(name, ':') : NULL;
    if (!name)
        return false;
    *name++ = '\0';
    if (facing)
        *facing++ = '\0';
    *plan = (PnClipPlan){pn_name(title), *pn_clean_name(name, "") ? pn_clean_name(name, "") : NULL,
                         facing ? pn_read_facing(facing) : NAN};
    return facing ? !isnan(plan->angle) : plan->action != NULL;
}

const char *pn_choice_arguments_check(const PnChoiceArguments *typed, bool has_project)
{
    if (typed->recut && !has_project)
        return _("--recut needs --into, the project whose sheets are cut again");
    if (typed->like && typed->layout)
        return _("--like and --layout cannot both be given");
    if (typed->like && !has_project && !strstr(typed->like, ".pantin"))
        return _("--like takes P.pantin or P.pantin:SOURCE, or a source of the project that --into gives");
    for (char **text = typed->actions; text && *text; text++)
        if (!read_action(*text, &(PnClipPlan){0}))
            return _("--action takes a clip and its action, perhaps with a facing, such as 'hero 2=walk:left'");
    return NULL;
}

static PnCut *layout_like(const char *like, const PnDocument *into, PnArtStore *art, GError **error)
{
    const PnSource *source = into ? pn_document_source(into, like) : NULL;
    if (source)
        return pn_source_layout(into, source, art, error);
    const char *end = g_strrstr(like, ".pantin:"), *name = end ? end + strlen(".pantin:") : NULL;
    g_autofree char *path = name ? g_strndup(like, name - 1 - like) : g_strdup(like);
    g_autoptr(PnDocument) other = g_str_has_suffix(path, ".pantin") ? pn_document_open(path, art, error) : NULL;
    if (other)
        source = name ? pn_document_source(other, name) : pn_selected_sheet(other, &(PnSelection){0});
    if (!source && !*error)
        g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, _("%s: there is no such sheet"), like);
    return source ? pn_source_layout(other, source, art, error) : NULL;
}

PnImportChoices *pn_choice_arguments_start(const PnChoiceArguments *typed, const char *const *sources,
                                           const PnDocument *into, PnArtStore *art, GError **error)
{
    g_autoptr(PnImportChoices) choices =
        typed->recut ? pn_choices_reopen(into, sources, art, error) : pn_choices_new(sources);
    if (choices && (typed->like || typed->layout)) {
        g_autoptr(PnCut) layout =
            typed->like ? layout_like(typed->like, into, art, error) : pn_layout_load(typed->layout, error);
        if (!layout)
            return NULL;
        pn_choices_use_layout(choices, layout);
    }
    return g_steal_pointer(&choices);
}

typedef enum { RENAME, SKIP, LOOP, ONCE } Correction;

/// A text names the clip that has it for a title, or else all the clips of that action.
static bool correct(PnImportChoices *choices, GArray *plans, Correction kind, const char *text, GError **error)
{
    PnClipPlan wanted = {pn_name(text)}, *all = (PnClipPlan *)plans->data;
    if (kind == RENAME)
        read_action(text, &wanted);
    bool is_title = false, found = false;
    for (guint i = 0; i < plans->len; i++) {
        if (all[i].title == wanted.title) {
            // An action loops in all its facings or in none.
            is_title = kind == RENAME || kind == SKIP || !all[i].action;
            wanted.title = is_title ? wanted.title : all[i].action;
            break;
        }
    }
    for (PnClipPlan *plan = all; plan < all + plans->len; plan++) {
        if ((is_title ? plan->title : plan->action) != wanted.title)
            continue;
        if (kind == RENAME && wanted.action) {
            plan->loop = pn_loop_after_renaming(plan, wanted.action);
            plan->action = wanted.action;
        }
        plan->angle = kind == RENAME && !isnan(wanted.angle) ? wanted.angle : plan->angle;
        plan->action = kind == SKIP ? NULL : plan->action;
        plan->loop = kind == LOOP || (kind != ONCE && plan->loop);
        pn_choices_correct(choices, plan);
        found = true;
    }
    if (!found)
        g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, _("there is no clip “%s”; --list shows them all"),
                    wanted.title);
    return found;
}

PnImport *pn_choice_arguments_run(const PnChoiceArguments *typed, PnImportChoices *choices, const PnDocument *into,
                                  PnArtStore *art, GError **error)
{
    g_auto(GStrv) layers = g_strsplit(typed->order ? typed->order : "", ",", -1);
    for (char **layer = layers; *layer; layer++)
        g_ptr_array_add(choices->order, (void *)pn_name(g_strstrip(*layer)));
    g_autoptr(PnImport) import = pn_choices_run(choices, into, art, NULL, error);
    for (char **layer = layers; import && *layer; layer++) {
        if (!pn_document_layer(import->document, *layer)) {
            g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, _("--order: there is no layer “%s”"), *layer);
            return NULL;
        }
    }
    if (!import || !(typed->actions || typed->skip || typed->loop || typed->once))
        return g_steal_pointer(&import);
    const GStrv texts[] = {[RENAME] = typed->actions, [SKIP] = typed->skip, [LOOP] = typed->loop, [ONCE] = typed->once};
    for (Correction kind = RENAME; kind <= ONCE; kind++)
        for (char **text = texts[kind]; text && *text; text++)
            if (!correct(choices, import->plans, kind, *text, error))
                return NULL;
    return pn_choices_run(choices, into, art, NULL, error);
}

void pn_list_clips(const PnImport *import)
{
    for (guint i = 0; i < import->plans->len; i++) {
        const PnClipPlan *plan = &g_array_index(import->plans, PnClipPlan, i);
        char angle[G_ASCII_DTOSTR_BUF_SIZE] = "-";
        if (!isnan(plan->angle))
            g_ascii_formatd(angle, sizeof angle, "%g", plan->angle);
        pn_command_print("%s\t%s\t%s\t%u\t%s\n", plan->title, plan->action ? plan->action : "-", angle, plan->frames,
                         plan->loop ? "loop" : "once");
    }
}
