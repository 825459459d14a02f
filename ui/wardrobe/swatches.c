#include "ui/wardrobe/swatches.h"

#include <glib/gi18n.h>

#include "core/task/task.h"
#include "core/workspace/wardrobe/browsing.h"
#include "core/workspace/wardrobe/dressing.h"
#include "ui/common/paint.h"
#include "ui/common/rows.h"
#include "ui/common/widgets.h"

enum { SIZE = 18, HEIGHT = 60 };

typedef struct {
    PnCharacter *character;
    int layer, part;
    PnId id;
    GArray *swatches;
} Sampling;

struct _PnSwatches {
    AdwBin parent;
    GtkWidget *title, *scroller;
    PnWorkspace *workspace;
    PnListModel *palettes;
    Sampling shown; ///< its swatches are NULL until they have been read
};

G_DEFINE_FINAL_TYPE(PnSwatches, pn_swatches, ADW_TYPE_BIN)

static void sample(void *data, PnTask *task)
{
    Sampling *job = data;
    job->swatches = pn_part_swatches(job->character, job->layer, job->part, task->cancellable);
}

static void clear_sampling(void *data)
{
    Sampling *job = data;
    g_clear_pointer(&job->character, pn_character_unref);
    g_clear_pointer(&job->swatches, g_array_unref);
}

static void sampled(void *owner, void *job, const GError *error G_GNUC_UNUSED)
{
    PnSwatches *self = owner;
    g_clear_pointer(&self->shown.swatches, g_array_unref);
    self->shown.swatches = g_steal_pointer(&((Sampling *)job)->swatches);
    const PnItem *item;
    for (guint i = 0; (item = pn_list_model_item(self->palettes, i)); i++)
        gtk_widget_queue_draw(gtk_button_get_child(item->row));
}

/// The pause lets the figure be drawn first.
static const PnTaskKind sampling = {sizeof(Sampling),        sample,        clear_sampling, sampled,
                                    .order = PN_TASK_LATEST, .pause_ms = 80};

static void draw(GtkDrawingArea *view, cairo_t *cairo, int width, int height, void *owner)
{
    const GArray *swatches = PN_SWATCHES(owner)->shown.swatches;
    guint index = pn_row_item(GTK_WIDGET(view))->position;
    const PnSwatch *swatch = swatches && index < swatches->len ? &g_array_index(swatches, PnSwatch, index) : NULL;
    if (!swatch || swatch->is_blank) {
        pn_set_ink(cairo, PN_INK_TEXT, 0.15);
        cairo_paint(cairo);
        return;
    }
    for (int i = 0; i < 3; i++) {
        guint32 colour = swatch->colours[i];
        cairo_set_source_rgb(cairo, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0);
        cairo_rectangle(cairo, round(i * width / 3.0), 0, width, height);
        cairo_fill(cairo);
    }
}

static GtkWidget *swatch_new(void *owner, const PnItem *item G_GNUC_UNUSED)
{
    GtkWidget *view = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SIZE, "content-height", SIZE,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(view), draw, owner, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", view, "has-frame", FALSE, NULL);
    gtk_widget_add_css_class(button, "swatch");
    return button;
}

static void show_swatch(void *owner, GtkWidget *button, const PnItem *item)
{
    PnSwatches *self = owner;
    const Sampling *shown = &self->shown;
    const char *name =
        pantin_character_palette(shown->character->runtime, shown->layer, shown->part, (int)item->position)->name;
    g_autofree char *label = g_strdup_printf(_("Palette %s"), name);
    bool chosen = pn_workspace_look(self->workspace)->palette[shown->layer] == (int)item->position;
    pn_describe(button, label);
    g_object_set(button, "action-target", g_variant_new_string(name), "action-name", "win.try-palette", NULL);
    pn_set_style(button, "chosen", chosen);
    gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_PRESSED, chosen, -1);
    gtk_widget_queue_draw(gtk_button_get_child(GTK_BUTTON(button)));
}

static void refresh(GtkWidget *widget, PnChange changes G_GNUC_UNUSED)
{
    PnSwatches *self = PN_SWATCHES(widget);
    const PnCharacter *character = pn_workspace_character(self->workspace);
    const PnPart *part = pn_dressing_part(self->workspace);
    // Its height is the same for every part, or the list above would jump.
    bool any_palettes = character->document->shared_palettes.count > 0;
    PN_EACH(PnLayer, each, character->document->layers)
        PN_EACH(PnPart, other, each->parts)
            any_palettes |= other->palettes.count > 0;
    gtk_widget_set_visible(self->scroller, any_palettes);
    if (!part) {
        pn_list_model_set_count(self->palettes, 0);
        gtk_label_set_text(GTK_LABEL(self->title), any_palettes ? _("Click a part to see its palettes.") : "");
        return;
    }
    const PnLook *look = pn_workspace_look(self->workspace);
    int layer = pn_list_find_id(&character->document->layers.any, pn_workspace_selection(self->workspace)->layer);
    int count = pantin_character_part(character->runtime, layer, look->part[layer])->palette_count;
    if (character != self->shown.character || part->node.id != self->shown.id) {
        GArray *kept = part->node.id == self->shown.id ? g_steal_pointer(&self->shown.swatches) : NULL;
        clear_sampling(&self->shown);
        self->shown = (Sampling){pn_character_ref(character), layer, look->part[layer], part->node.id, kept};
        pn_task_start(&sampling, self, &(Sampling){pn_character_ref(character), layer, look->part[layer]});
    }
    pn_list_model_set_count(self->palettes, count);
    const PantinPaletteInfo *palette =
        pantin_character_palette(character->runtime, layer, look->part[layer], look->palette[layer]);
    g_autofree char *title =
        g_strjoin(" · ", character->document->layers.at[layer]->name, part->name, palette ? palette->name : NULL, NULL);
    gtk_label_set_text(GTK_LABEL(self->title), title);
}

GtkWidget *pn_swatches_new(PnWorkspace *workspace)
{
    static const PnRowKind kind = {swatch_new, show_swatch};
    PnSwatches *self = g_object_new(PN_TYPE_SWATCHES, NULL);
    self->workspace = workspace;
    self->title =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
    GtkWidget *edit = g_object_new(GTK_TYPE_BUTTON, "label", _("Edit Part"), "has-frame", FALSE, NULL);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(edit), "win.wardrobe-page('part')");
    GtkWidget *flow = pn_flow_box_new(1, 64);
    g_object_set(flow, "column-spacing", 0, "row-spacing", 0, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START,
                 NULL);
    self->palettes = pn_rows_bind(flow, &kind, self);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", flow, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "min-content-height", HEIGHT, NULL);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
    gtk_widget_add_css_class(box, "parts-footer");
    gtk_box_append(GTK_BOX(box), pn_row_new(self->title, edit, NULL));
    gtk_box_append(GTK_BOX(box), self->scroller);
    adw_bin_set_child(ADW_BIN(self), box);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_PICTURE | PN_CHANGE_SELECTION, refresh);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    clear_sampling(&PN_SWATCHES(object)->shown);
    G_OBJECT_CLASS(pn_swatches_parent_class)->finalize(object);
}

static void pn_swatches_class_init(PnSwatchesClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void pn_swatches_init(PnSwatches *self G_GNUC_UNUSED)
{
}
