// Lays a graph out in columns: rank by distance from the start, fold tall ranks, and pull each node toward its
// neighbours.
#include "core/graph/layout-private.h"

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

/// Gives the nodes of a column one width, so that no arrow cuts the corner of a wider neighbour.
static void even_out_widths(const Layout *layout)
{
    for (guint i = 0; i < layout->graph->nodes->len; i++) {
        const Column *column = column_at(layout, layout->places[i].column);
        pn_graph_node(layout->graph, i)->width = column->right - column->left;
    }
}

// After an edit

/// A node with no id is known by its label.
static const PnGraphNode *find_twin(const PnGraph *before, const PnGraphNode *node)
{
    for (guint i = 0; i < before->nodes->len; i++) {
        const PnGraphNode *old = pn_graph_node(before, i);
        if (old->id == node->id && (node->id || g_str_equal(old->label, node->label)))
            return old;
    }
    return NULL;
}

static bool is_edit_of(const PnGraph *graph, const PnGraph *before)
{
    guint kept = 0;
    for (guint i = 0; i < graph->nodes->len; i++)
        kept += pn_graph_node(graph, i)->id && find_twin(before, pn_graph_node(graph, i));
    return kept > 0 && graph->nodes->len - kept <= MAX(kept, FEW_NEW_NODES);
}

static void put(const Layout *layout, Place *place, int index, double y)
{
    const Column *column = column_at(layout, index);
    place->column = index;
    node_of(layout, place)->centre = (PnGraphPoint){(column->left + column->right) / 2, y};
    place->wanted = y;
    g_ptr_array_add(column->places, place);
    g_ptr_array_sort(column->places, compare_wanted);
}

/// The top of the first gap in a column that has room for that height.
static double first_room(const Layout *layout, const Column *column, double height)
{
    double top = MARGIN;
    for (guint i = 0; i < column->places->len; i++) {
        const PnGraphNode *node = node_of(layout, column->places->pdata[i]);
        if (top + height + ROW_GAP <= node->centre.y - node->height / 2)
            break;
        top = node->centre.y + node->height / 2 + ROW_GAP;
    }
    return top;
}

/// In the first column with room, from the one after the node that leads to it.
static void put_new(const Layout *layout, Place *place, double deepest)
{
    const PnGraphNode *node = node_of(layout, place);
    int index = MIN(1, (int)layout->columns->len - 1);
    for (guint i = 0; i < place->in->len; i++)
        index = MAX(index, neighbour(layout, place->in, i)->column + 1);
    for (; index < (int)layout->columns->len; index++)
        if (first_room(layout, column_at(layout, index), node->height) + node->height <= deepest)
            break;
    if (index == (int)layout->columns->len) {
        Column *last = column_at(layout, index - 1);
        last->gap = MAX(last->gap, COLUMN_GAP);
        double left = last->right + last->gap;
        g_array_append_vals(layout->columns, &(Column){g_ptr_array_new(), left, left + node->width, LOOP_ROOM}, 1);
    }
    put(layout, place, index, first_room(layout, column_at(layout, index), node->height) + node->height / 2);
}

static void keep_places(const Layout *layout, const PnGraph *before)
{
    PnGraph *graph = layout->graph;
    for (guint i = 0; i < before->columns->len; i++) {
        const PnGraphColumn *old = &g_array_index(before->columns, PnGraphColumn, i);
        g_array_append_vals(layout->columns, &(Column){g_ptr_array_new(), old->left, old->right, old->gap}, 1);
    }
    for (guint i = 0; i < graph->nodes->len; i++) {
        const PnGraphNode *twin = find_twin(before, pn_graph_node(graph, i));
        layout->places[i].column = -1;
        if (twin)
            put(layout, &layout->places[i], twin->column, twin->centre.y);
    }
    graph->height = before->height;
    for (guint i = 0; i < layout->found->len; i++) {
        Place *place = layout->found->pdata[i];
        if (place->column < 0)
            put_new(layout, place, MAX(before->height - MARGIN, LEAST_HEIGHT));
        graph->height = MAX(graph->height, place->wanted + node_of(layout, place)->height / 2 + MARGIN);
    }
    const Column *last = column_at(layout, (int)layout->columns->len - 1);
    graph->width = last->right + last->gap;
}

void pn_graph_lay_out(PnGraph *graph)
{
    pn_graph_lay_out_like(graph, NULL);
}

void pn_graph_lay_out_like(PnGraph *graph, const PnGraph *before)
{
    guint count = graph->nodes->len;
    graph->width = graph->height = 0;
    g_array_set_size(graph->columns, 0);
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
    if (before && is_edit_of(graph, before)) {
        keep_places(&layout, before);
    } else {
        fill_columns(&layout);
        space_columns(&layout);
        place_nodes(&layout);
        move_into_view(&layout);
    }
    even_out_widths(&layout);
    pn_graph_route(&layout);

    for (guint i = 0; i < count; i++) {
        pn_graph_node(graph, i)->column = places[i].column;
        g_array_unref(places[i].out);
        g_array_unref(places[i].in);
    }
    for (guint i = 0; i < columns->len; i++) {
        const Column *column = column_at(&layout, (int)i);
        g_array_append_vals(graph->columns, &(PnGraphColumn){column->left, column->right, column->gap}, 1);
        g_ptr_array_unref(column->places);
    }
}
