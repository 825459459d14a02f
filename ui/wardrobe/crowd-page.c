#include "ui/wardrobe/crowd-page.h"

#include <glib/gi18n.h>

#include "core/edit/wardrobe.h"
#include "core/workspace/roster.h"
#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/wardrobe/lineup.h"
#include "ui/wardrobe/wrap-box.h"

enum { CROWD_SIZE = 12 };

struct _PnCrowdPage {
    AdwBin parent;
    PnLineup *crowd;
    GtkLabel *seeds;
    PnSection *everyone, *by_layer;

    PnWorkspace *workspace;
    guint32 first_seed;
    char *roster;
};

G_DEFINE_FINAL_TYPE(PnCrowdPage, pn_crowd_page, ADW_TYPE_BIN)

// A property's `data` is the name of a layer or an outfit.

static const void *find_random(const PnProperty *property G_GNUC_UNUSED, const PnDocument *document)
{
    return pn_document_random(document);
}

static const void *find_range(const PnProperty *property, const PnDocument *document)
{
    return pn_document_layer(document, property->data) ? pn_document_range(document, property->data) : NULL;
}

static void *edit_range(const PnProperty *property, PnDocument *draft)
{
    return pn_document_edit_range(draft, property->data);
}

static const PnLocator locate_random = {find_random}, locate_range = {find_range, edit_range};

static bool set_speed(const PnProperty *property, PnDocument *draft, double value, GError **error G_GNUC_UNUSED)
{
    pn_random_set_speed(pn_document_edit_random(draft), property->component, value);
    return true;
}

static double get_outfit(const PnProperty *property)
{
    return pn_random_uses_outfit(pn_document_random(pn_workspace_document(property->workspace)), property->data);
}

static bool set_outfit(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    return pn_document_set_random_outfit(draft, property->data, value > 0, error);
}

/// The part whose id is the property's `index`, or NULL.
static const void *find_part(const PnProperty *property, const PnDocument *document)
{
    const PnLayer *layer = pn_document_layer(document, property->data);
    int index = layer ? pn_list_find_id(&layer->parts.any, property->index) : -1;
    return index < 0 ? NULL : layer->parts.at[index];
}

static double get_part(const PnProperty *property)
{
    const PnDocument *document = pn_workspace_document(property->workspace);
    const PnPart *part = find_part(property, document);
    return pn_list_find(&pn_document_range(document, property->data)->exclude.any, part->name) < 0;
}

static bool set_part(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    const PnPart *part = find_part(property, draft);
    return pn_document_set_random_part(draft, property->data, part->name, value > 0, error);
}

static void add_shared_rows(PnCrowdPage *self, const PnDocument *document)
{
    GtkWidget *speeds = pn_section_add(self->everyone, _("Speed"), gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    gtk_widget_set_halign(speeds, GTK_ALIGN_START);
    for (guint end = 0; end < 2; end++) {
        const PnProperty speed = {self->workspace,
                                  end ? _("Fastest") : _("Slowest"),
                                  _("Each one’s Vary speed lies between these two"),
                                  &locate_random,
                                  pn_schema_field(&pn_random_schema, "varySpeed"),
                                  end,
                                  .display = PN_DISPLAY_SHARE,
                                  .set = set_speed};
        gtk_box_append(GTK_BOX(speeds), pn_caption_new(end ? _("to") : _("from")));
        gtk_box_append(GTK_BOX(speeds), pn_number_control_new(&speed));
    }
    if (document->outfits.count < 2)
        return;
    GtkWidget *wrap_box = pn_section_add(self->everyone, _("Starts from"), pn_wrap_box_new());
    PN_EACH(PnOutfit, outfit, document->outfits) {
        g_autofree char *label = g_strdup_printf(_("Start from %s"), outfit->name);
        const PnProperty used = {self->workspace, label, .data = (char *)outfit->name, .get = get_outfit,
                                 .set = set_outfit};
        pn_wrap_box_add(wrap_box, pn_check_control_new(&used, outfit->name));
    }
}

static GtkWidget *part_chooser_new(PnCrowdPage *self, const PnLayer *layer)
{
    static const PnLocator locate_part = {find_part};
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    PN_EACH(PnPart, part, layer->parts) {
        g_autofree char *label = g_strdup_printf(_("May pick %s: %s"), layer->name, part->name);
        const PnProperty used = {
            self->workspace,        label,           .locator = &locate_part, .data = (char *)layer->name,
            .index = part->node.id, .get = get_part, .set = set_part};
        gtk_box_append(GTK_BOX(list), pn_check_control_new(&used, part->name));
    }
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                                       "propagate-natural-height", TRUE, "max-content-height", 300, NULL);
    g_autofree char *label = g_strdup_printf(_("Parts to pick from in %s"), layer->name);
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "popover", g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL),
                     "tooltip-text", label, "has-frame", FALSE, "sensitive", layer->parts.count > 1, NULL);
    pn_set_label(button, label);
    return button;
}

/// @param label is taken over, and lasts
static PnProperty range_property(PnCrowdPage *self, const PnLayer *layer, const char *key, char *label,
                                 const char *tooltip)
{
    g_autofree char *owned = label;
    return (PnProperty){self->workspace,
                        g_intern_string(owned),
                        tooltip,
                        &locate_range,
                        pn_schema_field(&pn_layer_range_schema, key),
                        .data = (char *)layer->name};
}

