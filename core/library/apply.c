// Makes a project of a library's plan, or adds to one the files that it lacks.
#include <glib/gi18n.h>

#include "core/art/names.h"
#include "core/document/document-file.h"
#include "core/document/references.h"
#include "core/library/library-private.h"

/// The part of the project that shows a source.
typedef struct {
    const char *layer, *part;
    bool is_recolour;
} Owner;

typedef struct {
    const PnLibrary *library;
    PnImportOptions options; ///< for the import of single parts
    PnArtStore *art;
    GCancellable *cancellable;
    PnImport *result;
    PnDocument *draft;
    PnLayouts *layouts;
    GHashTable *sources;    ///< the name of each, by its path
    GHashTable *owners;     ///< an Owner for each source that the project showed before, by its name
    GHashTable *layers;     ///< the project's name for each PnLibraryLayer
    GHashTable *new_layers; ///< those that it did not have
    GHashTable *parts;      ///< the project's name for each PnLibraryPart that is new to it
} Applying;

static void own(Applying *self, const char *source, Owner owner)
{
    if (source && !g_hash_table_contains(self->owners, source))
        g_hash_table_insert(self->owners, (void *)source, g_memdup2(&owner, sizeof owner));
}

static void list_owners(Applying *self)
{
    PN_EACH(PnSource, source, self->draft->sources)
        g_hash_table_insert(self->sources, (void *)source->path, (void *)source->name);
    PN_EACH(PnAction, action, self->draft->actions)
        PN_EACH(PnFrame, frame, action->frames)
            PN_EACH(PnPose, pose, frame->poses)
                PN_EACH(PnCel, cel, pose->cels)
                    own(self, cel->picture.source, (Owner){cel->layer, cel->part});
    PN_EACH(PnLayer, layer, self->draft->layers)
        PN_EACH(PnPart, part, layer->parts)
            PN_EACH(PnPalette, palette, part->palettes)
                PN_EACH(PnFileSwap, swap, palette->files)
                    own(self, swap->to, (Owner){layer->name, part->name, true});
}

static const char *source_of(const Applying *self, const PnLibraryPalette *palette, guint file)
{
    return g_hash_table_lookup(self->sources, ((const PnLibraryFile *)palette->files->pdata[file])->path);
}

/// The part of the project that has these drawings already, or NULL.
/// @param drawn takes the index of the palette that its cels name; for a new part, of the first with a new file
static const Owner *find_owner(const Applying *self, const PnLibraryPart *part, guint *drawn)
{
    *drawn = part->palettes->len;
    for (guint i = 0; i < part->palettes->len; i++) {
        const PnLibraryPalette *palette = pn_library_palette(part, i);
        for (guint j = 0; j < palette->files->len; j++) {
            const Owner *owner = g_hash_table_lookup(self->owners, source_of(self, palette, j));
            *drawn = (owner && !owner->is_recolour) ? i : source_of(self, palette, j) ? *drawn : MIN(*drawn, i);
            if (owner && !owner->is_recolour)
                return owner;
        }
    }
    return NULL;
}

/// Finds each layer under the name that the artist has given it since, or makes it in its place among the others.
static void add_layers(Applying *self)
{
    const PnLibrary *library = self->library;
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    for (guint i = 0, drawn; i < library->parts->len; i++) {
        const PnLibraryPart *part = library->parts->pdata[i];
        const Owner *owner = find_owner(self, part, &drawn);
        if (pn_document_layer(self->draft, part->layer->name))
            g_hash_table_insert(self->layers, part->layer, (void *)pn_name(part->layer->name));
        else if (owner)
            g_hash_table_insert(self->layers, part->layer, (void *)owner->layer);
        else if (!part->skip && !part->is_known)
            g_hash_table_add(wanted, part->layer);
    }
    guint place = self->draft->layers.count;
    for (guint i = library->layers->len; i-- > 0;) {
        PnLibraryLayer *layer = library->layers->pdata[i];
        const char *name = g_hash_table_lookup(self->layers, layer);
        if (name) {
            place = pn_list_find(&self->draft->layers.any, name);
        } else if (g_hash_table_contains(wanted, layer)) {
            place = g_str_has_suffix(layer->name, "_behind") && g_hash_table_size(self->owners) ? 0 : place;
            g_hash_table_insert(self->layers, layer, (void *)pn_document_add_layer(self->draft, layer->name)->name);
            g_hash_table_add(self->new_layers, layer);
            pn_list_move(&self->draft->layers.any, self->draft->layers.count - 1, place);
        }
    }
}

