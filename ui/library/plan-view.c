#include "ui/library/plan-view.h"

#include <glib/gi18n.h>

#include "core/art/names.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/wardrobe/tile.h"

enum { TILE_SIZE = 64, TILE_HEIGHT = 104 };

G_DEFINE_FINAL_TYPE(PnPlanView, pn_plan_view, ADW_TYPE_BIN)

/// An item's key is the address of its layer or part.
static void *thing_of(const PnItem *item)
{
    return GSIZE_TO_POINTER(item->key); // NOLINT(performance-no-int-to-ptr)
}

// Layers, the front one first

static void choose_layer(GtkWidget *row, PnPlanView *self)
{
    self->layer = thing_of(pn_row_item(row));
    pn_plan_view_refresh(self, false);
}

static void move_layer(void *view, guint from, guint to)
{
    PnPlanView *self = view;
    GPtrArray *layers = self->plan->library->layers;
    guint last = layers->len - 1;
    if (from > last || to > last)
        return;
    self->layer = g_ptr_array_steal_index(layers, last - from);
    g_ptr_array_insert(layers, (int)(last - to), self->layer);
    pn_plan_view_refresh(self, true);
}

static void step_layer(GtkWidget *view, const char *action G_GNUC_UNUSED, GVariant *step)
{
    PnPlanView *self = PN_PLAN_VIEW(view);
    guint index = 0;
    g_ptr_array_find(self->plan->library->layers, self->layer, &index);
    index = self->plan->library->layers->len - 1 - index;
    move_layer(self, index, index + g_variant_get_int32(step));
}

static GtkWidget *layer_row_new(void *view, const PnItem *item G_GNUC_UNUSED)
{
    GtkWidget *name = pn_caption_new("");
    g_object_set(name, "css-classes", NULL, "hexpand", TRUE, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_BUTTON, "child", pn_row_new(pn_grip_new(), name, pn_caption_new(""), NULL),
                                  "has-frame", FALSE, NULL);
    gtk_widget_add_css_class(row, "plan-layer");
    g_signal_connect(row, "clicked", G_CALLBACK(choose_layer), view);
    pn_row_allow_drag(row, row, move_layer, view);
    return row;
}