static void add_layer_row(PnCrowdPage *self, GtkGrid *table, const PnLayer *layer, int row)
{
    const char *name = layer->name, *tints = _("Each one gets a tint between these two");
    PnProperty any = range_property(self, layer, "anyPart", g_strdup_printf(_("Any part of %s"), name),
                                    _("Pick a part at random, in place of the outfit’s"));
    PnProperty bare = range_property(self, layer, "bare", g_strdup_printf(_("Chance of no %s"), name),
                                     _("How many of them wear nothing on this layer"));
    PnProperty from = range_property(self, layer, "tintFrom", g_strdup_printf(_("First tint of %s"), name), tints);
    PnProperty to = range_property(self, layer, "tintTo", g_strdup_printf(_("Last tint of %s"), name), tints);
    bare.factor = 100;
    bare.step = 5;
    bare.unit = "%";
    GtkWidget *caption = pn_caption_new(name);
    g_object_set(caption, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 16, "width-request", 78, NULL);
    GtkWidget *cells[] = {caption,
                          pn_check_control_new(&any, NULL),
                          part_chooser_new(self, layer),
                          pn_number_control_new(&bare),
                          pn_colour_control_new(&from),
                          pn_colour_control_new(&to)};
    gtk_widget_set_hexpand(cells[1], FALSE);
    for (int column = 0; column < (int)G_N_ELEMENTS(cells); column++)
        gtk_grid_attach(table, cells[column], column, row, 1, 1);
}

static void rebuild(PnCrowdPage *self, const PnDocument *document)
{
    pn_section_clear(self->everyone);
    pn_section_clear(self->by_layer);
    gtk_widget_set_visible(GTK_WIDGET(self->by_layer), document->layers.count > 0);
    add_shared_rows(self, document);
    GtkGrid *table = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 12, NULL);
    gtk_grid_attach(table, pn_caption_new(_("Any part")), 1, 0, 2, 1);
    gtk_grid_attach(table, pn_caption_new(_("Wears nothing")), 3, 0, 1, 1);
    gtk_grid_attach(table, pn_caption_new(_("Tint between")), 4, 0, 2, 1);
    PN_EACH(PnLayer, layer, document->layers)
        add_layer_row(self, table, layer, (int)(document->layers.count - layer_index));
    pn_section_add(self->by_layer, NULL, GTK_WIDGET(table));
}

static void show_crowd(PnCrowdPage *self)
{
    const PnCharacter *character = pn_workspace_character(self->workspace);
    const PnDocument *document = character->document;
    bool has_pose = document->actions.count > 0 && document->actions.at[0]->frames.count > 0;
    double slowest = INFINITY, fastest = -INFINITY;
    pn_lineup_clear(self->crowd);
    for (guint32 i = 0; i < CROWD_SIZE; i++) {
        PnLook look;
        double speed = pn_dressing_random_look(character, self->first_seed + i, &look);
        slowest = fmin(slowest, speed);
        fastest = fmax(fastest, speed);
        if (has_pose)
            pn_lineup_add(self->crowd, pn_character_render(character, 0, 0, pn_dressing_front_facing(document), &look));
    }
    guint32 first = self->first_seed, last = first + CROWD_SIZE - 1;
    g_autofree char *seeds =
        slowest == 0 && fastest == 0
            ? g_strdup_printf(_("Seeds %u to %u, as a game gets them. The ranges below set how they differ."), first,
                              last)
            : g_strdup_printf(_("Seeds %u to %u, as a game gets them, at speeds of %+.0f%% to %+.0f%%."), first, last,
                              100 * slowest, 100 * fastest);
    gtk_label_set_text(self->seeds, seeds);
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnCrowdPage *self = PN_CROWD_PAGE(widget);
    const PnDocument *document = pn_workspace_document(self->workspace);
    g_autoptr(GString) roster = g_string_new(NULL);
    pn_roster_add(roster, &document->outfits.any);
    pn_roster_add_wardrobe(roster, document);
    if (pn_roster_changed(roster, &self->roster))
        rebuild(self, document);
    show_crowd(self);
}

GtkWidget *pn_crowd_page_new(PnWorkspace *workspace)
{
    PnCrowdPage *self = g_object_new(PN_TYPE_CROWD_PAGE, NULL);
    self->workspace = workspace;
    self->first_seed = 1;
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE, refresh);
    return GTK_WIDGET(self);
}

void pn_crowd_page_reroll(PnCrowdPage *self)
{
    self->first_seed += CROWD_SIZE;
    show_crowd(self);
}

static void dispose(GObject *object)
{
    PnCrowdPage *self = PN_CROWD_PAGE(object);
    g_clear_pointer(&self->roster, g_free);
    G_OBJECT_CLASS(pn_crowd_page_parent_class)->dispose(object);
}

static void pn_crowd_page_class_init(PnCrowdPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(PN_TYPE_SECTION);
    g_type_ensure(PN_TYPE_LINEUP);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/io/github/pantin/Pantin/wardrobe/crowd-page.ui");
    gtk_widget_class_bind_template_child(widget, PnCrowdPage, crowd);
    gtk_widget_class_bind_template_child(widget, PnCrowdPage, seeds);
    gtk_widget_class_bind_template_child(widget, PnCrowdPage, everyone);
    gtk_widget_class_bind_template_child(widget, PnCrowdPage, by_layer);
}

static void pn_crowd_page_init(PnCrowdPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
