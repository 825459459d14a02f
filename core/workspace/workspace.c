#include "core/workspace/workspace.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/moves/jump.h"
#include "core/task/task.h"
#include "core/workspace/fitting.h"

struct _PnWorkspace {
    PnEditor editor;
    PnCharacter *character;
    GPtrArray *problems;

    int playhead;
    PnScope scope;
    PnFitting fitting;
    PnLook look;
    GHashTable *locked; ///< of layer ids
    PnWorkspace *base;  ///< made when first asked for
    bool base_is_current;
};

G_DEFINE_FINAL_TYPE(PnWorkspace, pn_workspace, PN_TYPE_EDITOR)

static void announce(PnWorkspace *self, PnChange changes)
{
    self->base_is_current = false;
    if (changes & PN_CHANGE_PICTURE)
        pn_fitting_look(&self->fitting, self->character, true, &self->look);
    pn_editor_announce(&self->editor, changes);
}

typedef struct {
    PnDocument *document;
    PnArtStore *art;
    GPtrArray *problems;
} Check;

static void check(void *data, PnTask *task G_GNUC_UNUSED)
{
    Check *job = data;
    job->problems = pn_problems_collect(job->document, job->art);
}

static void clear_check(void *data)
{
    Check *job = data;
    pn_node_unref(job->document);
    pn_art_store_unref(job->art);
    g_clear_pointer(&job->problems, g_ptr_array_unref);
}

static void checked(void *owner, void *data, const GError *error G_GNUC_UNUSED)
{
    PnWorkspace *self = owner;
    g_clear_pointer(&self->problems, g_ptr_array_unref);
    self->problems = g_steal_pointer(&((Check *)data)->problems);
    announce(self, PN_CHANGE_PROBLEMS);
}

static const PnTaskKind checking = {sizeof(Check),           check,          clear_check, checked,
                                    .order = PN_TASK_LATEST, .pause_ms = 200};

static void pn_workspace_init(PnWorkspace *self)
{
    self->fitting.parts = g_hash_table_new(NULL, NULL);
    self->fitting.palettes = g_hash_table_new(NULL, NULL);
    self->locked = g_hash_table_new(NULL, NULL);
    g_autoptr(PnDocument) empty = pn_document_new(NULL);
    pn_workspace_open(self, empty, NULL, NULL, false);
}

PnWorkspace *pn_workspace_new(void)
{
    return g_object_new(PN_TYPE_WORKSPACE, NULL);
}

const GPtrArray *pn_workspace_problems(PnWorkspace *self)
{
    return self->problems;
}

// The document

/// A document that is too large is refused, and the artist told.
static PnCharacter *compile(PnWorkspace *self, const PnDocument *document, PnArtStore *art)
{
    g_autoptr(GError) error = NULL;
    PnCharacter *character = pn_character_new(document, art, &error);
    if (!character)
        pn_workspace_notify(self, false, _("That is too much for one character: %s"), error->message);
    return character;
}

static void set_character(PnWorkspace *self, const PnCharacter *character)
{
    PnCharacter *old = self->character;
    self->character = pn_character_ref(character);
    pn_character_unref(old);
    pn_task_start(&checking, self, &(Check){pn_node_ref(character->document), pn_art_store_ref(character->art)});
}

static bool build(PnEditor *editor, const void *document)
{
    PnWorkspace *self = PN_WORKSPACE(editor);
    g_autoptr(PnCharacter) character = compile(self, document, pn_workspace_art(self));
    if (character)
        set_character(self, character);
    return character != NULL;
}

static PnChange follow(PnEditor *editor)
{
    PnWorkspace *self = PN_WORKSPACE(editor);
    self->base_is_current = false;
    pn_selection_fit(&editor->present.selection, editor->present.document);
    pn_fitting_look(&self->fitting, self->character, true, &self->look);
    return PN_CHANGE_PICTURE;
}

static const char *untitled(PnEditor *editor)
{
    const PnDocument *document = editor->present.document;
    return document->name && *document->name ? document->name : _("untitled");
}

static PnSelection reselect(PnEditor *editor, const void *fresh)
{
    PnSelection selection = editor->present.selection;
    const PnAction *action = pn_selection_action(&selection, editor->present.document);
    const PnLayer *layer = pn_selection_layer(&selection, editor->present.document);
    action = action ? pn_document_action(fresh, action->name) : NULL;
    layer = layer ? pn_document_layer(fresh, layer->name) : NULL;
    selection.action = action ? action->node.id : 0;
    selection.layer = layer ? layer->node.id : 0;
    return selection;
}

/// With its art, a large character takes too long to free while other windows wait.
static void free_character(void *character, PnTask *task G_GNUC_UNUSED)
{
    pn_character_unref(*(PnCharacter **)character);
}