static void show_layer_row(void *view, GtkWidget *row, const PnItem *item)
{
    PnPlanView *self = view;
    const PnLibraryLayer *layer = thing_of(item);
    g_autoptr(GPtrArray) parts = pn_library_new_parts(self->plan->library, layer);
    guint taken = 0;
    PN_EACH(PnLibraryPart, part, PN_ITEMS(parts))
        taken += !part->skip;
    GtkWidget *count = gtk_widget_get_last_child(gtk_button_get_child(GTK_BUTTON(row)));
    g_autofree char *number = g_strdup_printf("%u", taken), *label = g_strdup_printf(_("Layer %s"), layer->name);
    g_object_set(count, "label", number, "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_prev_sibling(count)), layer->name);
    pn_set_style(gtk_widget_get_prev_sibling(count), "dim-label", taken == 0);
    pn_set_style(row, "chosen", layer == self->layer);
    pn_set_label(row, label);
}

static void add_layer(GtkWidget *view, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
    PnPlanView *self = PN_PLAN_VIEW(view);
    const char *name = _("layer");
    for (guint number = 2; pn_library_find_layer(self->plan->library, name); number++)
        name = pn_numbered_name(_("layer"), number);
    self->layer = pn_library_add_layer(self->plan->library, name);
    pn_plan_view_refresh(self, true);
}

// Parts

static void choose_part(GtkWidget *view, const char *action G_GNUC_UNUSED, GVariant *position)
{
    PnPlanView *self = PN_PLAN_VIEW(view);
    const PnItem *item = pn_list_model_item(self->parts, g_variant_get_uint32(position));
    self->part = item ? thing_of(item) : NULL;
    self->palette = 0;
    pn_plan_view_refresh(self, false);
}

static void draw(PnPlanView *self, PnThumbnail *picture, const PnLibraryPart *part, guint palette, bool dressed,
                 int turn)
{
    PantinQuad quads[PN_MAX_LAYERS];
    guint count = pn_library_plan_draw(self->plan, part, palette, dressed, turn, quads);
    pn_thumbnail_set_quads(picture, self->plan->character, quads, count);
}

static GtkWidget *tile_new(void *view, const PnItem *item G_GNUC_UNUSED)
{
    return pn_tile_new(TILE_SIZE, PN_PLAN_VIEW(view)->body);
}

static void show_tile(void *view, GtkWidget *tile, const PnItem *item)
{
    PnPlanView *self = view;
    const PnLibraryPart *part = thing_of(item);
    g_autofree char *label = g_strdup_printf(_("Part %s"), part->name);
    pn_tile_show(PN_TILE(tile), part->name, label, "plan.choose", g_variant_new_uint32(item->position),
                 part == self->part);
    gtk_widget_set_opacity(tile, part->skip ? 0.35 : 1);
    draw(self, pn_tile_picture(PN_TILE(tile)), part, 0, false, 0);
}

void pn_plan_view_refresh(PnPlanView *self, bool corrected)
{
    const PnLibrary *library = self->plan->library;
    g_autoptr(GPtrArray) parts = pn_library_new_parts(library, self->layer);
    if (!g_ptr_array_find(parts, self->part, NULL)) {
        self->part = parts->len ? parts->pdata[0] : NULL;
        self->palette = 0;
    }
    int turns = MIN(self->plan->character->document->facing_count, 4);
    pn_lineup_set_count(self->figure, turns);
    for (int turn = 0; turn < turns; turn++)
        draw(self, pn_lineup_figure(self->figure, turn), self->part, self->palette, true, turn);
    draw(self, self->body, NULL, 0, true, 0);
    for (guint i = library->layers->len; i-- > 0;)
        pn_list_model_add(self->layers, GPOINTER_TO_SIZE(library->layers->pdata[i]), NULL);
    pn_list_model_commit(self->layers);
    PN_EACH(PnLibraryPart, part, PN_ITEMS(parts))
        pn_list_model_add(self->parts, GPOINTER_TO_SIZE(part), NULL);
    pn_list_model_commit(self->parts);

    gtk_widget_set_visible(GTK_WIDGET(self->part_fields), self->part != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->palette_fields), self->part && self->part->palettes->len > 1);
    if (self->part) {
        const PnLibraryFile *file = ((PnLibraryPalette *)self->part->palettes->pdata[self->palette])->files->pdata[0];
        g_autofree char *name = g_filename_display_name(file->name);
        pn_section_set_subtitle(self->part_fields, name);
    }
    pn_controls_refresh(self->fields);
    if (corrected)
        g_signal_emit_by_name(self, "corrected");
}

GtkWidget *pn_plan_view_new(PnWorkspace *workspace, PnLibraryPlan *plan)
{
    static const PnRowKind layer_row = {layer_row_new, show_layer_row},
                           tile = {tile_new, show_tile, TILE_HEIGHT, .recycled = true};
    PnPlanView *self = g_object_new(pn_plan_view_get_type(), NULL);
    self->workspace = workspace;
    self->plan = pn_library_plan_ref(plan);
    self->body = g_object_new(PN_TYPE_THUMBNAIL, NULL);
    g_autoptr(GPtrArray) parts = pn_library_new_parts(plan->library, NULL);
    self->layer = plan->into && parts->len ? ((PnLibraryPart *)parts->pdata[0])->layer
                                           : (PnLibraryLayer *)pn_library_body_layer(plan->library);
    self->layers = pn_rows_bind(self->layer_box, &layer_row, self);
    self->parts = pn_rows_bind(self->part_grid, &tile, self);
    pn_plan_view_add_fields(self);
    pn_plan_view_refresh(self, false);
    return GTK_WIDGET(self);
}

static void finalize(GObject *object)
{
    pn_library_plan_unref(PN_PLAN_VIEW(object)->plan);
    g_object_unref(PN_PLAN_VIEW(object)->body);
    G_OBJECT_CLASS(pn_plan_view_parent_class)->finalize(object);
}

static void pn_plan_view_class_init(PnPlanViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(PN_TYPE_LINEUP);
    PN_SIGNAL(class, "corrected", 0);
    PN_TEMPLATE(class, PnPlanView, "library/plan-view.ui", layer_box, part_grid, fields, figure, layer_fields,
                part_fields, palette_fields);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "plan.choose", "u", choose_part);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "plan.step-layer", "i", step_layer);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(class), "plan.add-layer", NULL, add_layer);
}

static void pn_plan_view_init(PnPlanView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
