#include "core/art/stack.h"

#include <glib/gi18n.h>

#include "core/art/budget.h"
#include "core/art/names.h"

/// A layer, or an isolated group. Other groups are dissolved into their parents.
typedef struct {
    PnStackItem item;
    int index;           ///< among the items; -1 for a group that was made for a mask
    GPtrArray *children; ///< NULL for a layer
    bool merged;         ///< a group that becomes one layer
    guint layer;         ///< in the artwork
    const char *group;   ///< the outermost that it lies in
    const char *groups;  ///< the nearest few, as in PnArtLayer
} Node;

struct PnStack {
    PnArtwork *artwork;
    PnRect canvas;
    bool like_aseprite;
    GPtrArray *nodes;
    Node *root;
    GPtrArray *hidden; ///< layers that are kept but take no part in the picture
    gint64 mixed_pixels;

    // The frame being drawn:
    const PnStackCel *cels;
    PnRect reach;
    PnDrawing *drawing;
};

static void free_node(void *data)
{
    g_clear_pointer(&((Node *)data)->children, g_ptr_array_unref);
    g_free(data);
}

static Node *add_node(PnStack *stack, PnStackItem item, int index)
{
    Node *node = g_new(Node, 1);
    *node = (Node){.item = item, .index = index, .children = item.is_group ? g_ptr_array_new() : NULL};
    node->merged = item.is_group && (item.opacity < 255 || item.mode != PN_BLEND_NORMAL || item.keeps_alpha);
    g_ptr_array_add(stack->nodes, node);
    return node;
}

static const char *name_groups(const GArray *items, int up)
{
    enum { MOST_GROUPS = 4 };
    g_autoptr(GString) names = g_string_new(NULL);
    for (int count = 0; up >= 0 && count < MOST_GROUPS; count++, up = g_array_index(items, PnStackItem, up).parent)
        g_string_append_printf(names, "%.64s/",
                               g_array_index(items, PnStackItem, up).name ? g_array_index(items, PnStackItem, up).name
                                                                          : "");
    return names->len ? pn_clean_name(names->str, "") : NULL;
}

static void build_tree(PnStack *stack, const GArray *items)
{
    // For each group: the node that takes its members, and what it passes on to them.
    g_autofree Node **homes = g_new0(Node *, items->len + 1);
    g_autofree PnStackItem *inherited = g_new0(PnStackItem, items->len + 1);
    homes[0] = stack->root = add_node(stack, (PnStackItem){.is_group = true, .opacity = 255}, -1);
    inherited[0].opacity = 255;
    for (guint i = 0; i < items->len; i++) {
        PnStackItem item = g_array_index(items, PnStackItem, i);
        Node *home = homes[item.parent + 1];
        item.hidden |= inherited[item.parent + 1].hidden;
        item.opacity = pn_multiply_255(item.opacity, inherited[item.parent + 1].opacity);
        inherited[i + 1] = item;
        homes[i + 1] = home;
        if (item.is_group && (!item.isolated || item.hidden))
            continue;
        Node *node = add_node(stack, item, (int)i);
        g_ptr_array_add(home->children, node);
        for (int up = item.parent; up >= 0; up = g_array_index(items, PnStackItem, up).parent)
            node->group = g_array_index(items, PnStackItem, up).name;
        node->groups = name_groups(items, item.parent);
        homes[i + 1] = node;
        inherited[i + 1].opacity = 255;
    }
}

static bool touches(const Node *mask, const Node *other)
{
    return mask->item.mode == PN_BLEND_DESTINATION_IN || mask->item.mode == PN_BLEND_DESTINATION_ATOP ||
           mask->children || other->children || pn_rect_intersect(mask->item.reach, other->item.reach).width;
}

static bool is_mixed(const Node *node)
{
    return !node->item.hidden && (node->item.mode != PN_BLEND_NORMAL || node->item.keeps_alpha);
}

static bool is_mask(const Node *node)
{
    return !node->item.hidden && (node->item.mode >= PN_BLEND_PLUS || node->item.keeps_alpha);
}

/// Wraps the last mask of a group, and the siblings that it acts on, in a group that is merged.
static void wrap_masks(PnStack *stack, Node *group)
{
    Node **children = (Node **)group->children->pdata;
    guint end = group->children->len;
    while (end && !is_mask(children[end - 1]))
        end--;
    if (!end)
        return;
    guint first = 0;
    while (first + 1 < end && (children[first]->item.hidden || !touches(children[end - 1], children[first])))
        first++;
    for (guint i = 0; i + 1 < end; i++)
        if (is_mixed(children[i]))
            first = 0;

    PnStackItem item = {children[first]->item.name, .rank = children[first]->item.rank, .is_group = true,
                        .opacity = 255};
    Node *wrapper = add_node(stack, item, -1);
    wrapper->merged = true;
    pn_notes_add(stack->artwork->notes, _("“%s” masks or adds to the layers beneath it, so they were baked into “%s”."),
                 children[end - 1]->item.name, item.name);
    for (guint i = first; i < end; i++)
        g_ptr_array_add(wrapper->children, children[i]);
    g_ptr_array_remove_range(group->children, first, end - first);
    g_ptr_array_insert(group->children, (int)first, wrapper);
}

