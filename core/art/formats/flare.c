// Flare's animation files, packed and grid, with the hero's draw order for each direction.
#include <glib/gi18n.h>
#include <string.h>

#include "core/art/art-files.h"
#include "core/art/budget.h"
#include "core/art/formats/flare-file.h"
#include "core/art/importer.h"
#include "core/art/names.h"
#include "core/art/sprite.h"
#include "core/image/blend.h"

enum { DIRECTIONS = 8 };

/// One `frame=` line.
typedef struct {
    PnFlareLine line; ///< only its place
    int index, direction;
    PnRect area;
    int origin[2];
    const char *sheet;
} Cut;

typedef struct {
    PnFlareLine line; ///< only its place
    PnTag tag;
    int position, frames;
    double duration;
    bool per_frame;    ///< in old files the duration is a bare number, and that of one frame
    const char *sheet; ///< of a grid
    guint first_cut;
} Animation;

typedef struct {
    PnArtwork *artwork;
    bool as_engine;          ///< PN_READING_2
    const char *first_sheet; ///< serves a frame that names no picture, or an unknown one
    int colour[4];           ///< color_mod and alpha_mod
    GHashTable *images;      ///< each sheet's name to the path that the file gives, and later to the one found
    int cell[2], origin[2];
    GArray *animations, *cuts;
    bool turns; ///< some cut is for a direction other than the first
} Flare;

/// Flare counts clockwise from the left.
static double direction_angle(int direction)
{
    return (direction + DIRECTIONS / 2) % DIRECTIONS * 360.0 / DIRECTIONS;
}

static PnFlareLine place_of(const PnFlareLine *line)
{
    return (PnFlareLine){line->file, line->number, .error = line->error};
}

static bool read_duration(const PnFlareLine *line, Animation *animation)
{
    char *unit;
    animation->duration = g_ascii_strtod(line->value, &unit);
    bool has_number = unit > line->value;
    unit += strspn(unit, " ");
    animation->per_frame = !*unit;
    bool in_seconds = g_ascii_strcasecmp(unit, "s") == 0;
    animation->duration *= in_seconds ? 1000 : 1;
    if (has_number && (!*unit || in_seconds || g_ascii_strcasecmp(unit, "ms") == 0) && animation->duration >= 0 &&
        animation->duration <= PN_MAX_DURATION_MS)
        return true;
    return pn_flare_fail(line, _("expected a duration such as 400ms or 1s, but found “%s”"), line->value);
}

static bool read_type(const PnFlareLine *line, Animation *animation)
{
    bool swings = g_ascii_strcasecmp(line->value, "back_forth") == 0;
    bool loops = swings || g_ascii_strcasecmp(line->value, "looped") == 0;
    animation->tag.direction = swings ? PN_TAG_PING_PONG : PN_TAG_FORWARD;
    animation->tag.repeat = !loops;
    return loops || g_ascii_strcasecmp(line->value, "play_once") == 0 ||
           pn_flare_fail(line, _("the type should be looped, play_once or back_forth, not “%s”"), line->value);
}

static bool read_cut(Flare *flare, const PnFlareLine *line)
{
    int numbers[8];
    const char *sheet;
    if (!pn_flare_read_numbers(line, 8, -PN_MAX_IMAGE_SIDE, numbers, &sheet))
        return false;
    Cut cut = {place_of(line),           numbers[0], numbers[1], {numbers[2], numbers[3], numbers[4], numbers[5]},
               {numbers[6], numbers[7]}, sheet};
    if (cut.direction < 0 || cut.direction >= DIRECTIONS)
        return pn_flare_fail(line, _("there is no direction %d; they are 0 to 7"), cut.direction);
    flare->turns |= cut.direction > 0;
    g_array_append_val(flare->cuts, cut);
    return true;
}

static Animation *last_animation(const Flare *flare)
{
    return &g_array_index(flare->animations, Animation, flare->animations->len - 1);
}

