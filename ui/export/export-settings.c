#include <glib/gi18n.h>

#include "core/edit/preset-edit.h"
#include "core/export/export.h"
#include "ui/common/dialogs.h"
#include "ui/common/section.h"
#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/export/panels.h"

static const struct {
    const char *key;
    PnFormatUses uses;
    const char *label, *tooltip, *unit, *absent;
} options[] = {
    {"pageSize", PN_USES_ATLAS, N_("Page size"),
     N_("The longest side of an atlas page; more pages are added as needed"), N_("px")},
    {"padding", PN_USES_ATLAS, N_("Padding"), N_("Clear pixels between pictures"), N_("px")},
    {"extrude", PN_USES_ATLAS, N_("Extrusion"),
     N_("Repeats each picture’s edge outwards, so that no seam shows when a game smooths it"), N_("px")},
    {"scale", PN_USES_SCALE, N_("Enlarge"), N_("Makes every pixel this many times larger"), N_("×")},
    {"prefix", PN_USES_PREFIX, N_("Name prefix"),
     N_("Goes before each animation’s name, to keep one character’s apart from another’s"), NULL, N_("None")},
    {"resourcePath", PN_USES_RESOURCE_PATH, N_("Godot path"),
     N_("The folder as Godot names it, such as res://hero. Without it, the files find each other wherever they are"),
     NULL, N_("Relative")},
    {"background", PN_USES_MOVIE, N_("Background"), N_("A colour to put behind the character"), NULL, N_("Clear")},
    {"travel", PN_USES_MOVIE, N_("Travel across the picture"), N_("Moves the character by its frame offsets")},
    {"palettes", PN_USES_PALETTES, N_("Palettes"),
     N_("Pictures need nothing of a game. Colour tables store each drawing once, and the game recolours it")},
    {"pagesByPart", PN_USES_PAGES_BY_PART, N_("Pages grouped by part"),
     N_("No page holds two parts, so a game can load only what is worn")},
    {"powerOfTwo", PN_USES_ATLAS, N_("Power-of-two pages"), N_("For older graphics cards, and for mipmaps")},
    {"premultiplied", PN_USES_PREMULTIPLIED, N_("Premultiplied alpha"),
     N_("For a game that blends colours which are already multiplied by their alpha")},
    {"header", PN_USES_HEADER, N_("C header of names"),
     N_("Also writes the numbers of the actions, layers and outfits, for a game in C or C++")},
};

struct _PnExportSettings {
    AdwBin parent_instance;
    PnSection *target, *options, *outfits, *presets;
    GtkWidget *summary, *controls[G_N_ELEMENTS(options)];
    PnListModel *outfit_list;
    PnWorkspace *workspace;
};

PN_DEFINE_WIDGET_TYPE(PnExportSettings, pn_export_settings, ADW_TYPE_BIN)

static const PnPreset *current(PnWorkspace *workspace)
{
    return pn_preset_current(pn_workspace_document(workspace));
}

static const void *find_preset(G_GNUC_UNUSED const PnProperty *property, const PnDocument *document)
{
    return pn_preset_current(document);
}

static void *edit_preset(G_GNUC_UNUSED const PnProperty *property, PnDocument *draft)
{
    return pn_preset_edit_current(draft);
}

static PnProperty preset_property(PnExportSettings *self, const char *key, const char *label, const char *tooltip)
{
    static const PnLocator locator = {find_preset, edit_preset};
    return (PnProperty){.workspace = self->workspace,
                        .label = label,
                        .tooltip = tooltip,
                        .locator = &locator,
                        .field = pn_schema_field(&pn_preset_schema, key)};
}

// Destination

static const char *get_folder(const PnProperty *property)
{
    return pn_preset_folder_text(current(property->workspace), pn_workspace_path(property->workspace));
}

static bool set_folder(const PnProperty *property, PnDocument *draft, const char *text, G_GNUC_UNUSED GError **error)
{
    pn_preset_set_folder_text(pn_preset_edit_current(draft), pn_workspace_path(property->workspace), text);
    return true;
}

static void take_folder(GtkWidget *owner, const char *const *paths, void *then)
{
    PnExportSettings *self = PN_EXPORT_SETTINGS(owner);
    if (!paths)
        return;
    PnDocument *draft = pn_workspace_draft(self->workspace);
    pn_preset_edit_current(draft)->folder = pn_name(paths[0]);
    pn_workspace_commit(self->workspace, draft, _("Choose Export Folder"), NULL, NULL);
    if (then)
        gtk_widget_activate_action(owner, then, NULL);
}