static void finalize(GObject *object)
{
    static const PnTaskKind freeing = {sizeof(PnCharacter *), free_character};
    PnWorkspace *self = PN_WORKSPACE(object);
    pn_task_start(&freeing, NULL, &self->character);
    g_clear_pointer(&self->problems, g_ptr_array_unref);
    g_hash_table_unref(self->fitting.parts);
    g_hash_table_unref(self->fitting.palettes);
    g_hash_table_unref(self->locked);
    g_clear_object(&self->base);
    G_OBJECT_CLASS(pn_workspace_parent_class)->finalize(object);
}

static void pn_workspace_class_init(PnWorkspaceClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    class->parent_class.follow = follow;
    class->parent_class.untitled = untitled;
    class->parent_class.accept = build;
    class->parent_class.reselect = reselect;
}

void pn_workspace_open(PnWorkspace *self, const PnDocument *document, PnArtStore *art, const char *path, bool modified)
{
    g_autoptr(PnCharacter) character = compile(self, document, art);
    if (character)
        pn_workspace_open_compiled(self, character, path, modified);
}

void pn_workspace_open_compiled(PnWorkspace *self, const PnCharacter *character, const char *path, bool modified)
{
    set_character(self, character);
    g_clear_pointer(&self->problems, g_ptr_array_unref);
    self->playhead = -1;
    self->scope = PN_SCOPE_ALL;
    self->fitting.outfit = self->fitting.solo = 0;
    g_hash_table_remove_all(self->fitting.parts);
    g_hash_table_remove_all(self->fitting.palettes);
    g_hash_table_remove_all(self->locked);
    pn_editor_open(&self->editor, character->document, path, modified);
}

const PnDocument *pn_workspace_document(PnWorkspace *self)
{
    return self->editor.present.document;
}

const PnCharacter *pn_workspace_character(PnWorkspace *self)
{
    return self->character;
}

PnArtStore *pn_workspace_art(PnWorkspace *self)
{
    return self->character->art;
}

void pn_workspace_art_changed(PnWorkspace *self)
{
    if (build(&self->editor, self->editor.present.document))
        announce(self, PN_CHANGE_PICTURE);
}

// The base

/// The id of the node in `theirs` that has the name of one in `ours`; 0 if there is none.
static PnId same_in(const PnList *theirs, const PnList *ours, PnId id)
{
    const void *node = pn_list_get_id(ours, id);
    const PnNode *same = node ? pn_list_get(theirs, pn_node_name(node)) : NULL;
    return same ? same->id : 0;
}

static void wear_in_base(PnWorkspace *self, PnWorkspace *base)
{
    const PnDocument *ours = pn_workspace_document(self), *theirs = pn_workspace_document(base);
    PnId outfit = pn_list_get_id(&ours->outfits.any, self->fitting.outfit) ? self->fitting.outfit
                  : ours->outfits.count                                    ? ours->outfits.at[0]->node.id
                                                                           : 0;
    base->fitting.outfit = same_in(&theirs->outfits.any, &ours->outfits.any, outfit);
    g_hash_table_remove_all(base->fitting.parts);
    PN_EACH(PnLayer, layer, theirs->layers) {
        int index = pn_list_find(&ours->layers.any, layer->name), part = index < 0 ? -1 : self->look.part[index];
        const PnList *parts = part < 0 ? NULL : &ours->layers.at[index]->parts.any;
        PnId same = parts ? same_in(&layer->parts.any, parts, ((const PnNode *)parts->at[part])->id) : 0;
        const PantinPaletteInfo *palette =
            parts ? pantin_character_palette(self->character->runtime, index, part, self->look.palette[index]) : NULL;
        g_hash_table_insert(base->fitting.parts, GUINT_TO_POINTER(layer->node.id), GUINT_TO_POINTER(same));
        g_hash_table_insert(base->fitting.palettes, GUINT_TO_POINTER(layer->node.id),
                            (void *)pn_name(palette ? palette->name : NULL));
    }
    pn_fitting_look(&base->fitting, base->character, false, &base->look);
}

PnWorkspace *pn_workspace_base(PnWorkspace *self)
{
    const PnDocument *ours = pn_workspace_document(self), *theirs = ours->base;
    if (!theirs || self->base_is_current)
        return theirs ? self->base : NULL;
    if (!self->base)
        self->base = pn_workspace_new();
    if (pn_workspace_document(self->base) != theirs)
        pn_workspace_open(self->base, theirs, pn_workspace_art(self), NULL, false);
    pn_task_drop(&checking, self->base);
    if (pn_workspace_document(self->base) != theirs)
        return NULL;
    PnSelection *selection = &self->base->editor.present.selection;
    *selection = reselect(&self->editor, theirs);
    selection->activity = same_in(&theirs->activities.any, &ours->activities.any, selection->activity);
    if (!pn_selection_frame(selection, theirs) || selection->facing >= theirs->facing_count)
        *selection = (PnSelection){.layer = selection->layer, .activity = selection->activity};
    self->base->scope = self->scope;
    wear_in_base(self, self->base);
    self->base_is_current = true;
    return self->base;
}

// Edits

PnDocument *pn_workspace_draft(PnWorkspace *self)
{
    return pn_node_copy(self->editor.present.document);
}

