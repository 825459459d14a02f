#include "core/workspace/list-model.h"

G_DEFINE_FINAL_TYPE(PnItem, pn_item, G_TYPE_OBJECT)

static void finalize_item(GObject *object)
{
    pn_node_unref(PN_ITEM(object)->node);
    G_OBJECT_CLASS(pn_item_parent_class)->finalize(object);
}

static void pn_item_class_init(PnItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize_item;
}

static void pn_item_init(PnItem *self G_GNUC_UNUSED)
{
}

struct _PnListModel {
    GObject parent;
    GPtrArray *items, *added;
    GHashTable *unclaimed; ///< by key: the items that have not been added again since the last commit
};

PnItem *pn_list_model_item(PnListModel *self, guint position)
{
    return position < self->items->len ? self->items->pdata[position] : NULL;
}

static GType get_item_type(GListModel *model G_GNUC_UNUSED)
{
    return PN_TYPE_ITEM;
}

static guint get_n_items(GListModel *model)
{
    return PN_LIST_MODEL(model)->items->len;
}

static void *get_item(GListModel *model, guint position)
{
    PnItem *item = pn_list_model_item(PN_LIST_MODEL(model), position);
    return item ? g_object_ref(item) : NULL;
}

static void list_model_init(GListModelInterface *list)
{
    *list = (GListModelInterface){list->g_iface, get_item_type, get_n_items, get_item};
}

G_DEFINE_FINAL_TYPE_WITH_CODE(PnListModel, pn_list_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

void pn_list_model_add(PnListModel *self, guint64 key, const void *node)
{
    PnItem *item = g_hash_table_lookup(self->unclaimed, &key);
    g_hash_table_remove(self->unclaimed, &key);
    item = item ? g_object_ref(item) : g_object_new(PN_TYPE_ITEM, NULL);
    const void *before = item->node;
    item->key = key;
    item->position = self->added->len;
    item->node = node ? pn_node_ref(node) : NULL;
    pn_node_unref(before);
    g_ptr_array_add(self->added, item);
}

void pn_list_model_commit(PnListModel *self)
{
    g_autoptr(GPtrArray) old = self->items;
    GPtrArray *items = self->items = self->added;
    self->added = g_ptr_array_new_with_free_func(g_object_unref);
    g_hash_table_remove_all(self->unclaimed);
    for (guint i = 0; i < items->len; i++)
        g_hash_table_replace(self->unclaimed, &((PnItem *)items->pdata[i])->key, items->pdata[i]);

    guint first = 0, old_end = old->len, end = items->len;
    while (first < MIN(old_end, end) && old->pdata[first] == items->pdata[first])
        first++;
    for (; first < MIN(old_end, end) && old->pdata[old_end - 1] == items->pdata[end - 1]; end--)
        old_end--;
    if (first < MAX(old_end, end))
        g_list_model_items_changed(G_LIST_MODEL(self), first, old_end - first, end - first);
    g_signal_emit_by_name(self, "committed");
}

void pn_list_model_set_nodes(PnListModel *self, const PnList *list)
{
    PN_EACH(PnNode, node, *list)
        pn_list_model_add(self, node->id, node);
    pn_list_model_commit(self);
}

void pn_list_model_set_count(PnListModel *self, guint count)
{
    for (guint i = 0; i < count; i++)
        pn_list_model_add(self, i, NULL);
    pn_list_model_commit(self);
}

static void finalize(GObject *object)
{
    PnListModel *self = PN_LIST_MODEL(object);
    g_hash_table_unref(self->unclaimed);
    g_ptr_array_unref(self->items);
    g_ptr_array_unref(self->added);
    G_OBJECT_CLASS(pn_list_model_parent_class)->finalize(object);
}

static void pn_list_model_class_init(PnListModelClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("committed", PN_TYPE_LIST_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void pn_list_model_init(PnListModel *self)
{
    self->items = g_ptr_array_new_with_free_func(g_object_unref);
    self->added = g_ptr_array_new_with_free_func(g_object_unref);
    self->unclaimed = g_hash_table_new(g_int64_hash, g_int64_equal);
}