static PnLayer *edit_layer(const Applying *self, const char *name)
{
    return PN_EDIT(self->draft->layers, pn_list_find(&self->draft->layers.any, name));
}

static void add_names(PnNames *names, const GPtrArray *texts)
{
    for (guint i = 0; i < texts->len; i++)
        pn_names_add(names, &pn_name_schema, texts->pdata[i]);
}

static void give_rules(const Applying *self, PnPart *part, const PnLibraryPart *plan)
{
    g_hash_table_insert(self->parts, (void *)plan, (void *)part->name);
    part->item = pn_name(plan->item);
    add_names(&part->tags, plan->tags);
    add_names(&part->needs, plan->needs);
    for (guint i = 0; i < plan->hides->len; i++)
        if (g_hash_table_contains(self->layers, plan->hides->pdata[i]))
            pn_names_add(&part->hides, &pn_layer_name_schema, g_hash_table_lookup(self->layers, plan->hides->pdata[i]));
    part->shares = pn_name(plan->shares);
    if (part->shares)
        pn_list_ensure(&self->draft->shared_palettes.any, &pn_shared_palettes_schema, part->shares);
}

/// Takes over a source.
static void add_source(Applying *self, PnSource *source)
{
    pn_list_append(&self->draft->sources.any, source);
    g_hash_table_insert(self->sources, (void *)source->path, (void *)source->name);
    self->result->file_count++;
}

static PnSource *new_source(const Applying *self, const PnLibraryFile *file, bool is_recolour)
{
    PnSource *source = pn_layouts_source(self->layouts, file, is_recolour);
    source->name = pn_list_free_name(&self->draft->sources.any, source->name);
    return source;
}

/// @return whether any file was new, and fitted
static bool add_drawings(Applying *self, const PnLibraryPalette *palette, const char *layer, const char *part)
{
    bool added = false;
    for (guint i = 0; i < palette->files->len; i++) {
        if (source_of(self, palette, i))
            continue;
        g_autoptr(GError) error = NULL;
        g_autoptr(PnSource) source = new_source(self, palette->files->pdata[i], false);
        if (pn_layouts_add_cels(self->layouts, self->draft, palette->files->pdata[i], source, layer, part, &error))
            add_source(self, g_steal_pointer(&source));
        else
            pn_notes_add(self->result->notes, _("Left out: %s."), error->message);
        added |= !error;
    }
    return added;
}

static void add_palettes(Applying *self, PnPart *part, const PnLibraryPart *plan, guint drawn)
{
    const PnLibraryPalette *base = pn_library_palette(plan, drawn);
    if (!part->palettes.count && base->name)
        pn_palettes_edit(&part->palettes, base->name);
    for (guint i = 0; i < plan->palettes->len; i++) {
        const PnLibraryPalette *palette = pn_library_palette(plan, i);
        const char *name = NULL;
        // A palette that gains a file keeps the name that it has.
        for (guint j = 0; j < palette->files->len; j++)
            PN_EACH(PnPalette, old, part->palettes)
                if (old->files.count && source_of(self, palette, j) &&
                    pn_palette_source(old, source_of(self, base, j)) == source_of(self, palette, j) && i != drawn)
                    name = old->name;
        for (guint j = 0; j < palette->files->len; j++) {
            if (source_of(self, palette, j) || !source_of(self, base, j))
                continue;
            name =
                name ? name : pn_list_free_name(&part->palettes.any, palette->name ? palette->name : PN_DEFAULT_PART);
            add_source(self, new_source(self, palette->files->pdata[j], true));
            pn_palette_swap_file(pn_palettes_edit(&part->palettes, name), source_of(self, base, j),
                                 source_of(self, palette, j));
        }
    }
}

