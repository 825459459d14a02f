#include "core/pose/pose-copy.h"

#include <pantin/pantin.h>

#include "core/document/matrix.h"
#include "core/edit/style-edit.h"
#include "core/pose/limb.h"

/// A name in lower case, with its words apart and each word for a side made the same; NULL if it has none.
static char *sideless(const char *name)
{
    g_autoptr(GRegex) gaps =
        g_regex_new("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})|[^\\p{L}\\p{N}]+", 0, 0, NULL);
    g_autofree char *spaced = g_regex_replace_literal(gaps, name, -1, 0, " ", 0, NULL);
    g_auto(GStrv) words = g_strsplit(spaced, " ", -1);
    static const char *const sides[] = {"left", "right", "l", "r", "near", "far", "front", "back", "rear", NULL};
    g_autoptr(GString) rest = g_string_new(NULL);
    bool sided = false;
    for (char **word = words; *word; word++) {
        g_autofree char *lower = g_utf8_strdown(*word, -1);
        sided |= g_strv_contains(sides, lower);
        if (!g_strv_contains(sides, lower))
            g_string_append(rest, lower);
    }
    return sided ? g_strdup(rest->str) : NULL;
}

static void find_twins(const PnDocument *document, guint twins[PN_MAX_LAYERS])
{
    guint count = MIN(document->layers.count, PN_MAX_LAYERS);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < count; i++) {
        twins[i] = i;
        g_ptr_array_add(names, sideless(document->layers.at[i]->name));
    }
    for (int by_name = 0; by_name < 2; by_name++)
        for (guint i = 0; i < count; i++)
            for (guint k = 0; k < count && twins[i] == i; k++) {
                bool pair = by_name ? names->pdata[i] && g_strcmp0(names->pdata[i], names->pdata[k]) == 0
                                    : document->layers.at[i]->partner == document->layers.at[k]->name;
                if (pair && twins[k] == k) {
                    twins[i] = k;
                    twins[k] = i;
                }
            }
}

guint pn_layer_twin(const PnDocument *document, guint layer)
{
    guint twins[PN_MAX_LAYERS];
    find_twins(document, twins);
    return twins[layer];
}

/// One layer of a copy, as seen.
typedef struct {
    const char *name;
    double change[PN_STYLE_COUNT]; ///< from its rest
    bool held;
    double sole[2]; ///< from its pivot, at rest
} Copied;

static PnEditScope scope_for(const PnSelection *selection, PnScope extent, const PnLayer *layer)
{
    PnEditScope scope = {*selection, extent, layer->parts.count ? layer->parts.at[0]->name : NULL};
    scope.selection.layer = layer->node.id;
    return scope;
}

static double seen_pivot(const PnSeenLayer *seen, int axis)
{
    return seen->joint.first.style[PN_STYLE_PIVOT_X + axis] * (axis == 0 && seen->resolved.art.mirrored ? -1 : 1);
}

GBytes *pn_pose_copy(const PnDocument *document, const PnSelection *selection)
{
    const PnFrame *frame = pn_selection_frame(selection, document);
    if (!frame)
        return NULL;
    Copied *all = g_new0(Copied, document->layers.count + 1);
    PN_EACH(PnLayer, layer, document->layers) {
        PnEditScope scope = scope_for(selection, PN_SCOPE_POSE, layer);
        PnSeenLayer seen;
        pn_layer_seen(document, &scope, &seen);
        Copied *copied = &all[layer_index];
        copied->name = layer->name;
        for (PnStyle style = 0; style < PN_STYLE_COUNT; style++)
            copied->change[style] = seen.value[style] - seen.rest[style];
        const PnPose *pose = pn_frame_pose(frame, seen.resolved.art.facing);
        for (guint i = 0; pose && i < pose->feet.count; i++) {
            const PnFoot *foot = pose->feet.at[i];
            if (foot->layer != layer->name)
                continue;
            copied->held = true;
            copied->sole[0] = (seen.resolved.art.mirrored ? -foot->at[0] : foot->at[0]) - seen_pivot(&seen, 0);
            copied->sole[1] = foot->at[1] - seen_pivot(&seen, 1);
        }
    }
    return g_bytes_new_take(all, document->layers.count * sizeof(Copied));
}

PnPasteWay pn_pose_mirror_way(const PnDocument *document, const PnSelection *selection)
{
    return fabs(pantin_cos(pn_facing_angle(document, selection->facing))) > 0.3 ? PN_PASTE_OTHER_SIDE
                                                                                : PN_PASTE_MIRRORED;
}

static void paste_layer(PnDocument *draft, const PnEditScope *scope, const Copied *copied, double side)
{
    PnSeenLayer seen;
    pn_layer_seen(draft, scope, &seen);
    for (PnStyle style = 0; style < PN_STYLE_COUNT; style++) {
        bool sideways = style == PN_STYLE_OFFSET_X || style == PN_STYLE_ROTATION || style == PN_STYLE_PIVOT_X;
        double value = round((seen.rest[style] + copied->change[style] * (sideways ? side : 1)) * 1e6) / 1e6;
        if (style == PN_STYLE_FLIP_X || style == PN_STYLE_FLIP_Y)
            value = fmod(fabs(value), 2);
        bool differs =
            fabs(value - seen.value[style]) > 1e-6 || (scope->scope != PN_SCOPE_POSE && copied->change[style] != 0);
        if (pn_style_is_movement(style) && (differs || seen.resolved.eased >> style & 1))
            pn_style_set(draft, scope, style, value);
    }
}

static void paste_hold(PnDocument *draft, const PnEditScope *scope, const Copied *copied, double side)
{
    PnSeenLayer seen;
    pn_layer_seen(draft, scope, &seen);
    double sole[2] = {seen_pivot(&seen, 0) + side * copied->sole[0], seen_pivot(&seen, 1) + copied->sole[1]};
    pn_matrix_apply(seen.joint.matrix, sole);
    if (copied->held || pn_foot_is_held(draft, &scope->selection, seen.resolved.layer->name))
        pn_foot_hold(draft, scope, copied->held ? sole : NULL);
}

void pn_pose_paste(PnDocument *draft, const PnSelection *selection, PnScope extent, GBytes *pose, PnPasteWay way)
{
    g_autoptr(PnDocument) before = pn_node_copy(draft);
    guint twins[PN_MAX_LAYERS];
    find_twins(before, twins);
    const Copied *all = g_bytes_get_data(pose, NULL);
    for (gsize i = 0; pn_selection_frame(selection, before) && i < g_bytes_get_size(pose) / sizeof(Copied); i++) {
        int index = pn_list_find(&before->layers.any, all[i].name);
        if (index < 0)
            continue;
        const PnLayer *layer = before->layers.at[way == PN_PASTE_SAME ? (guint)index : twins[index]];
        PnEditScope scope = scope_for(selection, MIN(extent, PN_SCOPE_FACINGS), layer);
        paste_layer(draft, &scope, &all[i], way == PN_PASTE_MIRRORED ? -1 : 1);
        paste_hold(draft, &scope, &all[i], way == PN_PASTE_MIRRORED ? -1 : 1);
    }
}
