// Lays a graph out in columns: rank by distance from the start, fold tall ranks, pull each node toward its
// neighbours, then thread the arrows through the gaps.
#include <math.h>

#include "core/graph/graph.h"

enum {
    COLUMN_GAP = 76,
    NARROW_GAP = 46,
    MANY_NODES = 24,
    ROW_GAP = 16,
    MARGIN = 20,
    LOOP_ROOM = 44,
    LABEL_MARGIN = 12,
    MANY_EDGES = 64,
    SWEEPS = 4,
    LONGEST_ROUTE = 16
};

typedef struct {
    guint node;
    int rank, column;
    double wanted; ///< the height that its neighbours pull it to
    GArray *out, *in;
} Place;

typedef struct {
    GPtrArray *places; ///< top to bottom
    double left, right;
    double gap; ///< to its right
} Column;

typedef struct {
    PnGraph *graph;
    Place *places;    ///< by node
    GPtrArray *found; ///< the places, in the order in which they were ranked
    GArray *columns;
} Layout;

static Column *column_at(const Layout *layout, int index)
{
    return &g_array_index(layout->columns, Column, index);
}

static PnGraphNode *node_of(const Layout *layout, const Place *place)
{
    return pn_graph_node(layout->graph, place->node);
}

static Place *neighbour(const Layout *layout, const GArray *list, guint index)
{
    return &layout->places[g_array_index(list, guint, index)];
}

static void rank_from(Layout *layout, Place *root, int rank)
{
    root->rank = rank;
    g_ptr_array_add(layout->found, root);
    for (guint next = layout->found->len - 1; next < layout->found->len; next++) {
        const Place *place = layout->found->pdata[next];
        for (guint i = 0; i < place->out->len; i++) {
            Place *target = neighbour(layout, place->out, i);
            if (target->rank < 0) {
                target->rank = place->rank + 1;
                g_ptr_array_add(layout->found, target);
            }
        }
    }
}

/// Starts from the start, then from nodes that nothing leads to, then from whatever is left.
static void rank_nodes(Layout *layout)
{
    int rank = 0;
    for (int pass = 0; pass < 3; pass++) {
        for (guint i = 0; i < layout->graph->nodes->len; i++) {
            Place *place = &layout->places[i];
            bool is_root = pass == 0 ? node_of(layout, place)->kind == PN_NODE_START : pass == 2 || !place->in->len;
            if (place->rank < 0 && is_root)
                rank_from(layout, place, node_of(layout, place)->kind == PN_NODE_SUMMARY ? 0 : rank);
        }
        rank = pass == 0 && layout->found->len ? 1 : rank;
    }
}

static bool leads_on(const Layout *layout, const Place *place)
{
    for (guint i = 0; i < place->out->len; i++) {
        if (neighbour(layout, place->out, i)->rank > place->rank)
            return true;
    }
    return false;
}

static int compare_ranks(const void *a, const void *b, void *layout)
{
    const Place *first = *(Place *const *)a, *second = *(Place *const *)b;
    return first->rank != second->rank ? first->rank - second->rank
                                       : leads_on(layout, first) - leads_on(layout, second);
}

/// A rank too tall for a picture of a screen's shape takes several columns, the nodes that lead on in the last.
static void fill_columns(Layout *layout)
{
    GPtrArray *found = layout->found;
    g_ptr_array_sort_with_data(found, compare_ranks, layout);
    guint most = MAX(8, (guint)ceil(sqrt(found->len * 3.5)));
    for (guint first = 0, end; first < found->len; first = end) {
        for (end = first;
             end < found->len && ((Place *)found->pdata[end])->rank == ((Place *)found->pdata[first])->rank;)
            end++;
        guint count = end - first, folds = (count + most - 1) / most;
        for (guint fold = 0; fold < folds; fold++) {
            Column column = {g_ptr_array_new(), .gap = found->len > MANY_NODES ? NARROW_GAP : COLUMN_GAP};
            for (guint i = first + count * fold / folds; i < first + count * (fold + 1) / folds; i++) {
                Place *place = found->pdata[i];
                place->column = (int)layout->columns->len;
                g_ptr_array_add(column.places, place);
            }
            g_array_append_val(layout->columns, column);
        }
    }
}

/// An arrow is labelled in the last gap that it crosses, which is to the right of this column.
static Column *label_column(const Layout *layout, const PnGraphEdge *edge)
{
    int from = layout->places[edge->from].column, to = layout->places[edge->to].column;
    return column_at(layout, from < to ? to - 1 : to);
}