static bool add_layer(PnStack *stack, Node *node, GError **error)
{
    if (stack->artwork->layers->len == PN_MAX_LAYERS)
        return pn_artwork_fail(stack->artwork, error, _("it has more than the limit of %d layers"), PN_MAX_LAYERS);
    node->layer = stack->artwork->layers->len;
    PnArtLayer *layer = pn_artwork_add_layer(stack->artwork, node->item.name);
    layer->group = pn_name(node->group);
    layer->groups = node->groups;
    layer->hidden = node->item.hidden;
    layer->alpha = round(node->item.opacity / 255.0 * 1000) / 1000;
    if (layer->hidden)
        g_ptr_array_add(stack->hidden, node);
    else if (node->merged && node->index >= 0)
        pn_notes_add(stack->artwork->notes,
                     _("The group “%s” has its own opacity or blend mode, so it was baked into one layer."),
                     layer->name);
    if (is_mixed(node))
        pn_notes_add(stack->artwork->notes,
                     _("“%s” has a blend mode, so its colours were baked for the layers beneath it."), layer->name);
    return true;
}

static bool add_layers(PnStack *stack, Node *group, bool within_merged, GError **error)
{
    if (!within_merged)
        wrap_masks(stack, group);
    for (guint i = 0; i < group->children->len; i++) {
        Node *node = group->children->pdata[i];
        if (node->children && !add_layers(stack, node, within_merged || node->merged, error))
            return false;
        bool stays = node->item.hidden || (!within_merged && (!node->children || node->merged));
        if (stays && !add_layer(stack, node, error))
            return false;
    }
    return true;
}

PnStack *pn_stack_new(PnArtwork *artwork, const GArray *items, PnRect canvas, bool like_aseprite, GError **error)
{
    g_autoptr(PnStack) stack = g_new0(PnStack, 1);
    *stack = (PnStack){artwork, canvas, like_aseprite, g_ptr_array_new_with_free_func(free_node),
                       .hidden = g_ptr_array_new()};
    build_tree(stack, items);
    return add_layers(stack, stack->root, false, error) ? g_steal_pointer(&stack) : NULL;
}

void pn_stack_free(PnStack *stack)
{
    g_ptr_array_unref(stack->nodes);
    g_ptr_array_unref(stack->hidden);
    g_free(stack);
}

// Drawing a frame

static int z_index(const PnStack *stack, const Node *node)
{
    return node->children ? 0 : stack->cels[node->index].z;
}

static int compare_depth(const void *a, const void *b, void *stack)
{
    const Node *left = *(Node *const *)a, *right = *(Node *const *)b;
    int left_z = z_index(stack, left), right_z = z_index(stack, right);
    int order = left->item.rank + left_z - right->item.rank - right_z;
    return order ? order : left_z - right_z;
}

/// The members of a group that show in this frame, from the back.
static GPtrArray *showing(PnStack *stack, const Node *group)
{
    GPtrArray *nodes = g_ptr_array_new();
    for (guint i = 0; i < group->children->len; i++) {
        Node *node = group->children->pdata[i];
        if (!node->item.hidden && (node->children || stack->cels[node->index].image))
            g_ptr_array_add(nodes, node);
    }
    g_ptr_array_sort_with_data(nodes, compare_depth, stack);
    return nodes;
}

static PnMix mix_of(const PnStack *stack, const Node *node)
{
    return (PnMix){node->item.mode, node->item.opacity, stack->like_aseprite, node->item.keeps_alpha};
}

/// Counts one pass over the frame's pixels, which bounds the time that a file takes.
static bool charge_pass(PnStack *stack, PnRect area, GError **error)
{
    stack->mixed_pixels += (gint64)area.width * area.height;
    if (stack->mixed_pixels > PN_MAX_MIXED_PIXELS)
        return pn_artwork_fail(stack->artwork, error, _("its blend modes mix more than the limit of %d million pixels"),
                               PN_MAX_MIXED_PIXELS / 1000000);
    return !g_cancellable_set_error_if_cancelled(stack->artwork->cancellable, error);
}

static PnImage *clear_canvas(PnStack *stack, GError **error)
{
    return charge_pass(stack, stack->reach, error) ? pn_artwork_new_image(stack->artwork, stack->reach, error) : NULL;
}

static PnImage *flatten(PnStack *stack, const Node *node, GError **error);

static bool mix_in(PnStack *stack, PnImage *ground, const Node *node, GError **error)
{
    g_autoptr(PnImage) image = flatten(stack, node, error);
    if (!image || !charge_pass(stack, node->item.mode >= PN_BLEND_PLUS ? ground->area : image->area, error))
        return false;
    pn_blend_onto(ground, image, mix_of(stack, node));
    return true;
}

