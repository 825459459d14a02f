// The model behind every list. Name the items in order, then commit:
//
//     PN_EACH(PnLayer, layer, document->layers)
//         pn_list_model_add(model, layer->node.id, layer);
//     pn_list_model_commit(model);
//
// A key that was there before keeps its item, and so its row, with the focus and half-typed text. A commit emits
// `items-changed` for the stretch that differs, if any, and then `committed`.
#pragma once

#include <gio/gio.h>

#include "core/node/node.h"

#define PN_TYPE_ITEM (pn_item_get_type())
G_DECLARE_FINAL_TYPE(PnItem, pn_item, PN, ITEM, GObject)

struct _PnItem {
    GObject parent;
    guint64 key;
    guint position;
    const void *node; ///< as of the last commit; may be NULL
    void *row;        ///< the widget that shows it, if any does
};

#define PN_TYPE_LIST_MODEL (pn_list_model_get_type())
G_DECLARE_FINAL_TYPE(PnListModel, pn_list_model, PN, LIST_MODEL, GObject)

void pn_list_model_add(PnListModel *self, guint64 key, const void *node);
void pn_list_model_commit(PnListModel *self);
/// Commits a list of nodes, keyed by id.
void pn_list_model_set_nodes(PnListModel *self, const PnList *list);
/// Commits items that are keyed by position, for rows that find what they show by index.
void pn_list_model_set_count(PnListModel *self, guint count);
/// Not a new reference. NULL past the end.
PnItem *pn_list_model_item(PnListModel *self, guint position);
/// A key that changes with a name, for rows that are made with that name in them.
static inline guint64 pn_named_key(guint number, const char *name)
{
    return (guint64)g_quark_from_string(name) << 32 | number;
}
/// The name in such a key.
static inline const char *pn_item_name(const PnItem *item)
{
    return g_quark_to_string(item->key >> 32);
}