static void space_columns(const Layout *layout)
{
    column_at(layout, (int)layout->columns->len - 1)->gap = LOOP_ROOM;
    for (guint i = 0; i < layout->graph->edges->len && layout->found->len <= MANY_NODES; i++) {
        const PnGraphEdge *edge = pn_graph_edge(layout->graph, i);
        Column *column = label_column(layout, edge);
        column->gap = MAX(column->gap, edge->label_width + 2 * LABEL_MARGIN);
    }
    double left = MARGIN;
    for (guint c = 0; c < layout->columns->len; c++) {
        Column *column = column_at(layout, (int)c);
        column->left = column->right = left;
        for (guint i = 0; i < column->places->len; i++)
            column->right = MAX(column->right, left + node_of(layout, column->places->pdata[i])->width);
        left = column->right + column->gap;
    }
    layout->graph->width = left;
}

/// The mean height of the neighbours in earlier ranks and, with `both_sides`, the next; NAN if there are none.
static double pull(const Layout *layout, const Place *place, bool both_sides)
{
    double sum = 0;
    guint count = 0;
    for (guint i = 0; i < place->in->len + (both_sides ? place->out->len : 0); i++) {
        bool incoming = i < place->in->len;
        const Place *other =
            incoming ? neighbour(layout, place->in, i) : neighbour(layout, place->out, i - place->in->len);
        if (other->rank == place->rank + (incoming ? -1 : 1)) {
            sum += node_of(layout, other)->centre.y;
            count++;
        }
    }
    return count ? sum / count : NAN;
}

static int compare_wanted(const void *a, const void *b)
{
    double first = (*(Place *const *)a)->wanted, second = (*(Place *const *)b)->wanted;
    return (first > second) - (first < second);
}

/// Puts each node as near its wanted height as it can be without overlap: runs that collide move as one block.
static void stack_column(const Layout *layout, const Column *column)
{
    typedef struct {
        guint first, count;
        double sum; ///< of the tops that its members would have the column start at
    } Block;
    guint count = column->places->len, blocks = 0;
    g_autofree Block *block = g_new(Block, count);
    g_autofree double *depth = g_new(double, count);
    double used = 0;
    for (guint i = 0; i < count; i++) {
        const Place *place = column->places->pdata[i];
        depth[i] = used + node_of(layout, place)->height / 2;
        used += node_of(layout, place)->height + ROW_GAP;
        Block next = {i, 1, place->wanted - depth[i]};
        while (blocks && block[blocks - 1].sum / block[blocks - 1].count > next.sum / next.count) {
            const Block *above = &block[--blocks];
            next = (Block){above->first, above->count + next.count, above->sum + next.sum};
        }
        block[blocks++] = next;
    }
    for (guint b = 0; b < blocks; b++) {
        for (guint i = block[b].first; i < block[b].first + block[b].count; i++)
            node_of(layout, column->places->pdata[i])->centre =
                (PnGraphPoint){(column->left + column->right) / 2, round(block[b].sum / block[b].count) + depth[i]};
    }
}

static void place_nodes(const Layout *layout)
{
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (guint c = 0; c < layout->columns->len; c++) {
            const Column *column = column_at(layout, (int)c);
            for (guint i = 0; i < column->places->len; i++) {
                Place *place = column->places->pdata[i];
                double wanted = pull(layout, place, sweep > 0);
                place->wanted = isnan(wanted) ? 0 : wanted;
            }
            g_ptr_array_sort(column->places, compare_wanted);
            stack_column(layout, column);
        }
    }
}

static void move_into_view(const Layout *layout)
{
    PnGraph *graph = layout->graph;
    double top = INFINITY, bottom = -INFINITY;
    for (guint i = 0; i < graph->nodes->len; i++) {
        const PnGraphNode *node = pn_graph_node(graph, i);
        top = MIN(top, node->centre.y - node->height / 2);
        bottom = MAX(bottom, node->centre.y + node->height / 2);
    }
    for (guint i = 0; i < graph->nodes->len; i++)
        pn_graph_node(graph, i)->centre.y += MARGIN - top;
    graph->height = bottom - top + 2 * MARGIN;
}

/// The height nearest `y` at which an arrow can cross a column.
static double gap_near(const Layout *layout, const Column *column, double y)
{
    for (guint i = 0; i < column->places->len; i++) {
        const PnGraphNode *node = node_of(layout, column->places->pdata[i]);
        double reach = (node->height + ROW_GAP) / 2;
        if (fabs(y - node->centre.y) < reach)
            return node->centre.y + (y < node->centre.y ? -reach : reach);
    }
    return y;
}

static void add_point(PnGraphEdge *edge, double x, double y)
{
    g_array_append_vals(edge->points, &(PnGraphPoint){x, y}, 1);
}