/// `image=path` or `image=path,id` names a picture; in a section, `image=id` chooses one.
static void read_image(Flare *flare, const PnFlareLine *line)
{
    g_auto(GStrv) fields = g_strsplit(line->value, ",", 2);
    if (!fields[0])
        return;
    const char *name = pn_name(g_strstrip(fields[0])), *sheet = fields[1] ? pn_name(g_strstrip(fields[1])) : NULL;
    if (flare->as_engine && flare->animations->len && !pn_file_picture_rank(name)) {
        last_animation(flare)->sheet = name;
        return;
    }
    if (!g_hash_table_size(flare->images))
        flare->first_sheet = sheet;
    g_hash_table_insert(flare->images, (void *)sheet, (void *)name);
}

static bool read_animation_key(Flare *flare, const PnFlareLine *line)
{
    Animation *animation = last_animation(flare);
    if (g_str_equal(line->key, "frame"))
        return read_cut(flare, line);
    if (g_str_equal(line->key, "frames"))
        return pn_flare_read_numbers(line, 1, 1, &animation->frames, NULL);
    if (g_str_equal(line->key, "position"))
        return pn_flare_read_numbers(line, 1, 0, &animation->position, NULL);
    if (g_str_equal(line->key, "duration"))
        return read_duration(line, animation);
    return !g_str_equal(line->key, "type") || read_type(line, animation);
}

/// Reads `name=x,y`, `name_x=x` and `name_y=y`; any other key is passed over.
static bool read_pair(const PnFlareLine *line, const char *name, int least, int pair[2])
{
    const char *suffix = g_str_has_prefix(line->key, name) ? line->key + strlen(name) : "?";
    if (g_str_equal(suffix, "_x") || g_str_equal(suffix, "_y"))
        return pn_flare_read_numbers(line, 1, least, &pair[suffix[1] - 'x'], NULL);
    return *suffix || pn_flare_read_numbers(line, 2, least, pair, NULL);
}

static bool read_line(const PnFlareLine *line, void *data)
{
    Flare *flare = data;
    if (line->section) {
        Animation animation = {place_of(line),
                               {pn_clean_name(line->section, "animation"), .repeat = 1},
                               .per_frame = true,
                               .first_cut = flare->cuts->len};
        // What a section leaves out, it takes from the one before.
        if (flare->as_engine && flare->animations->len) {
            Animation fresh = animation;
            animation = *last_animation(flare);
            animation.line = fresh.line;
            animation.tag.name = fresh.tag.name;
            animation.first_cut = fresh.first_cut;
        }
        g_array_append_val(flare->animations, animation);
        return true;
    }
    if (g_str_equal(line->key, "image")) {
        read_image(flare, line);
        return true;
    }
    if (flare->as_engine && g_str_equal(line->key, "color_mod"))
        return pn_flare_read_numbers(line, 3, 0, flare->colour, NULL);
    if (flare->as_engine && g_str_equal(line->key, "alpha_mod"))
        return pn_flare_read_numbers(line, 1, 0, &flare->colour[3], NULL);
    if (g_str_equal(line->key, "blend_mode") && g_str_equal(line->value, "add"))
        pn_notes_add(flare->artwork->notes, _("Flare adds its light to the scene; here it is drawn normally."));
    return read_pair(line, "render_size", 1, flare->cell) &&
           read_pair(line, "render_offset", -PN_MAX_IMAGE_SIDE, flare->origin) &&
           (!flare->animations->len || read_animation_key(flare, line));
}

// Pictures

/// Old files name no picture: it has the file's own name, and lies beside it or among the mod's images.
static const char *find_namesake(PnArtwork *artwork)
{
    static const char *const folders[] = {"",
                                          "images/",
                                          "images/enemies/",
                                          "images/npcs/",
                                          "images/powers/",
                                          "images/avatar/male/",
                                          "images/avatar/female/"};
    const char *path = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(folders) && !path; i++) {
        g_autofree char *name = g_strconcat(folders[i], pn_file_stem(artwork->path), ".png", NULL);
        path = pn_flare_find(artwork, name);
    }
    return path;
}

