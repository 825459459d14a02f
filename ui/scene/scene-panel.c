#include <glib/gi18n.h>

#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/scene/scene-stage.h"

enum { MOST_NAMES = 500 };

G_DECLARE_FINAL_TYPE(PnScenePanel, pn_scene_panel, PN, SCENE_PANEL, AdwBin)
struct _PnScenePanel {
    AdwBin parent;
    GtkBox *sections;
    PnSceneEditor *editor;
    PnSection *scene, *actor, *meeting, *wall, *area, *solid, *spawn;
    GtkLabel *character;
};
PN_DEFINE_TEMPLATE_TYPE(PnScenePanel, pn_scene_panel, ADW_TYPE_BIN, "scene/scene-panel.ui", sections)

// These bind the controls to the selected thing of the scene, in place of the document. Their `data` is the editor.

static const void *find(const PnProperty *property, const PnDocument *document G_GNUC_UNUSED)
{
    const PnNode *node = pn_scene_editor_selected(property->data);
    for (guint i = 0; node && i < node->schema->field_count; i++)
        if (&node->schema->fields[i] == property->field)
            return node;
    return NULL;
}

static const PnLocator locate_selected = {find};

static void commit(const PnProperty *property, PnScene *draft)
{
    // Translators: an undo step; %s is the name of a setting
    g_autofree char *label = g_strdup_printf(_("Change %s"), property->label);
    const void *gesture =
        property->field->kind <= PN_FIELD_PATH || property->field->kind == PN_FIELD_BOOLEAN ? NULL : property->field;
    pn_scene_editor_commit(property->data, draft, label, gesture, pn_scene_editor_selected(property->data)->id);
}

static bool set_number(const PnProperty *property, PnDocument *document G_GNUC_UNUSED, double value,
                       GError **error G_GNUC_UNUSED)
{
    PnScene *draft = pn_scene_editor_draft(property->data);
    void *node = pn_scene_edit(draft, pn_scene_editor_selected(property->data)->id);
    // A vector is absent whole or not at all.
    for (guint i = 0; property->field->kind == PN_FIELD_VECTOR && i < property->field->length; i++)
        if (isnan(value) || isnan(pn_field_number(property->field, node, i)))
            pn_field_set_number(property->field, node, i, isnan(value) ? NAN : 0);
    pn_field_set_number(property->field, node, property->component, value);
    commit(property, draft);
    return true;
}

static bool set_text(const PnProperty *property, PnDocument *document G_GNUC_UNUSED, const char *text,
                     GError **error G_GNUC_UNUSED)
{
    PnScene *draft = pn_scene_editor_draft(property->data);
    pn_field_set_text(property->field, pn_scene_edit(draft, pn_scene_editor_selected(property->data)->id), text);
    commit(property, draft);
    return true;
}

static PnProperty property_of(PnSceneEditor *editor, const PnSchema *schema, const char *key, const char *label,
                              const char *tooltip)
{
    return (PnProperty){
        .workspace = pn_scene_editor_workspace(editor),
        .label = label,
        .tooltip = tooltip,
        .locator = &locate_selected,
        .field = pn_schema_field(schema, key),
        .data = editor,
        .set = set_number,
        .set_text = set_text,
    };
}

/// The section being filled, and the kind of thing that it shows.
typedef struct {
    PnSceneEditor *editor;
    PnSection *section;
    const PnSchema *schema;
} Form;

static Form add_section(PnScenePanel *self, PnSection **section, const char *title, const PnSchema *schema)
{
    *section = pn_section_append(self->sections, title);
    return (Form){self->editor, *section, schema};
}

static void add_number(Form form, const char *key, const char *caption, const char *label, const char *tooltip,
                       const char *absent)
{
    PnProperty property = property_of(form.editor, form.schema, key, label, tooltip);
    property.absent = absent;
    pn_section_add(form.section, caption, pn_number_control_new(&property));
}

static void add_vector(Form form, const char *key, const char *caption, const char *x, const char *y,
                       const char *absent)
{
    PnProperty property = property_of(form.editor, form.schema, key, caption, NULL);
    property.absent = absent;
    pn_section_add(form.section, caption, pn_vector_control_new(&property, (const char *[]){x, y, NULL}));
}