/// A layer or group as one picture, before its own opacity and blend mode.
static PnImage *flatten(PnStack *stack, const Node *node, GError **error)
{
    if (!node->children)
        return pn_image_ref(stack->cels[node->index].image);
    g_autoptr(PnImage) image = clear_canvas(stack, error);
    if (!image)
        return NULL;
    g_autoptr(GPtrArray) members = showing(stack, node);
    for (guint i = 0; i < members->len; i++)
        if (!mix_in(stack, image, members->pdata[i], error))
            return NULL;
    return g_steal_pointer(&image);
}

static void add_cel(PnStack *stack, const Node *node, const PnImage *image, guint frame)
{
    g_autofree char *name =
        g_strdup_printf("%s/%u", g_array_index(stack->artwork->layers, PnArtLayer, node->layer).name, frame);
    pn_drawing_add_cel(stack->drawing, node->layer, pn_artwork_add_sheet(stack->artwork, name, pn_image_ref(image)), 0,
                       0);
}

static void add_plain_cel(PnStack *stack, const Node *node)
{
    const PnStackCel *cel = &stack->cels[node->index];
    if (cel->image)
        add_cel(stack, node, cel->image, cel->frame);
}

static bool add_baked_cel(PnStack *stack, const Node *node, const PnImage *ground, GError **error)
{
    g_autoptr(PnImage) flat = flatten(stack, node, error);
    if (!flat)
        return false;
    PnRect bounds = pn_image_bounds(flat, flat->area);
    if (!pn_artwork_charge_items(stack->artwork, 1, error) ||
        !pn_artwork_charge_pixels(stack->artwork, bounds.width, bounds.height, error))
        return false;
    g_autoptr(PnImage) baked = pn_artwork_new_image(stack->artwork, bounds, error);
    if (!baked)
        return false;
    pn_image_copy(baked, flat, 0, 0);
    if (ground)
        pn_blend_recolour(baked, ground, mix_of(stack, node));
    add_cel(stack, node, baked, stack->artwork->drawings->len - 1);
    return true;
}

static bool add_cels(PnStack *stack, const Node *group, GError **error)
{
    g_autoptr(GPtrArray) members = showing(stack, group);
    // What lies beneath is worked out only as far as the last member that is mixed with it.
    guint mixed_end = members->len;
    while (mixed_end && !is_mixed(members->pdata[mixed_end - 1]))
        mixed_end--;
    g_autoptr(PnImage) ground = mixed_end ? clear_canvas(stack, error) : NULL;
    if (mixed_end && !ground)
        return false;
    for (guint i = 0; i < members->len; i++) {
        const Node *node = members->pdata[i];
        if (node->merged || is_mixed(node)) {
            if (!add_baked_cel(stack, node, ground, error))
                return false;
        } else if (!node->children) {
            add_plain_cel(stack, node);
        } else if (!add_cels(stack, node, error)) {
            return false;
        }
        if (i + 1 < mixed_end && !mix_in(stack, ground, node, error))
            return false;
    }
    return true;
}

static void begin_frame(PnStack *stack, const PnStackCel *cels)
{
    stack->cels = cels;
    stack->reach = (PnRect){0};
    for (guint i = 0; i < stack->nodes->len; i++) {
        const Node *node = stack->nodes->pdata[i];
        if (!node->children && !node->item.hidden && cels[node->index].image)
            stack->reach = pn_rect_union(stack->reach, cels[node->index].image->area);
    }
}

PnDrawing *pn_stack_draw(PnStack *stack, const PnStackCel *cels, GError **error)
{
    begin_frame(stack, cels);
    PnDrawing *drawing = stack->drawing =
        pn_artwork_add_drawing(stack->artwork, stack->canvas.width, stack->canvas.height);
    if (!add_cels(stack, stack->root, error))
        return NULL;
    bool reordered = drawing->reordered;
    for (guint i = 0; i < stack->hidden->len; i++)
        add_plain_cel(stack, stack->hidden->pdata[i]);
    drawing->reordered = reordered;
    return drawing;
}

static void clear_cel(void *cel)
{
    pn_image_unref(((PnStackCel *)cel)->image);
}

GArray *pn_stack_cels_new(void)
{
    GArray *cels = g_array_new(false, false, sizeof(PnStackCel));
    g_array_set_clear_func(cels, clear_cel);
    return cels;
}

bool pn_stack_add_still(PnArtwork *artwork, const GArray *items, const GArray *cels, PnRect canvas, GError **error)
{
    g_autoptr(PnStack) stack = pn_stack_new(artwork, items, canvas, false, error);
    const PnDrawing *drawing = stack ? pn_stack_draw(stack, (const PnStackCel *)cels->data, error) : NULL;
    if (drawing)
        pn_clip_add_frame(pn_artwork_add_clip(artwork, "default", NAN, true), drawing, PN_USUAL_DURATION);
    return drawing != NULL;
}