/// @param name as the file gives it, or NULL
static const char *find_picture(PnArtwork *artwork, const char *name, GError **error)
{
    const char *path = name ? pn_flare_find(artwork, name) : find_namesake(artwork);
    if (!path && name) {
        g_autofree char *folder = g_path_get_dirname(artwork->path);
        g_autofree char *last = g_path_get_basename(name);
        path = pn_artwork_find(artwork, folder, last);
    }
    if (!path && name)
        pn_artwork_fail(artwork, error, _("its picture “%s” is missing"), name);
    else if (!path)
        pn_artwork_fail(artwork, error, _("it names no picture, and there is no “%s.png” beside it or in its mod"),
                        pn_file_stem(artwork->path));
    return path;
}

static void multiply(PnImage *image, const int colour[4])
{
    for (int channel = 0; channel < 4; channel++)
        for (gsize i = channel; colour[channel] < 255 && i < (gsize)4 * image->area.width * image->area.height; i += 4)
            image->pixels[i] = pn_multiply_255(image->pixels[i], colour[channel]);
}

static bool load_sheets(Flare *flare, GError **error)
{
    if (g_hash_table_size(flare->images) == 0)
        g_hash_table_insert(flare->images, NULL, NULL);
    if (g_hash_table_size(flare->images) > PN_MAX_PAGES)
        return pn_artwork_fail(flare->artwork, error, _("there are more than the limit of %d pages"), PN_MAX_PAGES);
    GHashTableIter images;
    g_hash_table_iter_init(&images, flare->images);
    for (void *name; g_hash_table_iter_next(&images, NULL, &name);) {
        const char *path = find_picture(flare->artwork, name, error);
        if (!path || !pn_artwork_charge_picture(flare->artwork, path, &(PnRect){0}, error))
            return false;
        g_hash_table_iter_replace(&images, (void *)path);
    }
    g_hash_table_iter_init(&images, flare->images);
    for (void *sheet, *path; g_hash_table_iter_next(&images, &sheet, &path);) {
        PnImage *image = pn_artwork_load(flare->artwork, path, error);
        if (!image)
            return false;
        multiply(image, flare->colour);
        pn_artwork_add_sheet(flare->artwork, sheet, image);
    }
    return true;
}

// Clips

static const char *sheet_for(const Flare *flare, const char *id)
{
    return pn_artwork_sheet(flare->artwork, id) ? id : flare->first_sheet;
}

static const PnDrawing *cut_drawing(const Flare *flare, const Cut *cut)
{
    PnArtwork *artwork = flare->artwork;
    const char *sheet = sheet_for(flare, cut->sheet);
    const PnImage *image = pn_artwork_sheet(artwork, sheet);
    PnRect area = cut->area;
    if (area.x < 0 || area.y < 0 || area.width < 0 || area.height < 0 || area.x + area.width > image->area.width ||
        area.y + area.height > image->area.height) {
        pn_flare_fail(&cut->line, _("%d×%d pixels at %d, %d lie outside the picture, which is %d×%d"), area.width,
                      area.height, area.x, area.y, image->area.width, image->area.height);
        return NULL;
    }
    bool blank = !area.width || !area.height;
    PnDrawing *drawing = blank ? pn_artwork_add_drawing(artwork, 0, 0) : pn_artwork_cut(artwork, sheet, area);
    memcpy(drawing->origin, cut->origin, sizeof cut->origin);
    drawing->pinned = true;
    return drawing;
}

