#include <glib/gi18n.h>

#include "core/character/character.h"
#include "core/node/file.h"

PnInputs *pn_inputs_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

void pn_inputs_add_document(PnInputs *inputs, const PnDocument *document, PnArtStore *art)
{
    pn_art_store_load(art, document, NULL);
    for (const PnDocument *each = document; each->base; each = each->base)
        pn_inputs_add(inputs, each->extends);
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    PN_EACH(PnSource, source, document->sources) {
        pn_inputs_add(inputs, source->path);
        pn_art_store_files(art, source, files);
    }
    for (guint i = 0; i < files->len; i++)
        pn_inputs_add(inputs, files->pdata[i]);
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnEvent, event, frame->events)
                pn_inputs_add(inputs, event->sound);
}

void pn_inputs_add(PnInputs *inputs, const char *path)
{
    char *id = pn_file_id(path);
    if (id)
        g_hash_table_add(inputs, id);
}

bool pn_inputs_spare(PnInputs *inputs, const char *path, GError **error)
{
    g_autofree char *id = pn_file_id(path);
    return !id || !g_hash_table_contains(inputs, id) ||
           pn_file_fail(error, G_IO_ERROR_BUSY, path, _("the character uses this file; write somewhere else"));
}
