#include "ui/common/paint.h"
#include "ui/graph/graph-view.h"

enum {
    PADDING_X = 12,
    PADDING_Y = 5,
    NARROWEST = 64,
    WIDEST_TEXT = 170,
    WIDEST_TAG = 150,
    HEAD = 8,
    PICTURE_INSET = 3
};
/// With more arrows than these, only the focused node's are named, and then only the leading ones stand out.
enum { MOST_LABELLED = 24, MOST_EQUAL = 16 };

static const PnInk edge_inks[PN_EDGE_KINDS] = {PN_INK_ACCENT, PN_INK_TEXT, PN_INK_ORANGE};

static PangoLayout *text_new(GtkWidget *widget, bool small, int widest)
{
    return pn_text_new(widget, NULL, small ? 0.8 : 1, !small, widest);
}

static PangoRectangle set_text(PangoLayout *layout, const char *text)
{
    PangoRectangle size = {0};
    if (text) {
        pango_layout_set_text(layout, text, -1);
        pango_layout_get_pixel_extents(layout, NULL, &size);
    }
    return size;
}

void pn_graph_measure(PnGraph *graph, GtkWidget *widget, bool pictures)
{
    g_autoptr(PangoLayout) large = text_new(widget, false, WIDEST_TEXT);
    g_autoptr(PangoLayout) small = text_new(widget, true, WIDEST_TEXT);
    for (guint i = 0; i < graph->nodes->len; i++) {
        PnGraphNode *node = pn_graph_node(graph, i);
        PangoRectangle label = set_text(large, node->label), detail = set_text(small, node->detail);
        node->width = MAX(NARROWEST, MAX(label.width, detail.width) + 2 * PADDING_X);
        node->height = label.height + detail.height + 2 * PADDING_Y;
        if (pictures && node->id) {
            node->width = MAX(node->width, NARROWEST + 3 * PADDING_X) + PN_GRAPH_PICTURE - PADDING_X / 2.;
            node->height = MAX(node->height, PN_GRAPH_PICTURE + 2 * PICTURE_INSET);
        }
    }
    g_autoptr(PangoLayout) tag = text_new(widget, true, WIDEST_TAG);
    for (guint i = 0; i < graph->edges->len; i++) {
        PnGraphEdge *edge = pn_graph_edge(graph, i);
        PangoRectangle size = set_text(tag, edge->label);
        edge->label_width = size.width;
        edge->label_height = size.height;
    }
}

/// Strokes the path, which ends level at `tip` heading right (1) or left (-1), and puts a head on it.
static void stroke_arrow(cairo_t *cairo, PnEdgeKind kind, PnGraphPoint tip, int heading)
{
    static const double dashes[PN_EDGE_KINDS][2] = {{0}, {6, 3}, {2, 3}};
    cairo_set_dash(cairo, dashes[kind], kind == PN_EDGE_CHOICE ? 0 : 2, 0);
    cairo_stroke(cairo);
    cairo_set_dash(cairo, NULL, 0, 0);
    cairo_move_to(cairo, tip.x, tip.y);
    cairo_rel_line_to(cairo, -heading * HEAD, -HEAD / 2.);
    cairo_rel_line_to(cairo, 0, HEAD);
    cairo_fill(cairo);
}

static void draw_sample(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height, void *data)
{
    PnEdgeKind kind = GPOINTER_TO_INT(data);
    pn_set_ink(cairo, edge_inks[kind], 0.9);
    cairo_set_line_width(cairo, 1.5);
    cairo_move_to(cairo, 0, height / 2.);
    cairo_line_to(cairo, width - HEAD, height / 2.);
    stroke_arrow(cairo, kind, (PnGraphPoint){width, height / 2.}, 1);
}

GtkWidget *pn_graph_legend_new(const char *const names[PN_EDGE_KINDS])
{
    GtkWidget *legend = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    for (int kind = 0; kind < PN_EDGE_KINDS; kind++) {
        if (!names[kind])
            continue;
        GtkWidget *sample = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 28, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(sample), draw_sample, GINT_TO_POINTER(kind), NULL);
        gtk_box_append(GTK_BOX(legend), sample);
        gtk_box_append(GTK_BOX(legend), g_object_new(GTK_TYPE_LABEL, "label", names[kind], "margin-end", 8, NULL));
    }
    return legend;
}