static void add_check(Form form, const char *key, const char *label, const char *tooltip)
{
    PnProperty property = property_of(form.editor, form.schema, key, label, tooltip);
    pn_section_add(form.section, NULL, pn_check_control_new(&property, label));
}

static void add_name(Form form, const char *key, const char *caption, const char *label, const char *absent,
                     PnNamesFunc names)
{
    PnProperty property = property_of(form.editor, form.schema, key, label, NULL);
    property.absent = absent;
    pn_section_add(form.section, caption, pn_name_control_new(&property, names));
}

static void add_colour(Form form, const char *label)
{
    PnProperty property = property_of(form.editor, form.schema, "colour", label, NULL);
    pn_section_add(form.section, _("Colour"), pn_colour_control_new(&property));
}

static void add_delete(Form form, const char *label)
{
    pn_section_add_suffix(form.section, pn_icon_button_new("user-trash-symbolic", label, "win.scene-delete"));
}

static bool set_id(const PnProperty *property, PnDocument *document G_GNUC_UNUSED, const char *id, GError **error)
{
    g_autoptr(PnScene) draft = pn_scene_editor_draft(property->data);
    if (!pn_scene_rename(draft, pn_scene_editor_selected(property->data)->id, id, error))
        return false;
    commit(property, g_steal_pointer(&draft));
    return true;
}

static bool set_player(const PnProperty *property, PnDocument *document G_GNUC_UNUSED, double value,
                       GError **error G_GNUC_UNUSED)
{
    PnScene *draft = pn_scene_editor_draft(property->data);
    pn_scene_set_player(draft, value ? pn_scene_editor_selected(property->data)->id : 0);
    commit(property, draft);
    return true;
}

static void other_actors(const PnProperty *property, GPtrArray *names)
{
    const PnSceneActor *selected = pn_scene_editor_selected_actor(property->data);
    bool carried = g_str_equal(property->field->key, "carries");
    PN_EACH(PnSceneActor, actor, pn_scene_editor_scene(property->data)->actors) {
        if (actor != selected && (actor->portable || !carried) && (names->len < MOST_NAMES || actor->player))
            g_ptr_array_add(names, (char *)actor->id);
    }
}

static void outfits(const PnProperty *property, GPtrArray *names)
{
    const PnSceneActor *actor = pn_scene_editor_selected_actor(property->data);
    const PnCharacter *character = actor ? pn_scene_editor_character(property->data, actor->character) : NULL;
    for (int i = 0; character && i < pantin_character_info(character->runtime)->outfit_count; i++)
        g_ptr_array_add(names, (char *)pn_name(pantin_character_outfit(character->runtime, i)->name));
}

static GtkWidget *character_row(PnScenePanel *self)
{
    self->character = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", true, "max-width-chars", 1, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, NULL);
    GtkWidget *use =
        pn_icon_button_new("avatar-default-symbolic", _("Use the open character"), "win.scene-use-open-character");
    GtkWidget *choose =
        pn_icon_button_new("document-open-symbolic", _("Choose a character file"), "win.scene-choose-character");
    return pn_row_new(GTK_WIDGET(self->character), use, choose, NULL);
}

