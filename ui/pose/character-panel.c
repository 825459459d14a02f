#include <glib/gi18n.h>

#include "ui/common/widgets.h"
#include "ui/controls/control.h"
#include "ui/pose/panels.h"

G_DECLARE_FINAL_TYPE(PnCharacterPanel, pn_character_panel, PN, CHARACTER_PANEL, AdwBin)
struct _PnCharacterPanel {
    AdwBin parent;
    PnWorkspace *workspace;
    PnSection *character, *movement, *steering;
    GtkWidget *facings;
    GtkLabel *facing_count;
};

PN_DEFINE_TEMPLATE_TYPE(PnCharacterPanel, pn_character_panel, ADW_TYPE_BIN, "pose/character-panel.ui", character,
                        movement, steering, facings, facing_count)

static PnProperty setting(PnWorkspace *workspace, const char *key, const char *label, const char *tooltip)
{
    return (PnProperty){.workspace = workspace,
                        .label = label,
                        .tooltip = tooltip,
                        .locator = &pn_locate_document,
                        .field = pn_schema_field(&pn_document_schema, key)};
}

GtkWidget *pn_vary_speed_new(PnWorkspace *workspace)
{
    PnProperty vary = setting(workspace, "varySpeed", _("Vary speed"),
                              _("Makes this character quicker or slower than it was drawn. A quarter faster is 25%, or "
                                "0.25 as a decimal; below zero is slower."));
    vary.display = PN_DISPLAY_SHARE;
    GtkWidget *section = pn_section_new(NULL);
    gtk_widget_add_css_class(section, "vary-speed");
    pn_section_add(PN_SECTION(section), vary.label, pn_number_control_new(&vary));
    return section;
}

static void add_character(PnCharacterPanel *self)
{
    PnProperty name = setting(self->workspace, "name", _("Character name"), _("What a game calls this character"));
    pn_section_add(self->character, _("Name"), pn_text_control_new(&name));

    PnProperty perspective = setting(self->workspace, "perspective", _("Perspective"),
                                     _("How the game looks at the ground. An isometric ground is squashed to half its "
                                       "height, so steps up and down the screen look shorter."));
    pn_section_add(self->character, perspective.label, pn_choice_control_new(&perspective, pn_perspective_names()));
    pn_section_add(self->character, _("Facings"), self->facings);

    PnProperty filter = setting(self->workspace, "filter", _("Turned art"),
                                _("How turned and resized pictures are drawn, here and in exports. Pixel art should "
                                  "stay crisp, and painted art smooth."));
    pn_section_add(
        self->character, filter.label,
        pn_choice_control_new(&filter, (const char *[]){_("As suits the art"), _("Crisp"), _("Smooth"), NULL}));
}

static bool set_speed_limit(const PnProperty *property, PnDocument *draft, double value, GError **error)
{
    pn_field_set_number(property->field, draft, 0, value);
    if (!(draft->min_speed > draft->max_speed))
        return true;
    return pn_refuse(error, _("The lowest speed cannot be above the top speed."));
}

static void add_speed(PnCharacterPanel *self, PnProperty property, const char *absent)
{
    property.unit = _("px/s");
    property.absent = absent;
    property.set = property.field->offset == offsetof(PnDocument, speed) ? NULL : set_speed_limit;
    pn_section_add(self->movement, property.label, pn_number_control_new(&property));
}

static void add_movement(PnCharacterPanel *self)
{
    add_speed(self,
              setting(self->workspace, "speed", _("Travel speed"),
                      _("How fast looping actions such as a walk cover the ground. Leave it empty to move exactly as "
                        "the frame offsets say.")),
              _("As drawn"));
    add_speed(self,
              setting(self->workspace, "minSpeed", _("Lowest speed"),
                      _("However much the speed is varied, a walk never gets slower than this.")),
              NULL);
    add_speed(self,
              setting(self->workspace, "maxSpeed", _("Top speed"),
                      _("However much the speed is varied, a walk never gets faster than this. Leave it empty for no "
                        "limit.")),
              _("No limit"));

    PnProperty pace = setting(self->workspace, "pace", _("Pace"),
                              _("How the character goes faster. Longer steps keep the timing, but the feet may slide. "
                                "Quicker steps keep the feet planted at any speed."));
    pn_section_add(self->movement, pace.label,
                   pn_choice_control_new(&pace, (const char *[]){_("Longer steps"), _("Quicker steps"), NULL}));

    PnProperty motion = setting(self->workspace, "motion", _("Character motion"),
                                _("Stepped moves the character only when the drawing changes, so a planted foot stays "
                                  "still. Smooth glides between drawings, which is kinder to a following camera."));
    pn_section_add(self->movement, _("Motion"),
                   pn_choice_control_new(&motion, (const char *[]){_("Stepped"), _("Smooth"), NULL}));

    PnProperty travel = setting(self->workspace, "travel", _("Travels with"),
                                _("The action that the character plays when a scene sends it somewhere"));
    travel.absent = _("Default (walk)");
    pn_section_add(self->movement, travel.label, pn_name_control_new(&travel, NULL));
}

static void add_steering(PnCharacterPanel *self)
{
    PnProperty along = setting(self->workspace, "movesOrtho", _("Heads"),
                               _("Whether the character travels only in the directions that it is drawn facing, or at "
                                 "any angle while showing the nearest drawing"));
    pn_section_add(self->steering, along.label,
                   pn_choice_control_new(&along, (const char *[]){_("At any angle"), _("Along its facings"), NULL}));

    PnProperty wait = setting(self->workspace, "directionRateOfChange", _("Turn delay"),
                              _("The pause between one turn and the next. Zero turns at once; more feels heavier."));
    wait.display = PN_DISPLAY_DURATION;
    pn_section_add(self->steering, wait.label, pn_number_control_new(&wait));

    PnProperty step = setting(self->workspace, "directionQuantityOfChange", _("Turn step"),
                              _("How far the character swings round in one turn. Zero goes straight to the new "
                                "direction; 45° with a delay passes through every drawing on the way."));
    step.unit = "°";
    pn_section_add(self->steering, step.label, pn_number_control_new(&step));

    PnProperty buffer = setting(self->workspace, "inputBuffer", _("Input buffer"),
                                _("How long a press that comes too early is remembered. About 100 ms makes combos feel "
                                  "forgiving."));
    buffer.display = PN_DISPLAY_DURATION;
    pn_section_add(self->steering, buffer.label, pn_number_control_new(&buffer));
}

static void refresh(PnCharacterPanel *self)
{
    const PnDocument *document = pn_workspace_document(self->workspace);
    int count = document->facing_count, mirrored = __builtin_popcountll(document->mirrored);
    pn_label_take_text(
        self->facing_count,
        mirrored
            ? g_strdup_printf(ngettext("%d facing, %d mirrored…", "%d facings, %d mirrored…", count), count, mirrored)
            : g_strdup_printf(ngettext("%d facing…", "%d facings…", count), count));
    pn_section_set_subtitle(self->character, document->name);
}

GtkWidget *pn_character_panel_new(PnWorkspace *workspace)
{
    PnCharacterPanel *self = g_object_new(pn_character_panel_get_type(), NULL);
    self->workspace = workspace;
    add_character(self);
    add_movement(self);
    add_steering(self);
    pn_watch(GTK_WIDGET(self), workspace, PN_CHANGE_DOCUMENT, refresh);
    return GTK_WIDGET(self);
}