/// Gives a grid's animation the cuts that a packed one lists: a row for each direction.
static bool cut_grid(const Flare *flare, const Animation *animation, GArray *cuts)
{
    const PnImage *image = pn_artwork_sheet(flare->artwork, sheet_for(flare, animation->sheet));
    if (!flare->cell[0] || !flare->cell[1])
        return pn_flare_fail(&animation->line,
                             _("“%s” has no frame lines, and the file gives no render_size for a grid"),
                             animation->tag.name);
    for (int row = 0; row < CLAMP(image->area.height / flare->cell[1], 1, DIRECTIONS); row++) {
        for (int index = 0; index < animation->frames; index++) {
            int x = (int)MIN((gint64)(animation->position + index) * flare->cell[0], PN_MAX_DISTANCE);
            Cut cut = {animation->line,
                       index,
                       row,
                       {x, row * flare->cell[1], flare->cell[0], flare->cell[1]},
                       {flare->origin[0], flare->origin[1]},
                       animation->sheet};
            g_array_append_val(cuts, cut);
        }
    }
    return true;
}

static bool add_direction(Flare *flare, const Animation *animation, const GArray *cuts, int direction, double angle)
{
    PnArtwork *artwork = flare->artwork;
    g_autoptr(GArray) frames = g_array_new(false, true, sizeof(PnClipFrame));
    g_array_set_size(frames, animation->frames);
    for (guint i = 0; i < cuts->len; i++) {
        const Cut *cut = &g_array_index(cuts, Cut, i);
        if (cut->index < 0 || cut->index >= animation->frames)
            return pn_flare_fail(&cut->line, _("there is no frame %d; “%s” has %d"), cut->index, animation->tag.name,
                                 animation->frames);
        if (cut->direction == direction &&
            !(g_array_index(frames, PnClipFrame, cut->index).drawing = cut_drawing(flare, cut)))
            return false;
    }
    double duration = animation->per_frame ? animation->duration : animation->duration / animation->frames;
    for (guint i = 0; i < frames->len; i++) {
        PnClipFrame *frame = &g_array_index(frames, PnClipFrame, i);
        frame->duration = duration > 0 ? duration : PN_USUAL_DURATION;
        if (!frame->drawing)
            frame->drawing = pn_artwork_add_drawing(artwork, 0, 0);
    }
    PnTag tag = animation->tag;
    // The engine shows the frames at both ends twice.
    if (flare->as_engine && tag.direction == PN_TAG_PING_PONG && frames->len > 1) {
        tag.direction = PN_TAG_FORWARD;
        for (guint i = frames->len; i-- > 0;) {
            PnClipFrame frame = g_array_index(frames, PnClipFrame, i);
            g_array_append_val(frames, frame);
        }
    }
    tag.to = (int)frames->len - 1;
    return pn_artwork_add_tag(artwork, &tag, angle, frames, animation->line.error);
}

static bool add_animation(Flare *flare, guint index)
{
    const Animation *animation = &g_array_index(flare->animations, Animation, index);
    if (animation->frames < 1 || animation->frames > PN_MAX_FRAMES)
        return pn_flare_fail(&animation->line, _("“%s” needs a “frames” line, with a count from 1 to %d"),
                             animation->tag.name, PN_MAX_FRAMES);
    guint end = index + 1 < flare->animations->len ? animation[1].first_cut : flare->cuts->len;
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(Cut));
    for (guint i = animation->first_cut; i < end; i++)
        g_array_append_val(cuts, g_array_index(flare->cuts, Cut, i));
    // In a packed file, an animation with no frame lines is one in which this layer does not show.
    bool is_grid = !flare->cuts->len || (flare->as_engine && !cuts->len && flare->cell[0]);
    if (is_grid && !cut_grid(flare, animation, cuts))
        return false;
    bool turns = is_grid ? cuts->len > (guint)animation->frames : flare->turns;
    for (int direction = 0; direction < (turns ? DIRECTIONS : 1); direction++)
        if (!add_direction(flare, animation, cuts, direction, turns ? direction_angle(direction) : NAN))
            return false;
    return true;
}

// The hero's draw order

