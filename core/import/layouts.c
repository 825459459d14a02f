#include "core/import/layouts.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/art/formats/sheet.h"
#include "core/art/names.h"
#include "core/node/file.h"
#include "core/node/json-read.h"
#include "core/node/json-write.h"

const PnSource *pn_selected_sheet(const PnDocument *document, const PnSelection *selection)
{
    const PnAction *action = pn_list_get_id(&document->actions.any, selection->action);
    const PnLayer *layer = pn_list_get_id(&document->layers.any, selection->layer);
    const PnSource *found = NULL;
    int best = -1;
    PN_EACH(PnSource, source, document->sources) {
        int score = 0;
        PN_EACH(PnLinkedClip, clip, source->clips)
            score |= action && pn_linked_action(document, clip) == action ? 2 : 0;
        PN_EACH(PnLinkedLayer, record, source->layers)
            score |= layer && record->into.count && record->into.at[0]->layer == layer->name;
        if (pn_source_is_sheet(source) && score > best) {
            best = score;
            found = source;
        }
    }
    return found;
}

const char *pn_clip_cells(const PnClip *clip, const GArray *cells)
{
    g_autofree int *numbers = g_new0(int, clip->frames->len);
    guint cell = 0;
    for (guint i = 0; i < clip->frames->len; i++) {
        const PnRect *area =
            &g_array_index(g_array_index(clip->frames, PnClipFrame, i).drawing->cels, PnArtCel, 0).area;
        for (guint tried = 0; tried < cells->len; tried++, cell = (cell + 1) % cells->len)
            if (memcmp(&g_array_index(cells, PnSheetCell, cell).area, area, sizeof *area) == 0)
                break;
        numbers[i] = (int)cell;
    }
    return pn_cell_list_format(numbers, clip->frames->len);
}

PnCut *pn_source_layout(const PnDocument *document, const PnSource *source, PnArtStore *art, GError **error)
{
    if (!pn_source_is_sheet(source)) {
        g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, _("“%s” is not a sheet, so it has no cut"),
                    source->name);
        return NULL;
    }
    g_autoptr(PnCut) cut = pn_source_cut(source);
    g_autoptr(PnArtwork) artwork = pn_art_store_artwork(art, source, NULL, error);
    g_autoptr(GArray) cells = artwork ? pn_sheet_cells(pn_artwork_sheet(artwork, NULL), cut, error) : NULL;
    if (!cells)
        return NULL;
    // A strip is named after its file, and may be of any length.
    if (artwork->clips->len == 1 && !cut->clips.count) {
        cut->clip_per = PN_CLIP_PER_SHEET;
        return g_steal_pointer(&cut);
    }
    pn_list_clear(&cut->clips.any);
    cut->facings = NULL;
    for (guint i = 0; i < artwork->clips->len; i++) {
        const PnClip *clip = artwork->clips->pdata[i];
        int record = pn_list_find(&source->clips.any, clip->key);
        const PnAction *action = record < 0 ? NULL : pn_linked_action(document, source->clips.at[record]);
        if (!action)
            continue;
        pn_cut_add_clip(cut, action->name, source->clips.at[record]->angle, pn_clip_cells(clip, cells));
        ((PnCutClip *)PN_EDIT(cut->clips, cut->clips.count - 1))->loop = action->loop;
    }
    return g_steal_pointer(&cut);
}

static char *layouts_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "pantin", "layouts", NULL);
}

static char *layout_path(const char *name)
{
    if (pn_file_has_extension(name, PN_LAYOUT_EXTENSION))
        return g_strdup(name);
    g_autofree char *folder = layouts_folder();
    g_autofree char *escaped = g_uri_escape_string(name, " ", true);
    return g_strconcat(folder, G_DIR_SEPARATOR_S, escaped, "." PN_LAYOUT_EXTENSION, NULL);
}

GPtrArray *pn_layout_names(void)
{
    GPtrArray *names = g_ptr_array_new();
    g_autofree char *folder = layouts_folder();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    for (const char *entry; entries && (entry = g_dir_read_name(entries));) {
        g_autofree char *name = pn_file_has_extension(entry, PN_LAYOUT_EXTENSION)
                                    ? g_uri_unescape_segment(entry, strrchr(entry, '.'), NULL)
                                    : NULL;
        if (name && g_utf8_validate(name, -1, NULL))
            g_ptr_array_add(names, (void *)pn_name(name));
    }
    g_ptr_array_sort(names, pn_name_order);
    return names;
}

bool pn_layout_exists(const char *name)
{
    g_autofree char *path = layout_path(name);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

PnCut *pn_layout_load(const char *name, GError **error)
{
    g_autofree char *path = layout_path(name);
    if (!pn_layout_exists(name)) {
        g_autoptr(GPtrArray) names = pn_layout_names();
        g_ptr_array_add(names, NULL);
        g_autofree char *known = g_strjoinv(", ", (char **)names->pdata);
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("there is no layout “%s”; the saved ones are: %s"), name,
                    *known ? known : _("none"));
        return NULL;
    }
    g_autoptr(GBytes) text = pn_file_read_text(path, error);
    g_autoptr(JsonNode) json = text ? pn_json_parse(text, path, error) : NULL;
    return json ? pn_json_read_node(&(PnJsonReader){.file = path, .error = error}, json, &pn_cut_schema) : NULL;
}

bool pn_layout_save(const char *name, const PnCut *layout, GError **error)
{
    g_autofree char *path = layout_path(name);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GString) text = g_string_new(NULL);
    pn_json_write_node(&(PnJsonWriter){.text = text}, layout);
    g_mkdir_with_parents(folder, 0777);
    return pn_file_write(path, text->str, text->len, error);
}