void pn_export_settings_choose_folder(PnExportSettings *self, const char *then)
{
    const char *project = pn_workspace_path(self->workspace), *folder = current(self->workspace)->folder;
    g_autofree char *beside = project ? g_path_get_dirname(project) : NULL;
    const PnFileRequest request = {.mode = PN_CHOOSE_FOLDER,
                                   .title = _("Export To"),
                                   .folder = folder && g_file_test(folder, G_FILE_TEST_IS_DIR) ? folder : beside};
    pn_choose_file(GTK_WIDGET(self), &request, take_folder, (void *)then);
}

static void add_target(PnExportSettings *self)
{
    const char *titles[PN_FORMAT_COUNT + 1] = {0};
    for (PnFormat format = 0; format < PN_FORMAT_COUNT; format++)
        titles[format] = pn_format_title(format);
    PnProperty property = preset_property(self, "format", _("Export format"), _("What the character is going into"));
    pn_section_add(self->target, _("Format"), pn_choice_control_new(&property, titles));

    self->summary = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 1, "css-classes",
                                 (const char *[]){"caption", "dim-label", NULL}, NULL);
    pn_section_add(self->target, "", self->summary);

    property = preset_property(self, "folder", _("Export folder"), _("Where the files go, from the project’s folder"));
    property.get_text = get_folder;
    property.set_text = set_folder;
    property.absent = _("Not chosen");
    GtkWidget *browse = pn_icon_button_new("folder-open-symbolic", _("Choose Export Folder"), "preset.folder");
    pn_section_add(self->target, _("Folder"), pn_row_new(pn_text_control_new(&property), browse, NULL));

    property = preset_property(self, "onSave", _("Export on every save"), _("Keeps a running game up to date"));
    pn_section_add(self->target, "", pn_check_control_new(&property, property.label));
}

// Options

static void add_options(PnExportSettings *self)
{
    const char *storages[] = {_("Pictures of those in use"), _("Pictures of all"), _("Colour tables"), NULL};
    for (guint i = 0; i < G_N_ELEMENTS(options); i++) {
        PnProperty property = preset_property(self, options[i].key, _(options[i].label), _(options[i].tooltip));
        property.unit = options[i].unit ? _(options[i].unit) : NULL;
        property.absent = options[i].absent ? _(options[i].absent) : NULL;
        PnFieldKind kind = property.field->kind;
        GtkWidget *control = kind == PN_FIELD_BOOLEAN  ? pn_check_control_new(&property, property.label)
                             : kind == PN_FIELD_COLOUR ? pn_colour_control_new(&property)
                             : kind == PN_FIELD_CHOICE ? pn_choice_control_new(&property, storages)
                             : kind == PN_FIELD_TEXT   ? pn_text_control_new(&property)
                                                       : pn_number_control_new(&property);
        self->controls[i] = pn_section_add(self->options, kind == PN_FIELD_BOOLEAN ? "" : property.label, control);
    }
}

// Outfits

static double get_outfit(const PnProperty *property)
{
    return pn_list_find(&current(property->workspace)->outfits.any, property->data) >= 0;
}

static bool set_outfit(const PnProperty *property, PnDocument *draft, double chosen, G_GNUC_UNUSED GError **error)
{
    pn_preset_choose_outfit(draft, property->data, chosen != 0);
    return true;
}

static GtkWidget *outfit_row_new(void *workspace, const PnItem *item)
{
    const char *name = ((const PnOutfit *)item->node)->name;
    g_autofree char *label = g_strdup_printf(_("Export outfit %s"), name);
    PnProperty property = {workspace, label, .data = (void *)name, .get = get_outfit, .set = set_outfit};
    return pn_check_control_new(&property, name);
}

// Presets

static int by_name(const void *a, const void *b)
{
    return g_utf8_collate(*(const char *const *)a, *(const char *const *)b);
}

static void list_presets(const PnProperty *property, GPtrArray *names)
{
    const PnDocument *document = pn_workspace_document(property->workspace);
    g_ptr_array_add(names, (void *)pn_preset_current(document)->name);
    for (guint i = 1; i < document->presets.count; i++)
        g_ptr_array_add(names, (void *)document->presets.at[i]->name);
    g_ptr_array_sort(names, by_name);
}

