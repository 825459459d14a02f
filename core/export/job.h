// What the writers of the formats share.
#pragma once

#include <pantin/pantin.h>

#include "core/character/character.h"
#include "core/export/contents.h"
#include "core/export/export.h"
#include "core/image/atlas.h"
#include "core/node/json-write.h"

typedef struct PnExportCounts PnExportCounts;

typedef struct {
    const PnExportRequest *request;
    const PnPreset *preset;
    PnCharacter *character; ///< of the project, with only the chosen outfits
    PnContents *contents;
    const GArray *cutouts; ///< of those contents, as they first are
    GHashTable *sources;   ///< the set of the names of those whose pixels it holds
    const char *stem;      ///< what the main file is called, without its extension
    const char *safe_stem; ///< the same, fit for a file that another names in a path or a URL
    int outfit;            ///< the one to flatten
    PnOutput *output;
    PnExportCounts *counts;
} PnExportJob;

/// Reports how far the job has got. False, with an error, if it has been cancelled or its text is past the limit.
bool pn_export_step(const PnExportJob *job, double share, GError **error);
/// Adds the main file, or another that is named after it.
PnOutputFile *pn_export_add_text(const PnExportJob *job, const char *stem, const char *extension, GString *text);

bool pn_export_is_premultiplied(const PnExportJob *job);
/// An empty atlas with the preset's options.
PnAtlas *pn_export_atlas_new(const PnExportJob *job);
/// The name of a page: "hero.godot-0.png". Formats have their own pages, so that they can share a folder.
char *pn_export_page_name(const PnExportJob *job, guint page);
/// That name, up to the number.
char *pn_export_page_prefix(const PnExportJob *job);
/// Adds the `count` pages of a packed atlas to the output, numbered from `first`.
/// @return their PnOutputFile, in an array that does not own them
GPtrArray *pn_export_add_pages(const PnExportJob *job, const PnAtlas *atlas, guint count, guint first, GError **error);
/// One of the files that meson.build lists for exports to include; NULL if this build does not have it.
GBytes *pn_export_embedded(const char *name);

/// A picture that has what a cutout of the job's contents shows, in its palette.
PnImage *pn_export_cutout_pixels(const PnExportJob *job, const PnCutout *cutout, GError **error);
/// A copy of a project that has only the preset's outfits, in the preset's order.
PnDocument *pn_export_choose_outfits(const PnDocument *document, const PnPreset *preset, GError **error);

/// Adds the atlas's pages, and gives the .pchar that goes with them, which has been loaded as a game would load it.
/// @param loaded gets that character; may be NULL
GBytes *pn_export_pack(const PnExportJob *job, PantinCharacter **loaded, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PantinCharacter, pantin_character_free)

bool pn_export_runtime(const PnExportJob *job, GError **error);
bool pn_export_json(const PnExportJob *job, GError **error);
bool pn_export_web(const PnExportJob *job, GError **error);
bool pn_export_godot_runtime(const PnExportJob *job, GError **error);
/// Adds the file that has Godot 4 take another as it is, and not import it.
PnOutputFile *pn_export_godot_keep(const PnExportJob *job, const char *name);
bool pn_export_godot(const PnExportJob *job, GError **error);
bool pn_export_aseprite_json(const PnExportJob *job, GError **error);
bool pn_export_sheet(const PnExportJob *job, GError **error);
bool pn_export_movies(const PnExportJob *job, GError **error);
void pn_export_header(const PnExportJob *job);
/// Adds the sounds of the request's document to the output, and gives its editable copy their exported names.
bool pn_export_sounds(const PnExportRequest *request, PnDocument *draft, PnOutput *output, GError **error);

/// The credits file. NULL if no source that the export shows has a credit.
GString *pn_export_credits_text(const PnExportJob *job);
/// The same as CSV, with the columns of the LPC generator's.
GString *pn_export_credits_table(const PnExportJob *job);
/// Every paragraph of two credits files, or every row of two tables, once.
/// @param corrects whether a new entry takes the place of the old one for the same art file
GBytes *pn_credits_merge(GBytes *old, GBytes *new, bool is_table, bool corrects);

// Counts an export's work as it goes, so that a small project cannot make it run away.
typedef enum {
    PN_COUNT_KEPT,    ///< pictures, trimmed and padded
    PN_COUNT_DRAWN,   ///< drawn, copied or searched on the way
    PN_COUNT_ENCODED, ///< the frames of GIFs and APNGs
    PN_COUNT_KINDS
} PnCountKind;

struct PnExportCounts {
    gint64 pixels[PN_COUNT_KINDS];
    gint64 text_bytes;
    double allowance; ///< multiplies the limits on pixels, which grow with a character's own art
};

PnExportCounts pn_export_counts(const PnDocument *document, PnArtStore *art);
/// Counts pixels, and fails once they pass their limit.
bool pn_export_count(const PnExportJob *job, PnCountKind kind, gint64 pixels, GError **error);
/// Counts a picture as kept, with its edge and padding if it will go on an atlas page.
bool pn_export_count_picture(const PnExportJob *job, PnRect area, GError **error);
/// Whether a text that is being written has passed the limit. The writer may then leave out the rest, since
/// pn_export_step will fail once the text has been added.
bool pn_export_text_is_full(const PnExportJob *job, const GString *text);

// Members of JSON objects that several formats write alike.
/// An event as an object, with the payload that it has.
void pn_write_event(PnJsonWriter *writer, const PantinEventInfo *event);
/// `events`
void pn_put_events(PnJsonWriter *writer, const PantinCharacter *character, PantinSpan events);
/// `anchors` and `boxes`, where the pose has any.
void pn_put_anchors_and_boxes(PnJsonWriter *writer, const PantinCharacter *character, const PantinPoseInfo *pose,
                              double scale);

// Makes the artist's names fit for file names and generated code.
/// Keeps letters and digits of any script, spaces, `-` and `_`, and turns the rest into `_`. The result is short, never
/// empty, and harmless in a path, a URL or a quoted string.
char *pn_name_for_file(const char *name);
/// Capitals, digits and `_` only, for the middle or end of an identifier. Other scripts become code points.
char *pn_name_for_code(const char *name);

/// Names given out so far.
typedef GHashTable PnNameSet;
PnNameSet *pn_name_set_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PnNameSet, g_hash_table_unref)
/// `wanted`, or "wanted_2", "wanted_3"... Names that differ only in letter case or Unicode form count as the same,
/// as they do on some disks.
/// @param extension goes after the number and a dot; may be NULL
char *pn_name_set_claim(PnNameSet *set, const char *wanted, const char *extension);

// json-body.c. Each writes the keys that its subject uses, and may write none.

/// The body, variables and commands.
void pn_put_body(PnJsonWriter *writer, const PantinCharacter *character);
void pn_put_action_rules(PnJsonWriter *writer, const PantinCharacter *character, int action);
void pn_put_frame_rules(PnJsonWriter *writer, const PantinCharacter *character, int action, int frame);
void pn_put_branch_rules(PnJsonWriter *writer, const PantinCharacter *character, int branch);
void pn_put_box_rules(PnJsonWriter *writer, const PantinBoxRules *rules, double scale);