static void add_actor_sections(PnScenePanel *self)
{
    Form form = add_section(self, &self->actor, _("Actor"), &pn_scene_actor_schema);
    add_delete(form, _("Delete actor"));
    PnProperty id = property_of(self->editor, form.schema, "id", _("Actor name"), _("Scripts address it by this"));
    id.set_text = set_id;
    pn_section_add(form.section, _("Name"), pn_text_control_new(&id));
    pn_section_add(form.section, _("Character"), character_row(self));
    PnProperty player = property_of(self->editor, form.schema, "player", _("Play with the keyboard"),
                                    _("The arrow keys or WASD steer it while the scene plays"));
    player.set = set_player;
    pn_section_add(form.section, NULL, pn_check_control_new(&player, player.label));
    add_check(form, "brain", _("Runs its brain"), _("Unless it is played, or has a goal"));
    add_vector(form, "at", _("Position"), _("Actor X"), _("Actor Y"), NULL);
    add_number(form, "z", _("Height"), _("Actor height"), _("How far above the ground it starts"), NULL);
    add_vector(form, "goto", _("Goal"), _("Goal X"), _("Goal Y"), _("None"));
    add_check(form, "loop", _("Repeats its route"), _("Shift and a right click add a point to the route"));
    add_number(form, "radius", _("Radius"), _("Actor radius"), _("How much ground it takes up"), NULL);
    add_number(form, "direction", _("Direction"), _("Actor direction"), _("In degrees, at the start"), _("Facing 0"));
    add_name(form, "outfit", _("Outfit"), _("Actor outfit"), _("Usual"), outfits);
    add_number(form, "seed", _("Random seed"), _("Actor seed"), _("Above 0, makes it a random NPC"), NULL);
    add_colour(form, _("Actor colour"));

    form = add_section(self, &self->meeting, _("Meeting"), &pn_scene_actor_schema);
    add_number(form, "team", _("Team"), _("Actor team"), _("A brain minds the nearest actor of another team"), NULL);
    add_name(form, "target", _("Target"), _("Actor target"), _("Nearest stranger"), other_actors);
    add_name(form, "faces", _("Faces"), _("Actor faces"), _("Where it goes"), other_actors);
    add_number(form, "realm", _("Touch group"), _("Actor touch group"),
               _("Actors of different groups pass through each other, but can be noticed"), NULL);
    add_number(form, "region", _("Region"), _("Actor region"), _("Regions know nothing of each other"), NULL);
    add_number(form, "health", _("Health"), _("Actor health"), NULL, _("Usual"));
    add_number(form, "respawn", _("Respawn"), _("Respawn time"), _("In ms after dying"), _("Never"));
    add_name(form, "carries", _("Carries"), _("Actor carries"), _("Nothing"), other_actors);
    add_check(form, "solid", _("Solid"), _("Others avoid it and cannot enter it"));
    add_check(form, "attackable", _("Attackable"), _("It can take damage, and be a target"));
    add_check(form, "portable", _("Portable"), _("It can be picked up and thrown"));
}

static void add_box_sections(PnScenePanel *self)
{
    Form form = add_section(self, &self->wall, _("Wall"), &pn_scene_wall_schema);
    add_delete(form, _("Delete wall"));
    add_vector(form, "at", _("Corner"), _("Wall X"), _("Wall Y"), NULL);
    add_vector(form, "size", _("Size"), _("Wall width"), _("Wall depth"), NULL);
    add_number(form, "realm", _("Touch group"), _("Wall touch group"), _("−1 stops every group"), NULL);
    add_number(form, "region", _("Region"), _("Wall region"), NULL, NULL);

    form = add_section(self, &self->area, _("Active area"), &pn_scene_area_schema);
    add_delete(form, _("Delete active area"));
    add_vector(form, "at", _("Corner"), _("Area X"), _("Area Y"), NULL);
    add_vector(form, "size", _("Size"), _("Area width"), _("Area depth"), NULL);
    add_number(form, "region", _("Region"), _("Area region"), NULL, NULL);

    form = add_section(self, &self->solid, _("Piece of the level"), &pn_solid_schema);
    add_delete(form, _("Delete piece"));
    add_vector(form, "at", _("Top left"), _("Piece X"), _("Piece top"), NULL);
    add_vector(form, "size", _("Size"), _("Piece width"), _("Piece height"), NULL);
    add_check(form, "oneWay", _("One-way"), _("It can be jumped through from below"));
}

static void add_spawn_section(PnScenePanel *self)
{
    Form form = add_section(self, &self->spawn, _("Projectile"), &pn_scene_spawn_schema);
    add_delete(form, _("Delete projectile"));
    PnProperty name = property_of(self->editor, form.schema, "name", _("Projectile name"),
                                  _("A frame event that spawns this name makes one"));
    pn_section_add(form.section, _("Name"), pn_text_control_new(&name));
    add_number(form, "speed", _("Speed"), _("Projectile speed"), _("In pixels a second"), NULL);
    add_number(form, "damage", _("Damage"), _("Projectile damage"), NULL, NULL);
    add_number(form, "radius", _("Radius"), _("Projectile radius"), NULL, NULL);
    add_number(form, "lifetime", _("Lifetime"), _("Projectile lifetime"), _("In ms"), NULL);
    add_colour(form, _("Projectile colour"));
}

static double get_region(const PnProperty *property)
{
    return pn_scene_editor_region(property->data);
}