static void add_sheets(Applying *self, const PnLibraryPart *plan)
{
    guint drawn;
    const Owner *owner = find_owner(self, plan, &drawn);
    if (drawn == plan->palettes->len)
        return;
    PnLayer *layer = edit_layer(self, owner ? owner->layer : g_hash_table_lookup(self->layers, plan->layer));
    const char *name = owner ? owner->part : pn_list_free_name(&layer->parts.any, plan->name);
    if (!add_drawings(self, pn_library_palette(plan, drawn), layer->name, name) && !owner)
        return;
    if (!owner)
        give_rules(self, pn_layer_add_part(layer, name), plan);
    if (pn_list_find(&layer->parts.any, name) >= 0)
        add_palettes(self, PN_EDIT(layer->parts, pn_list_find(&layer->parts.any, name)), plan, drawn);
}

/// Imports a part's files as any others are, into the draft.
static PnImport *import_part(const Applying *self, const PnLibraryPart *plan, GError **error)
{
    const GPtrArray *files = pn_library_palette(plan, 0)->files;
    g_autofree const char **paths = g_new0(const char *, files->len + 1);
    for (guint i = 0; i < files->len; i++)
        paths[i] = ((const PnLibraryFile *)files->pdata[i])->path;
    qsort(paths, files->len, sizeof *paths, pn_name_order);
    return pn_import(self->draft, paths, &self->options, self->art, self->cancellable, error);
}

static void take_document(Applying *self, PnImport *import)
{
    pn_node_unref(self->draft);
    self->draft = self->result->document = pn_node_copy(import->document);
}

/// A Flare file is packed anew whenever it is painted, so it needs the whole live link.
static void add_flare(Applying *self, const PnLibraryPart *plan)
{
    self->options.join = PN_JOIN_PARTS;
    self->options.layer = g_hash_table_lookup(self->layers, plan->layer);
    g_autoptr(GError) error = NULL;
    g_autoptr(PnImport) import = import_part(self, plan, &error);
    if (!import) {
        pn_notes_add(self->result->notes, _("Left out: %s."), error->message);
        return;
    }
    take_document(self, import);
    self->result->file_count++;
    const PnLayer *layer = pn_document_layer(self->draft, self->options.layer);
    guint last = layer->parts.count - 1;
    if (pn_list_find(&layer->parts.any, plan->name) < 0)
        pn_document_rename(self->draft, PN_REFERS_PART, layer->name, layer->parts.at[last]->name, plan->name, NULL);
    give_rules(self, PN_EDIT(edit_layer(self, self->options.layer)->parts, last), plan);
}

/// The body that has the most animations.
static const PnLibraryPart *find_model(const PnLibrary *library)
{
    const PnLibraryLayer *bodies = pn_library_body_layer(library);
    const PnLibraryPart *found = NULL;
    gint64 most = -1;
    for (guint i = 0; i < library->parts->len; i++) {
        const PnLibraryPart *part = library->parts->pdata[i];
        const GPtrArray *files = pn_library_palette(part, 0)->files;
        gint64 weight = (gint64)(part->layer == bodies) << 50;
        for (guint j = 0; j < files->len; j++) {
            const PnLibraryFile *file = files->pdata[j];
            weight += library->kind == PN_LIBRARY_LPC ? (gint64)MIN(file->area.height, 54 * 64) << 20 : 0;
            weight += library->kind == PN_LIBRARY_LPC ? MIN(file->pixel_count, 1 << 20)
                                                      : (gint64)file->area.width * file->area.height;
        }
        if (!part->skip && weight > most) {
            most = weight;
            found = part;
        }
    }
    return found ? found : library->parts->pdata[0];
}

