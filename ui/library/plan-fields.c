// The fields that correct a plan. They leave the project's draft alone. A property's `data` is the view.
#include <glib/gi18n.h>

#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/library/plan-view.h"

#define SETTER(name, Type)                                                                                             \
    static bool name(const PnProperty *property, PnDocument *draft G_GNUC_UNUSED, Type value,                          \
                     GError **error G_GNUC_UNUSED)

static PnPlanView *view_of(const PnProperty *property)
{
    return property->data;
}

static PnLibrary *library_of(const PnProperty *property)
{
    return view_of(property)->plan->library;
}

static bool corrected(const PnProperty *property)
{
    pn_plan_view_refresh(view_of(property), true);
    return true;
}

static bool accepts_name(const char *name, bool taken, GError **error)
{
    return !name ? pn_refuse(error, _("This cannot be empty."))
                 : !taken || pn_fail(error, _("the name “%s” is taken"), name);
}

static const char *nothing(const PnProperty *property G_GNUC_UNUSED)
{
    return NULL;
}

// The layer

static const char *layer_name(const PnProperty *property)
{
    return view_of(property)->layer->name;
}

SETTER(rename_layer, const char *)
{
    const PnLibraryLayer *other = pn_library_find_layer(library_of(property), value);
    if (!accepts_name(value, other && other != view_of(property)->layer, error))
        return false;
    view_of(property)->layer->name = value;
    return corrected(property);
}

static double is_layer_taken(const PnProperty *property)
{
    g_autoptr(GPtrArray) parts = pn_library_new_parts(library_of(property), view_of(property)->layer);
    PN_EACH(PnLibraryPart, part, PN_ITEMS(parts))
        if (!part->skip)
            return true;
    return false;
}

SETTER(take_layer, double)
{
    g_autoptr(GPtrArray) parts = pn_library_new_parts(library_of(property), view_of(property)->layer);
    for (guint i = 0; i < parts->len; i++)
        ((PnLibraryPart *)parts->pdata[i])->skip = value == 0;
    return corrected(property);
}

static void offer_layers(const PnProperty *property, GPtrArray *names)
{
    PN_EACH(PnLibraryLayer, layer, PN_ITEMS(library_of(property)->layers))
        g_ptr_array_insert(names, 0, (char *)layer->name);
}

SETTER(join_layer, const char *)
{
    g_autoptr(GPtrArray) parts = pn_library_new_parts(library_of(property), view_of(property)->layer);
    if (value)
        view_of(property)->layer = pn_library_find_layer(library_of(property), value);
    for (guint i = 0; i < parts->len; i++)
        ((PnLibraryPart *)parts->pdata[i])->layer = view_of(property)->layer;
    return corrected(property);
}

// The part

static const void *find_part(const PnProperty *property, const PnDocument *document G_GNUC_UNUSED)
{
    return view_of(property)->part;
}

static PnLibraryPart *part_named(const PnProperty *property, const char *name)
{
    PN_EACH(PnLibraryPart, part, PN_ITEMS(library_of(property)->parts))
        if (part->layer == view_of(property)->layer && part->name == name && part != view_of(property)->part)
            return (PnLibraryPart *)part;
    return NULL;
}

static const char *part_name(const PnProperty *property)
{
    return view_of(property)->part->name;
}

SETTER(rename_part, const char *)
{
    if (!accepts_name(value, part_named(property, value), error))
        return false;
    view_of(property)->part->name = value;
    return corrected(property);
}

static double is_part_taken(const PnProperty *property)
{
    return !view_of(property)->part->skip;
}

SETTER(take_part, double)
{
    view_of(property)->part->skip = value == 0;
    return corrected(property);
}

SETTER(move_part, const char *)
{
    view_of(property)->layer = view_of(property)->part->layer = pn_library_find_layer(library_of(property), value);
    return corrected(property);
}

static void offer(GPtrArray *names, const char *name)
{
    if (name && !g_ptr_array_find(names, name, NULL))
        g_ptr_array_add(names, (char *)name);
}

static void offer_bodies(const PnProperty *property, GPtrArray *names)
{
    for (const char *const *usual = (const char *[]){"male", "female", "child", NULL}; *usual; usual++)
        offer(names, pn_name(*usual));
    PN_EACH(PnLibraryPart, part, PN_ITEMS(library_of(property)->parts))
        offer(names, part->body);
}

static const char *body_of(const PnProperty *property)
{
    return view_of(property)->part->body;
}

SETTER(set_body, const char *)
{
    pn_library_set_body(library_of(property), view_of(property)->part, value);
    return corrected(property);
}

static const char *item_of(const PnProperty *property)
{
    return view_of(property)->part->item;
}

SETTER(set_item, const char *)
{
    view_of(property)->part->item = value;
    return corrected(property);
}

static void offer_other_parts(const PnProperty *property, GPtrArray *names)
{
    g_autoptr(GPtrArray) parts = pn_library_new_parts(library_of(property), view_of(property)->layer);
    PN_EACH(PnLibraryPart, part, PN_ITEMS(parts))
        if (part != view_of(property)->part)
            g_ptr_array_add(names, (char *)part->name);
}