static bool show_region(const PnProperty *property, PnDocument *document G_GNUC_UNUSED, double region,
                        GError **error G_GNUC_UNUSED)
{
    pn_scene_editor_show_region(property->data, (int)region);
    return true;
}

static void spawn_names(const PnProperty *property, GPtrArray *names)
{
    PN_EACH(PnSceneSpawn, spawn, pn_scene_editor_scene(property->data)->spawns)
        g_ptr_array_add(names, (char *)spawn->name);
}

static const char *no_name(const PnProperty *property G_GNUC_UNUSED)
{
    return NULL;
}

static bool select_spawn(const PnProperty *property, PnDocument *document G_GNUC_UNUSED, const char *name,
                         GError **error G_GNUC_UNUSED)
{
    const PnScene *scene = pn_scene_editor_scene(property->data);
    int index = name ? pn_list_find(&scene->spawns.any, name) : -1;
    if (index >= 0)
        pn_scene_editor_select(property->data, scene->spawns.at[index]->node.id);
    return true;
}

static void add_scene_section(PnScenePanel *self)
{
    add_section(self, &self->scene, _("Scene"), NULL);
    PnWorkspace *workspace = pn_scene_editor_workspace(self->editor);
    PnProperty region = {workspace,
                         _("Region on show"),
                         _("The stage shows one region at a time"),
                         .field = pn_schema_field(&pn_scene_actor_schema, "region"),
                         .data = self->editor,
                         .get = get_region,
                         .set = show_region};
    pn_section_add(self->scene, _("Region"), pn_number_control_new(&region));
    PnProperty spawn = {workspace,
                        _("Edit a projectile"),
                        _("What frame events spawn"),
                        .data = self->editor,
                        .absent = _("Choose to edit"),
                        .get_text = no_name,
                        .set_text = select_spawn};
    GtkWidget *names = pn_name_control_new(&spawn, spawn_names);
    gtk_widget_set_hexpand(names, true);
    GtkWidget *add = pn_icon_button_new("list-add-symbolic", _("Add projectile"), "win.scene-add-spawn");
    pn_section_add(self->scene, _("Projectiles"), pn_row_new(names, add, NULL));
}

static void refresh(PnScenePanel *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    // Most windows never show a scene, so they open without making these.
    if (!self->scene) {
        add_scene_section(self);
        add_actor_sections(self);
        add_box_sections(self);
        add_spawn_section(self);
    }
    const PnNode *node = pn_scene_editor_selected(self->editor);
    const struct {
        PnSection *section;
        const PnSchema *schema;
    } sections[] = {
        {self->scene, NULL},
        {self->actor, &pn_scene_actor_schema},
        {self->meeting, &pn_scene_actor_schema},
        {self->wall, &pn_scene_wall_schema},
        {self->area, &pn_scene_area_schema},
        {self->solid, &pn_solid_schema},
        {self->spawn, &pn_scene_spawn_schema},
    };
    for (guint i = 0; i < G_N_ELEMENTS(sections); i++)
        gtk_widget_set_visible(GTK_WIDGET(sections[i].section), sections[i].schema == (node ? node->schema : NULL));

    guint count = pn_scene_editor_scene(self->editor)->actors.count;
    g_autofree char *summary = g_strdup_printf(ngettext("%u actor", "%u actors", count), count);
    pn_section_set_subtitle(self->scene, summary);
    const PnSceneActor *actor = pn_scene_editor_selected_actor(self->editor);
    g_autofree char *file = actor && actor->character ? g_filename_display_basename(actor->character) : NULL;
    bool open = actor && actor->character &&
                pn_scene_editor_character(self->editor, actor->character) ==
                    pn_workspace_character(pn_scene_editor_workspace(self->editor));
    gtk_label_set_text(self->character, open ? _("The open one") : file ? file : _("None: a prop"));
    pn_controls_refresh(GTK_WIDGET(self->sections));
}

GtkWidget *pn_scene_panel_new(PnSceneEditor *editor)
{
    PnScenePanel *self =
        g_object_new(pn_scene_panel_get_type(), "width-request", PN_INSPECTOR_WIDTH, "hexpand", false, NULL);
    self->editor = pn_keep(self, editor);
    g_signal_connect_object(editor, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
    return GTK_WIDGET(self);
}