/// Gives the draft the actions and facings of the library's body, with nothing in them.
static bool add_actions(Applying *self, GError **error)
{
    const PnLibraryPart *model = find_model(self->library);
    bool is_lpc = self->library->kind == PN_LIBRARY_LPC;
    self->options.importer = pn_importer_find(is_lpc ? "lpc" : "sheet");
    self->options.join = !is_lpc && pn_library_palette(model, 0)->files->len > 1 ? PN_JOIN_ACTIONS : PN_JOIN_LAYERS;
    g_autoptr(PnDocument) before = pn_node_copy(self->draft);
    g_autoptr(PnImport) import = import_part(self, model, error);
    if (!import)
        return false;
    g_array_append_vals(self->result->doubts, import->doubts->data, import->doubts->len);
    self->layouts = pn_layouts_new(self->library, import->document);
    take_document(self, import);
    PnDocument *draft = self->draft;
    PnList *const lists[][2] = {{&draft->layers.any, &before->layers.any},
                                {&draft->sources.any, &before->sources.any},
                                {&draft->outfits.any, &before->outfits.any}};
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
        PnList kept = *lists[i][1];
        *lists[i][1] = *lists[i][0];
        *lists[i][0] = kept;
    }
    for (guint i = 0; i < draft->actions.count; i++) {
        PnAction *action = PN_EDIT(draft->actions, i);
        for (guint j = 0; j < action->frames.count; j++)
            pn_list_clear(&((PnFrame *)PN_EDIT(action->frames, j))->poses.any);
    }
    return true;
}

static void drop_empty_layers(Applying *self)
{
    for (guint i = 0; i < self->library->layers->len; i++) {
        void *plan = self->library->layers->pdata[i];
        const PnLayer *layer = pn_document_layer(self->draft, g_hash_table_lookup(self->layers, plan));
        if (layer && !layer->parts.count && g_hash_table_remove(self->new_layers, plan))
            pn_document_delete(self->draft, PN_REFERS_LAYER, NULL, layer->name);
    }
}

PnImport *pn_library_apply(const PnLibrary *library, const PnDocument *into, const PnImportOptions *options,
                           PnArtStore *art, GCancellable *cancellable, GError **error)
{
    g_autoptr(PnImport) result = pn_import_new();
    for (guint i = 0; i < library->notes->len; i++)
        g_ptr_array_add(result->notes, g_strdup(library->notes->pdata[i]));
    result->document =
        into ? pn_node_copy(into) : pn_document_new(options->name ? options->name : pn_file_stem(library->folder));
    g_autoptr(GHashTable) sources = g_hash_table_new(NULL, NULL),
                          owners = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GHashTable) layers = g_hash_table_new(NULL, NULL), new_layers = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) parts = g_hash_table_new(NULL, NULL);
    Applying self = {library, *options, art,    cancellable, result,     result->document,
                     NULL,    sources,  owners, layers,      new_layers, parts};
    self.options.progress = NULL;
    bool is_flare = library->kind == PN_LIBRARY_FLARE, is_new = !self.draft->actions.count;
    if (!is_flare && is_new && !add_actions(&self, error))
        return NULL;
    g_autoptr(PnLayouts) layouts = self.layouts = self.layouts ? self.layouts : pn_layouts_new(library, self.draft);
    guint first_source = self.draft->sources.count;
    list_owners(&self);
    add_layers(&self);
    for (guint i = 0; i < library->parts->len; i++) {
        const PnLibraryPart *part = library->parts->pdata[i];
        const PnLibraryFile *file = pn_library_palette(part, 0)->files->pdata[0];
        if (options->progress)
            options->progress(i, library->parts->len, file->path, options->data);
        if (!part->skip && !part->is_known)
            (is_flare ? add_flare : add_sheets)(&self, part);
        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
    }
    if (is_new && !result->file_count) {
        g_set_error(error, PN_IMPORT_ERROR, PN_IMPORT_ERROR_REFUSED, _("%s: there is nothing to import. %s"),
                    library->folder, result->notes->len ? (const char *)result->notes->pdata[0] : "");
        return NULL;
    }
    drop_empty_layers(&self);
    pn_library_dress(library, self.draft, new_layers, layers, parts, is_new);
    pn_library_credit(self.draft, first_source, library->folder, result->notes);
    if (!pn_check_size(self.draft, error)) {
        g_prefix_error(error, "%s: ", library->folder);
        return NULL;
    }
    guint count = g_hash_table_size(parts);
    pn_notes_add(result->notes, _("Files taken in: %u. New parts: %u. New layers: %u."), result->file_count, count,
                 g_hash_table_size(new_layers));
    result->join = PN_JOIN_PARTS;
    result->importer = pn_importer_find(is_flare ? "flare" : library->kind == PN_LIBRARY_LPC ? "lpc" : "sheet");
    return g_steal_pointer(&result);
}