static void route_edge(const Layout *layout, PnGraphEdge *edge)
{
    const Place *from = &layout->places[edge->from], *to = &layout->places[edge->to];
    const PnGraphNode *source = node_of(layout, from), *target = node_of(layout, to);
    int span = to->column - from->column, way = span < 0 ? -1 : 1;
    // Arrows of other kinds, and those that come back, keep to lanes of their own.
    double lane = (span < 0 ? 5 : -3) + (edge->kind == PN_EDGE_FOLLOW ? 4 : edge->kind == PN_EDGE_ALARM ? -4 : 0);
    double start = source->centre.y + (span ? lane : 6), end = target->centre.y + (span ? lane : -6);
    edge->leads = to->rank == from->rank + 1;

    g_array_set_size(edge->points, 0);
    add_point(edge, source->centre.x + way * source->width / 2, start);
    if (span == 0) {
        double bulge = MIN(LOOP_ROOM - 4, 16 + fabs(end - start) / 10);
        add_point(edge, column_at(layout, from->column)->right + bulge, (start + end) / 2);
    }
    for (int i = 1; i < abs(span) && abs(span) <= LONGEST_ROUTE; i++) {
        const Column *column = column_at(layout, from->column + way * i);
        double y = gap_near(layout, column, start + (end - start) * (i + 0.5) / abs(span));
        add_point(edge, way > 0 ? column->left : column->right, y);
        add_point(edge, way > 0 ? column->right : column->left, y);
    }
    add_point(edge, target->centre.x + (span > 0 ? -1 : 1) * target->width / 2, end);
}

/// The label, among the first `count`, that this one's would cover while both show; or NULL.
static const PnGraphEdge *covered_label(const PnGraph *graph, const PnGraphEdge *edge, guint count)
{
    for (const PnGraphEdge *other = pn_graph_edge(graph, 0); other < pn_graph_edge(graph, count); other++) {
        if (other->label && (other->leads || edge->leads || other->from == edge->from) &&
            other->label_centre.x == edge->label_centre.x &&
            fabs(other->label_centre.y - edge->label_centre.y) < (other->label_height + edge->label_height) / 2)
            return other;
    }
    return NULL;
}

/// Puts each label on its arrow, or else just below the labels that are there already.
static void place_labels(const Layout *layout)
{
    PnGraph *graph = layout->graph;
    for (guint i = 0; i < graph->edges->len; i++) {
        PnGraphEdge *edge = pn_graph_edge(graph, i);
        const PnGraphPoint *tip = &g_array_index(edge->points, PnGraphPoint, edge->points->len - 1), *before = tip - 1;
        const Column *column = label_column(layout, edge);
        bool loops = layout->places[edge->from].column == layout->places[edge->to].column;
        edge->label_centre =
            (PnGraphPoint){column->right + column->gap / 2, loops ? before->y : 0.6 * tip->y + 0.4 * before->y};
        if (!edge->label || graph->edges->len > MANY_EDGES)
            continue;
        for (const PnGraphEdge *other; (other = covered_label(graph, edge, i));)
            edge->label_centre.y = other->label_centre.y + (other->label_height + edge->label_height) / 2 + 1;
        graph->height = MAX(graph->height, edge->label_centre.y + edge->label_height);
    }
}

/// Gives the nodes of a column one width, so that no arrow cuts the corner of a wider neighbour.
static void even_out_widths(const Layout *layout)
{
    for (guint i = 0; i < layout->graph->nodes->len; i++) {
        const Column *column = column_at(layout, layout->places[i].column);
        pn_graph_node(layout->graph, i)->width = column->right - column->left;
    }
}

void pn_graph_lay_out(PnGraph *graph)
{
    guint count = graph->nodes->len;
    graph->width = graph->height = 0;
    if (count == 0)
        return;
    g_autofree Place *places = g_new0(Place, count);
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    g_autoptr(GArray) columns = g_array_new(false, false, sizeof(Column));
    Layout layout = {graph, places, found, columns};
    for (guint i = 0; i < count; i++) {
        places[i] = (Place){.node = i, .rank = -1};
        places[i].out = g_array_new(false, false, sizeof(guint));
        places[i].in = g_array_new(false, false, sizeof(guint));
    }
    for (guint i = 0; i < graph->edges->len; i++) {
        const PnGraphEdge *edge = pn_graph_edge(graph, i);
        if (edge->from != edge->to) {
            g_array_append_val(places[edge->from].out, edge->to);
            g_array_append_val(places[edge->to].in, edge->from);
        }
    }

    rank_nodes(&layout);
    fill_columns(&layout);
    space_columns(&layout);
    even_out_widths(&layout);
    place_nodes(&layout);
    move_into_view(&layout);
    for (guint i = 0; i < graph->edges->len; i++)
        route_edge(&layout, pn_graph_edge(graph, i));
    place_labels(&layout);

    for (guint i = 0; i < count; i++) {
        g_array_unref(places[i].out);
        g_array_unref(places[i].in);
    }
    for (guint i = 0; i < columns->len; i++)
        g_ptr_array_unref(column_at(&layout, (int)i)->places);
}