static void paint_edge(const PnGraphEdge *edge, cairo_t *cairo)
{
    const PnGraphPoint *point = (PnGraphPoint *)edge->points->data;
    guint last = edge->points->len - 1;
    int heading = point[last].x > point[last - 1].x ? 1 : -1;
    cairo_move_to(cairo, point[0].x, point[0].y);
    if (last == 2) {
        cairo_curve_to(cairo, point[1].x, point[0].y, point[1].x + HEAD, point[2].y, point[2].x + HEAD, point[2].y);
    } else {
        for (guint i = 1; i <= last; i++) {
            double x = point[i].x - (i == last ? heading * HEAD : 0), middle = (point[i - 1].x + x) / 2;
            cairo_curve_to(cairo, middle, point[i - 1].y, middle, point[i].y, x, point[i].y);
        }
    }
    stroke_arrow(cairo, edge->kind, point[last], heading);
}

static void paint_edge_label(const PnGraphEdge *edge, PangoLayout *tag, cairo_t *cairo)
{
    pango_layout_set_text(tag, edge->label, -1);
    pn_set_ink(cairo, edge_inks[edge->kind], 1);
    pn_text_paint_tag(tag, cairo, edge->label_centre.x, edge->label_centre.y, 0.5, 0.5);
}

static bool touches(const PnGraphEdge *edge, int node)
{
    return (int)edge->from == node || (int)edge->to == node;
}

static void paint_edges(const PnGraph *graph, int focused, cairo_t *cairo)
{
    bool crowded = graph->edges->len > MOST_EQUAL;
    for (int on_top = 0; on_top < 2; on_top++) {
        for (guint i = 0; i < graph->edges->len; i++) {
            const PnGraphEdge *edge = pn_graph_edge(graph, i);
            bool stands_out = touches(edge, focused) && (!crowded || (int)edge->from == focused || edge->leads);
            if (stands_out != on_top)
                continue;
            double alpha = !crowded || edge->leads ? 0.5 : touches(edge, focused) ? 0.25 : 0.1;
            pn_set_ink(cairo, edge_inks[edge->kind], stands_out ? 0.95 : alpha);
            cairo_set_line_width(cairo, stands_out ? 2 : 1.25);
            paint_edge(edge, cairo);
        }
    }
}

static void paint_box(const PnGraphNode *node, const PnGraphHighlights *highlights, int index, cairo_t *cairo)
{
    bool ghost = node->kind == PN_NODE_SUMMARY || node->kind == PN_NODE_MISSING;
    double left = node->centre.x - node->width / 2, top = node->centre.y - node->height / 2;
    pn_rounded_rectangle(cairo, left, top, node->width, node->height, ghost ? node->height / 2 : 7);
    pn_set_ink(cairo, index == highlights->lit ? PN_INK_ACCENT : ghost ? PN_INK_BACKGROUND : PN_INK_RAISED, 1);
    cairo_fill_preserve(cairo);
    if (index == highlights->selected)
        pn_set_ink(cairo, PN_INK_ACCENT, 1);
    else if (node->kind == PN_NODE_MISSING)
        pn_set_ink(cairo, PN_INK_ERROR, 1);
    else
        pn_set_ink(cairo, PN_INK_TEXT, index == highlights->hovered ? 0.8 : 0.35);
    cairo_set_line_width(cairo, index == highlights->selected ? 3 : 1);
    cairo_set_dash(cairo, (double[]){4, 3}, ghost ? 2 : 0, 0);
    cairo_stroke(cairo);
    cairo_set_dash(cairo, NULL, 0, 0);
    if (node->kind == PN_NODE_START) {
        pn_set_ink(cairo, PN_INK_SUCCESS, 1);
        cairo_move_to(cairo, left - 3, node->centre.y);
        cairo_rel_line_to(cairo, -10, -7);
        cairo_rel_line_to(cairo, 0, 14);
        cairo_fill(cairo);
    }
}