static bool choose_preset(G_GNUC_UNUSED const PnProperty *property, PnDocument *draft, const char *name,
                          G_GNUC_UNUSED GError **error)
{
    pn_preset_make_current(draft, name);
    return true;
}

static bool rename_preset(G_GNUC_UNUSED const PnProperty *property, PnDocument *draft, const char *name, GError **error)
{
    return pn_preset_rename_current(draft, name, error);
}

static void add_presets(PnExportSettings *self)
{
    PnProperty property = preset_property(self, "name", _("Export preset"),
                                          _("The project remembers these settings; add a preset for each destination"));
    property.set_text = choose_preset;
    pn_section_add(self->presets, _("In use"),
                   pn_row_new(pn_name_control_new(&property, list_presets),
                              pn_icon_button_new("list-add-symbolic", _("Add Preset"), "preset.add"),
                              pn_icon_button_new("user-trash-symbolic", _("Delete Preset"), "preset.delete"), NULL));
    property = preset_property(self, "name", _("Preset name"), _("pantin-cli export --preset takes this name"));
    property.set_text = rename_preset;
    pn_section_add(self->presets, _("Name"), pn_text_control_new(&property));
}

static void add_preset(GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
    PnWorkspace *workspace = PN_EXPORT_SETTINGS(widget)->workspace;
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_preset_duplicate_current(draft);
    pn_workspace_commit(workspace, draft, _("Add Preset"), NULL, NULL);
}

static void delete_preset(GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
    PnWorkspace *workspace = PN_EXPORT_SETTINGS(widget)->workspace;
    PnDocument *draft = pn_workspace_draft(workspace);
    pn_list_remove(&draft->presets.any, 0);
    pn_workspace_commit(workspace, draft, _("Delete Preset"), NULL, NULL);
}

static void browse(GtkWidget *widget, G_GNUC_UNUSED const char *action, G_GNUC_UNUSED GVariant *parameter)
{
    pn_export_settings_choose_folder(PN_EXPORT_SETTINGS(widget), NULL);
}

static void refresh(PnExportSettings *self)
{
    const PnPreset *preset = current(self->workspace);
    PnFormatUses uses = pn_format_uses(preset->format);
    gtk_label_set_text(GTK_LABEL(self->summary), pn_format_summary(preset->format));
    gtk_widget_set_visible(GTK_WIDGET(self->options), uses != 0);
    for (guint i = 0; i < G_N_ELEMENTS(options); i++)
        gtk_widget_set_visible(self->controls[i], (uses & options[i].uses) != 0);

    const PnDocument *document = pn_workspace_document(self->workspace);
    PN_EACH(PnOutfit, outfit, document->outfits)
        pn_list_model_add(self->outfit_list, pn_named_key(0, outfit->name), outfit);
    pn_list_model_commit(self->outfit_list);
    gtk_widget_set_visible(GTK_WIDGET(self->outfits), document->outfits.count > 0);
    const char *unchosen = uses & PN_USES_SCALE ? _("the first, unless you choose") : _("all parts, unless you choose");
    pn_section_set_subtitle(self->outfits, preset->outfits.count == 0 ? unchosen : NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "preset.delete", document->presets.count > 0);
}

static void pn_export_settings_class_init(PnExportSettingsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    PN_TEMPLATE(class, PnExportSettings, "export/export-settings.ui", target, options, outfits, presets);
    gtk_widget_class_install_action(widget_class, "preset.add", NULL, add_preset);
    gtk_widget_class_install_action(widget_class, "preset.delete", NULL, delete_preset);
    gtk_widget_class_install_action(widget_class, "preset.folder", NULL, browse);
}

GtkWidget *pn_export_settings_new(PnWorkspace *workspace)
{
    PnExportSettings *self = g_object_new(pn_export_settings_get_type(), NULL);
    self->workspace = workspace;
    add_target(self);
    add_options(self);
    static const PnRowKind outfit_row = {outfit_row_new};
    GtkWidget *rows = pn_section_add(self->outfits, "", gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    self->outfit_list = pn_rows_bind(rows, &outfit_row, workspace);
    add_presets(self);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT, refresh);
    return GTK_WIDGET(self);
}