void pn_workspace_commit(PnWorkspace *self, PnDocument *draft, const char *label, const void *gesture,
                         const PnSelection *selection)
{
    pn_fix_speed_of_new_falls(draft, pn_workspace_document(self));
    if (!pn_editor_commit(&self->editor, draft, label, gesture, selection) && selection)
        pn_workspace_select(self, selection);
}

// The selection

const PnSelection *pn_workspace_selection(PnWorkspace *self)
{
    return &self->editor.present.selection;
}

const PnAction *pn_workspace_action(PnWorkspace *self)
{
    return pn_selection_action(pn_workspace_selection(self), pn_workspace_document(self));
}

const PnLayer *pn_workspace_layer(PnWorkspace *self)
{
    return pn_selection_layer(pn_workspace_selection(self), pn_workspace_document(self));
}

void pn_workspace_select(PnWorkspace *self, const PnSelection *selection)
{
    PnSelection fitted = *selection;
    pn_selection_fit(&fitted, self->editor.present.document);
    if (memcmp(&fitted, &self->editor.present.selection, sizeof fitted) == 0)
        return;
    self->editor.present.selection = fitted;
    self->editor.gesture = NULL;
    announce(self, PN_CHANGE_SELECTION);
}

void pn_workspace_select_target(PnWorkspace *self, PnTarget target)
{
    PnSelection selection = self->editor.present.selection;
    selection.activity = target.activity;
    if (target.layer)
        selection.layer = target.layer;
    if (target.action) {
        selection.action = target.action;
        selection.facing = target.facing;
        pn_selection_set_frame(&selection, target.frame);
    }
    pn_workspace_select(self, &selection);
}

int pn_workspace_playhead(PnWorkspace *self)
{
    const PnAction *action = pn_workspace_action(self);
    return action && self->playhead < (int)action->frames.count ? self->playhead : -1;
}

void pn_workspace_set_playhead(PnWorkspace *self, int frame)
{
    if (frame == self->playhead)
        return;
    self->playhead = frame;
    announce(self, PN_CHANGE_PLAYHEAD);
}

guint pn_workspace_shown_frame(PnWorkspace *self)
{
    int playhead = pn_workspace_playhead(self);
    return playhead < 0 ? pn_workspace_selection(self)->frame : (guint)playhead;
}

PnScope pn_workspace_scope(PnWorkspace *self)
{
    return self->scope;
}

void pn_workspace_set_scope(PnWorkspace *self, PnScope scope)
{
    if (scope == self->scope)
        return;
    self->scope = scope;
    self->editor.gesture = NULL;
    announce(self, PN_CHANGE_SELECTION);
}

bool pn_workspace_is_locked(PnWorkspace *self, PnId layer)
{
    return g_hash_table_contains(self->locked, GUINT_TO_POINTER(layer));
}

void pn_workspace_set_locked(PnWorkspace *self, PnId layer, bool locked)
{
    if (locked ? g_hash_table_add(self->locked, GUINT_TO_POINTER(layer))
               : g_hash_table_remove(self->locked, GUINT_TO_POINTER(layer)))
        announce(self, PN_CHANGE_SELECTION);
}

// What is tried on

const PnLook *pn_workspace_look(PnWorkspace *self)
{
    return &self->look;
}

PnId pn_workspace_outfit(PnWorkspace *self)
{
    return self->fitting.outfit;
}

void pn_workspace_wear_outfit(PnWorkspace *self, PnId outfit)
{
    self->fitting.outfit = outfit;
    g_hash_table_remove_all(self->fitting.parts);
    g_hash_table_remove_all(self->fitting.palettes);
    announce(self, PN_CHANGE_PICTURE);
}

void pn_workspace_wear_part(PnWorkspace *self, PnId layer, PnId part)
{
    pn_fitting_wear(&self->fitting, self->character, layer, part);
    announce(self, PN_CHANGE_PICTURE);
}

void pn_workspace_wear_palette(PnWorkspace *self, PnId layer, const char *palette)
{
    pn_fitting_wear_palette(&self->fitting, self->character, layer, palette);
    announce(self, PN_CHANGE_PICTURE);
}

const PnPart *pn_workspace_part(PnWorkspace *self, const PnLayer *layer)
{
    if (!layer || layer->parts.count == 0)
        return NULL;
    PnLook without_solo;
    if (self->fitting.solo)
        pn_fitting_look(&self->fitting, self->character, false, &without_solo);
    int index = pn_list_find_id(&pn_workspace_document(self)->layers.any, layer->node.id);
    int part = index < 0 ? 0 : (self->fitting.solo ? &without_solo : &self->look)->part[index];
    return layer->parts.at[CLAMP(part, 0, (int)layer->parts.count - 1)];
}

PnId pn_workspace_solo(PnWorkspace *self)
{
    return pn_list_find_id(&pn_workspace_document(self)->layers.any, self->fitting.solo) < 0 ? 0 : self->fitting.solo;
}

void pn_workspace_set_solo(PnWorkspace *self, PnId layer)
{
    self->fitting.solo = layer;
    announce(self, PN_CHANGE_PICTURE);
}