/// @param indent the room that a picture takes
static void paint_texts(const PnGraphNode *node, bool lit, double indent, PangoLayout *const fonts[2], cairo_t *cairo)
{
    const char *texts[] = {node->label, node->detail};
    double y = node->centre.y;
    for (int line = 0; line < 2; line++)
        pango_layout_set_width(fonts[line], (int)(node->width - indent - PADDING_X / 2.) * PANGO_SCALE);
    // A node keeps its width when it is renamed, so a longer name is set smaller.
    set_text(fonts[0], texts[0]);
    PangoLayout *layouts[] = {fonts[pango_layout_is_ellipsized(fonts[0])], fonts[1]};
    for (int line = 0; line < 2; line++)
        y -= set_text(layouts[line], texts[line]).height / 2.;
    for (int line = 0; line < 2 && texts[line]; line++) {
        PangoRectangle size = set_text(layouts[line], texts[line]);
        PnInk ink = lit ? PN_INK_ON_ACCENT : node->kind == PN_NODE_MISSING ? PN_INK_ERROR : PN_INK_TEXT;
        pn_set_ink(cairo, ink, line ? 0.75 : 1);
        pn_text_paint(layouts[line], cairo, node->centre.x + indent / 2, y, 0.5, 0);
        y += size.height;
    }
}

static void paint_link(const PnGraph *graph, const PnGraphHighlights *highlights, cairo_t *cairo)
{
    PnGraphPoint from = pn_graph_node(graph, highlights->link_from)->centre, to = highlights->link_to;
    cairo_save(cairo);
    cairo_translate(cairo, to.x, to.y);
    cairo_rotate(cairo, atan2(to.y - from.y, to.x - from.x));
    cairo_move_to(cairo, -hypot(to.x - from.x, to.y - from.y), 0);
    cairo_line_to(cairo, -HEAD, 0);
    pn_set_ink(cairo, PN_INK_SUCCESS, 1);
    cairo_set_line_width(cairo, 2.5);
    stroke_arrow(cairo, PN_EDGE_CHOICE, (PnGraphPoint){0, 0}, 1);
    cairo_restore(cairo);
}

void pn_graph_paint(const PnGraph *graph, const PnGraphHighlights *highlights, PnNodePicture picture, GtkWidget *widget,
                    cairo_t *cairo)
{
    g_autoptr(PangoLayout) large = text_new(widget, false, WIDEST_TEXT);
    g_autoptr(PangoLayout) small = text_new(widget, true, WIDEST_TEXT);
    g_autoptr(PangoLayout) tag = text_new(widget, true, WIDEST_TAG);
    int focused = highlights->hovered >= 0 && highlights->link_from < 0 ? highlights->hovered : highlights->selected;
    paint_edges(graph, focused, cairo);
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    for (guint i = 0; i < graph->nodes->len; i++) {
        const PnGraphNode *node = pn_graph_node(graph, i);
        if (node->centre.x + node->width < left || node->centre.x - node->width > right ||
            node->centre.y + node->height < top || node->centre.y - node->height > bottom)
            continue;
        paint_box(node, highlights, (int)i, cairo);
        double indent = picture && node->id ? PN_GRAPH_PICTURE + PICTURE_INSET : 0;
        if (picture && node->id)
            pn_thumbnail_paint(picture(widget, node->id), cairo, node->centre.x - node->width / 2 + PICTURE_INSET,
                               node->centre.y - PN_GRAPH_PICTURE / 2., PN_GRAPH_PICTURE, PN_GRAPH_PICTURE, 1);
        paint_texts(node, (int)i == highlights->lit, indent, (PangoLayout *[]){large, small}, cairo);
    }
    for (guint i = 0; i < graph->edges->len; i++) {
        const PnGraphEdge *edge = pn_graph_edge(graph, i);
        if (edge->label && (graph->edges->len <= MOST_LABELLED ? edge->leads || (int)edge->from == focused
                                                               : (int)edge->from == focused))
            paint_edge_label(edge, tag, cairo);
    }
    if (highlights->link_from >= 0)
        paint_link(graph, highlights, cairo);
}
