// The `godot` and `godot3` formats: SpriteFrames, a script that plays them with motion and events, and a scene of both.
// Godot's text format takes strings, arrays and dictionaries as JSON writes them.
#include "core/export/strips.h"

#include <glib/gi18n.h>

typedef struct {
    double per_second;
    bool exact;
} FrameRate;

enum { MOST_REPEATS = 2 * PN_MAX_FRAMES, CLOSE_ENOUGH_TICKS = PANTIN_TICKS_PER_MS / 2 };

static PantinTicks common_divisor(PantinTicks a, PantinTicks b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

/// Shares out the repeats, and stops early at a frame that starts further than `tolerance` ticks from its time.
static bool share_out(const PnStrip *strip, PantinTicks total, guint repeat_count, double tolerance, guint *starts)
{
    double interval = (double)total / repeat_count, elapsed = 0;
    starts[0] = 0;
    for (guint i = 1; i <= strip->count; i++) {
        elapsed += (double)strip->frames[i - 1].ticks;
        starts[i] = CLAMP((guint)round(elapsed / interval), starts[i - 1] + 1, repeat_count - (strip->count - i));
        if (fabs(starts[i] * interval - elapsed) > tolerance)
            return false;
    }
    return true;
}

/// Godot 3 has only a frame rate, so each frame is repeated to fill its time.
/// Finds the lowest rate that starts every frame on time or, where that would take too many repeats, within half a
/// millisecond. The strip keeps its length, and every frame is shown.
/// @param starts gets the index of each frame's first repeat, then the number of repeats
static FrameRate plan_repeats(const PnStrip *strip, guint *starts)
{
    PantinTicks total = strip->frames[0].ticks, unit = total;
    for (guint i = 1; i < strip->count; i++) {
        total += strip->frames[i].ticks;
        unit = common_divisor(unit, strip->frames[i].ticks);
    }
    bool exact = unit >= PANTIN_TICKS_PER_MS && total / unit <= MOST_REPEATS;
    guint repeat_count = exact ? total / unit : strip->count;
    while (!share_out(strip, total, repeat_count, repeat_count < MOST_REPEATS ? CLOSE_ENOUGH_TICKS : INFINITY, starts))
        repeat_count++;
    return (FrameRate){(double)repeat_count * PANTIN_TICKS_PER_SECOND / (double)total, exact};
}

/// Where the two versions' files differ.
typedef struct {
    int format;
    const char *texture_type, *node_type, *frames_property, *script;
} Dialect;

static const Dialect godot4 = {3, "Texture2D", "AnimatedSprite2D", "sprite_frames", "godot4.gd"};
static const Dialect godot3 = {2, "Texture", "AnimatedSprite", "frames", "godot3.gd"};

typedef struct {
    const PnExportJob *job;
    const Dialect *dialect;
    const PnStrips *strips;
    GString *text;
} File;

static void append_text(const File *file, const char *text)
{
    pn_json_text(&(PnJsonWriter){.text = file->text}, text);
}

static void append_real(const File *file, double value)
{
    pn_json_number(&(PnJsonWriter){.text = file->text}, value);
    if (value == floor(value))
        g_string_append(file->text, ".0");
}

static void append_id(const File *file, guint id)
{
    g_string_append_printf(file->text, file->dialect == &godot4 ? "\"%u\"" : "%u", id);
}

/// Appends, say, ExtResource("1").
static void append_reference(const File *file, const char *kind, guint id)
{
    g_string_append_printf(file->text, file->dialect == &godot4 ? "%sResource(\"%u\")" : "%sResource( %u )", kind, id);
}

static void append_rect(const File *file, const char *key, PnRect rect)
{
    const char *gap = file->dialect == &godot4 ? "" : " ";
    g_string_append_printf(file->text, "%s = Rect2(%s%d, %d, %d, %d%s)\n", key, gap, rect.x, rect.y, rect.width,
                           rect.height, gap);
}

static void append_external(const File *file, const char *type, const char *name, guint id)
{
    const char *folder = file->job->preset->resource_path ? file->job->preset->resource_path : "";
    g_autofree char *path = g_strconcat(folder, !*folder || g_str_has_suffix(folder, "/") ? "" : "/", name, NULL);
    if (file->dialect == &godot4)
        g_string_append_printf(file->text, "[ext_resource type=\"%s\" path=", type);
    else
        g_string_append(file->text, "[ext_resource path=");
    append_text(file, path);
    if (file->dialect == &godot3)
        g_string_append_printf(file->text, " type=\"%s\"", type);
    g_string_append(file->text, " id=");
    append_id(file, id);
    g_string_append(file->text, "]\n");
}

static void append_texture(const File *file, PnAtlasEntry entry, guint id)
{
    PnRect canvas = file->strips->canvas;
    g_string_append(file->text, "\n[sub_resource type=\"AtlasTexture\" id=");
    append_id(file, id);
    g_string_append(file->text, "]\natlas = ");
    append_reference(file, "Ext", entry.page + 1);
    g_string_append_c(file->text, '\n');
    append_rect(file, "region", entry.rect);
    append_rect(file, "margin",
                (PnRect){entry.x - canvas.x, entry.y - canvas.y, canvas.width - entry.rect.width,
                         canvas.height - entry.rect.height});
    g_string_append(file->text, "filter_clip = true\n");
}

/// In Godot 4, a frame lasts its duration over the animation's speed.
/// @return the speed
static double append_timed_frames(const File *file, const PnStrip *strip, guint first_id)
{
    PantinTicks shortest = strip->frames[0].ticks;
    for (guint i = 0; i < strip->count; i++)
        shortest = MIN(shortest, strip->frames[i].ticks);
    for (guint i = 0; i < strip->count; i++) {
        g_string_append(file->text, i > 0 ? ", {\n\"duration\": " : "{\n\"duration\": ");
        append_real(file, (double)strip->frames[i].ticks / (double)shortest);
        g_string_append(file->text, ",\n\"texture\": ");
        append_reference(file, "Sub", first_id + i);
        g_string_append(file->text, "\n}");
    }
    return PANTIN_TICKS_PER_SECOND / (double)shortest;
}

/// In Godot 3, all frames last alike, so the longer ones are repeated.
static double append_repeated_frames(const File *file, const PnStrip *strip, guint first_id)
{
    g_autofree guint *starts = g_new(guint, strip->count + 1);
    FrameRate rate = plan_repeats(strip, starts);
    if (!rate.exact)
        pn_notes_add(file->job->output->notes,
                     _("Godot 3 gives all frames one length, so uneven durations are rounded. "
                       "The script keeps the exact times."));
    for (guint i = 0; i < strip->count; i++) {
        for (guint repeat = starts[i]; repeat < starts[i + 1]; repeat++) {
            g_string_append(file->text, repeat > 0 ? ", " : "");
            append_reference(file, "Sub", first_id + i);
        }
    }
    return rate.per_second;
}

static void append_animations(const File *file)
{
    bool four = file->dialect == &godot4;
    g_string_append(file->text, "animations = [");
    guint id = 1;
    for (const PnStrip *strip = file->strips->at; strip < file->strips->at + file->strips->count;
         id += strip++->count) {
        g_string_append_printf(file->text, "%s{\n\"frames\": [", id > 1 ? ", " : "");
        double speed = four ? append_timed_frames(file, strip, id) : append_repeated_frames(file, strip, id);
        g_string_append_printf(file->text, "],\n\"loop\": %s,\n\"name\": %s", strip->info->loop ? "true" : "false",
                               four ? "&" : "");
        append_text(file, strip->name);
        g_string_append(file->text, ",\n\"speed\": ");
        append_real(file, speed);
        g_string_append(file->text, "\n}");
    }
    g_string_append(file->text, "]\n");
}

static void put_strip(const File *file, PnJsonWriter *writer, const PnStrip *strip)
{
    g_autofree guint *starts = g_new(guint, strip->count + 1);
    if (file->dialect == &godot3)
        plan_repeats(strip, starts);
    pn_put_open(writer, strip->name, '{', true);
    pn_strip_write_members(writer, file->strips, strip);
    pn_put_open(writer, "steps", '[', true);
    for (guint i = 0; i < strip->count; i++) {
        pn_json_open(writer, '{', true);
        pn_put_number(writer, "shows", file->dialect == &godot3 ? starts[i] : i);
        pn_put_number(writer, "ticks", (double)strip->frames[i].ticks);
        pn_strip_write_frame_members(writer, file->strips, strip, i);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
    pn_json_close(writer, '}');
}

/// What SpriteFrames has no place for goes in its metadata, for the script.
static void append_metadata(const File *file)
{
    g_string_append(file->text, file->dialect == &godot4 ? "metadata/pantin = " : "__meta__ = {\n\"pantin\": ");
    PnJsonWriter writer = {.text = file->text};
    pn_json_open(&writer, '{', false);
    pn_put_numbers(&writer, "origin", (const double[]){-file->strips->canvas.x, -file->strips->canvas.y}, 2);
    pn_put_text(&writer, "first", file->strips->at[0].name);
    pn_put_open(&writer, "clips", '{', false);
    for (guint i = 0; i < file->strips->count; i++)
        put_strip(file, &writer, &file->strips->at[i]);
    pn_json_close(&writer, '}');
    pn_json_close(&writer, '}');
    g_string_append(file->text, file->dialect == &godot4 ? "" : "}\n");
}

static void add_frames(File file, const PnAtlas *atlas, const GPtrArray *pages)
{
    file.text = g_string_new(NULL);
    g_string_printf(file.text, "[gd_resource type=\"SpriteFrames\" format=%d]\n\n", file.dialect->format);
    for (guint page = 0; page < pages->len; page++)
        append_external(&file, file.dialect->texture_type, ((const PnOutputFile *)pages->pdata[page])->name, page + 1);
    guint index = 0;
    for (guint i = 0; i < file.strips->count; i++) {
        for (guint frame = 0; frame < file.strips->at[i].count; frame++, index++)
            append_texture(&file, pn_atlas_entry(atlas, index), index + 1);
    }
    g_string_append(file.text, "\n[resource]\n");
    append_animations(&file);
    append_metadata(&file);
    pn_export_add_text(file.job, file.job->safe_stem, ".tres", file.text);
}

static void add_scene(File file)
{
    const char *stem = file.job->safe_stem;
    g_autofree char *frames = g_strconcat(stem, ".tres", NULL);
    // Not plain "hero.gd" or "hero.tscn", which a game is likely to have already.
    g_autofree char *script = g_strconcat(stem, ".sprite.gd", NULL);
    pn_output_add(file.job->output, script, pn_export_embedded(file.dialect->script));

    file.text = g_string_new(NULL);
    g_string_printf(file.text, "[gd_scene format=%d]\n\n", file.dialect->format);
    append_external(&file, "SpriteFrames", frames, 1);
    append_external(&file, "Script", script, 2);
    g_string_append_printf(file.text, "\n[node name=\"%s\" type=\"%s\"]\n%s = ", stem, file.dialect->node_type,
                           file.dialect->frames_property);
    append_reference(&file, "Ext", 1);
    g_string_append(file.text, file.dialect == &godot4 ? "\nanimation = &" : "\nanimation = ");
    append_text(&file, file.strips->at[0].name);
    g_string_append_printf(file.text, "\ncentered = false\noffset = Vector2(%d, %d)\nscript = ", file.strips->canvas.x,
                           file.strips->canvas.y);
    append_reference(&file, "Ext", 2);
    // The script tells from this what a game has added to the offset.
    g_string_append_printf(file.text,
                           file.dialect == &godot4 ? "\nmetadata/_pantin_offset = Vector2(%d, %d)\n"
                                                   : "\n__meta__ = {\n\"_pantin_offset\": Vector2(%d, %d)\n}\n",
                           file.strips->canvas.x, file.strips->canvas.y);
    pn_export_add_text(file.job, stem, ".sprite.tscn", file.text);
}

bool pn_export_godot(const PnExportJob *job, GError **error)
{
    g_autoptr(PnStrips) strips = pn_strips_new(job, error);
    g_autoptr(PnAtlas) atlas = pn_export_atlas_new(job);
    if (!strips || !pn_strips_add_to_atlas(strips, strips->at, strips->at + strips->count, atlas, error))
        return false;
    g_autoptr(GPtrArray) pages = pn_export_add_pages(job, atlas, pn_atlas_pack(atlas), 0, error);
    if (!pages)
        return false;
    const File file = {job, job->preset->format == PN_FORMAT_GODOT ? &godot4 : &godot3, strips};
    add_frames(file, atlas, pages);
    add_scene(file);
    return true;
}