SETTER(join_part, const char *)
{
    PnLibraryPart *to = part_named(property, value);
    if (!to || !pn_library_join_parts(library_of(property), view_of(property)->part, to, error))
        return !to;
    view_of(property)->part = to;
    view_of(property)->palette = to->palettes->len - 1;
    return corrected(property);
}

// The palette

static void offer_palettes(const PnProperty *property, GPtrArray *names)
{
    PN_EACH(PnLibraryPalette, palette, PN_ITEMS(view_of(property)->part->palettes))
        if (palette->name)
            g_ptr_array_add(names, (char *)palette->name);
}

static int find_palette(const PnProperty *property, const char *name)
{
    PN_EACH(PnLibraryPalette, palette, PN_ITEMS(view_of(property)->part->palettes))
        if (palette->name == name)
            return (int)palette_index;
    return -1;
}

static PnLibraryPalette *palette_of(const PnProperty *property)
{
    return view_of(property)->part->palettes->pdata[view_of(property)->palette];
}

static const char *palette_name(const PnProperty *property)
{
    return palette_of(property)->name;
}

SETTER(choose_palette, const char *)
{
    view_of(property)->palette = MAX(find_palette(property, value), 0);
    pn_plan_view_refresh(view_of(property), false);
    return true;
}

SETTER(rename_palette, const char *)
{
    if (!accepts_name(value, value != palette_name(property) && find_palette(property, value) >= 0, error))
        return false;
    palette_of(property)->name = value;
    return corrected(property);
}

static void split_palette(PnPlanView *self)
{
    self->part = pn_library_split_palette(self->plan->library, self->part, self->palette);
    self->palette = 0;
    pn_plan_view_refresh(self, true);
}

static void drop_palette(PnPlanView *self)
{
    g_ptr_array_remove_index(self->part->palettes, self->palette);
    self->palette = 0;
    pn_plan_view_refresh(self, true);
}

static GtkWidget *button_new(PnPlanView *self, const char *label, void (*clicked)(PnPlanView *self))
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "hexpand", TRUE, NULL);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
    return button;
}

void pn_plan_view_add_fields(PnPlanView *self)
{
    static const PnLocator locate_part = {find_part};
    const struct {
        PnSection *section;
        const char *caption;
        PnProperty property;
        PnNamesFunc names;
    } fields[] = {
        {self->layer_fields,
         _("Name"),
         {.label = _("Name of the layer"), .get_text = layer_name, .set_text = rename_layer}},
        {self->layer_fields,
         _("Join to"),
         {.label = _("Layer to join"),
          .tooltip = _("Move all its parts to another layer"),
          .absent = "—",
          .get_text = nothing,
          .set_text = join_layer},
         offer_layers},
        {self->layer_fields, "", {.label = _("Import this layer"), .get = is_layer_taken, .set = take_layer}},
        {self->part_fields,
         _("Name"),
         {.label = _("Name of the part"), .get_text = part_name, .set_text = rename_part}},
        {self->part_fields,
         _("In layer"),
         {.label = _("Layer of the part"), .get_text = layer_name, .set_text = move_part},
         offer_layers},
        {self->part_fields,
         _("Body type"),
         {.label = _("Body type of the part"), .absent = _("Any"), .get_text = body_of, .set_text = set_body},
         offer_bodies},
        {self->part_fields,
         _("Item"),
         {.label = _("Item of the part"),
          .tooltip = _("Parts of different layers with the same item, like a cape’s front and back, go on together"),
          .absent = _("Worn by itself"),
          .get_text = item_of,
          .set_text = set_item}},
        {self->part_fields,
         _("Recolour of"),
         {.label = _("Part that this is a recolour of"),
          .tooltip = _("Make it a palette of another part"),
          .absent = "—",
          .get_text = nothing,
          .set_text = join_part},
         offer_other_parts},
        {self->part_fields, "", {.label = _("Import this part"), .get = is_part_taken, .set = take_part}},
        {self->palette_fields,
         _("Show"),
         {.label = _("Palette to show"), .get_text = palette_name, .set_text = choose_palette},
         offer_palettes},
        {self->palette_fields,
         _("Name"),
         {.label = _("Name of the palette"), .get_text = palette_name, .set_text = rename_palette}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++) {
        PnProperty property = fields[i].property;
        property.workspace = self->workspace;
        property.data = self;
        property.locator = fields[i].section == self->layer_fields ? NULL : &locate_part;
        pn_section_add(fields[i].section, fields[i].caption,
                       property.get      ? pn_check_control_new(&property, property.label)
                       : fields[i].names ? pn_name_control_new(&property, fields[i].names)
                                         : pn_text_control_new(&property));
    }
    pn_section_add_suffix(self->layer_fields,
                          pn_icon_button_new("go-up-symbolic", _("Bring layer forward"), "plan.step-layer(-1)"));
    pn_section_add_suffix(self->layer_fields,
                          pn_icon_button_new("go-down-symbolic", _("Send layer back"), "plan.step-layer(1)"));
    pn_section_add(self->palette_fields, "",
                   pn_row_new(button_new(self, _("Make It a Part"), split_palette),
                              button_new(self, _("Leave It Out"), drop_palette), NULL));
}