// Layer files do not name their body place; the game's items do. Their names tell it, and weapons are the most various.
const char *pn_flare_body_place(const char *path)
{
    static const char *const words[][12] = {
        {"feet", "boot", "shoe", "sandal"},
        {"legs", "pants", "greaves", "skirt", "trousers"},
        {"hands", "glove", "gauntlet", "sleeve"},
        {"chest", "shirt", "cuirass", "vest", "armor", "armour", "robe", "tunic", "clothes", "body"},
        {"head", "hood", "coif", "helm", "hair", "_hat", "_cap"},
        {"off", "shield", "buckler", "bow", "sling"},
    };
    g_autofree char *stem = g_ascii_strdown(pn_file_stem(path), -1);
    for (guint slot = 0; slot < G_N_ELEMENTS(words); slot++)
        for (guint i = 0; words[slot][i]; i++)
            if (strstr(stem, words[slot][i]))
                return pn_name(words[slot][0]);
    return pn_name("main");
}

static bool read_order(const PnFlareLine *line, void *artwork)
{
    int direction;
    const char *slots;
    if (g_strcmp0(line->key, "layer") != 0)
        return true;
    if (!pn_flare_read_numbers(line, 1, 0, &direction, &slots))
        return false;
    PnBodyOrder order = {direction_angle(direction), g_ptr_array_new()};
    g_auto(GStrv) names = g_strsplit(slots ? slots : "", ",", PN_MAX_LAYERS);
    for (char **name = names; *name; name++)
        g_ptr_array_add(order.body_places, (void *)pn_name(g_strstrip(*name)));
    g_array_append_val(((PnArtwork *)artwork)->orders, order);
    return pn_artwork_charge_items(artwork, order.body_places->len, line->error);
}

static bool read_hero_layers(PnArtwork *artwork, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(artwork->path, -1);
    if (strstr(lower, "/enemies/") || strstr(lower, "/npcs/"))
        return true;
    // Later mods give the order among the hero's stats. A fault in the rest of that file is no reason to refuse art.
    const char *stats = pn_flare_find(artwork, "engine/stats.txt");
    g_autoptr(GBytes) stats_text = stats ? pn_artwork_read_file(artwork, stats, true, NULL) : NULL;
    if (stats_text)
        pn_flare_each_line(artwork, stats, stats_text, read_order, artwork, NULL);
    const char *path = artwork->orders->len ? NULL : pn_flare_find(artwork, "engine/hero_layers.txt");
    if (path || artwork->orders->len || strstr(lower, "/animations/avatar/"))
        g_array_index(artwork->layers, PnArtLayer, 0).body_place = pn_flare_body_place(artwork->path);
    if (!path)
        return true;
    g_autoptr(GBytes) text = pn_artwork_read_file(artwork, path, true, error);
    return text && pn_flare_each_line(artwork, path, text, read_order, artwork, error);
}

bool pn_read_flare(PnArtwork *artwork, GBytes *bytes, const PnSource *source, GError **error)
{
    g_autoptr(GHashTable) images = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) animations = g_array_new(false, false, sizeof(Animation));
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(Cut));
    Flare flare = {artwork,          source->reading >= PN_READING_2, .colour = {255, 255, 255, 255},
                   .images = images, .animations = animations,        .cuts = cuts};
    artwork->perspective = PN_ISOMETRIC;
    pn_artwork_add_layer(artwork, pn_file_stem(artwork->path));
    if (!pn_flare_each_line(artwork, artwork->path, bytes, read_line, &flare, error))
        return false;
    if (!animations->len)
        return pn_artwork_fail(artwork, error, _("this is not a Flare animation file: it has no [animation] section"));
    if (animations->len > PN_MAX_ACTIONS / DIRECTIONS)
        return pn_artwork_fail(artwork, error, _("it has more than the limit of %d animations"),
                               PN_MAX_ACTIONS / DIRECTIONS);
    if (!load_sheets(&flare, error))
        return false;
    for (guint i = 0; i < animations->len; i++)
        if (!add_animation(&flare, i))
            return false;
    return read_hero_layers(artwork, error);
}
