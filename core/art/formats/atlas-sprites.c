#include "core/art/formats/atlas-sprites.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/art/budget.h"
#include "core/art/frames.h"
#include "core/art/names.h"
#include "core/art/sprite.h"

/// One entry of the list: "title (layer) #tag number.aseprite".
typedef struct {
    const char *title, *layer, *tag; ///< empty where the name has none
    int number;
    PnClipFrame frame;
} Sample;

/// The samples of one title, which are listed together.
typedef struct {
    Sample *first, *end;
    GArray *tags;
    int length;
} Sprite;

static const char *fetch(const GMatchInfo *match, int group)
{
    g_autofree char *text = g_match_info_fetch(match, group);
    return pn_name(text ? text : "");
}

/// NULL unless every name is one of Aseprite's.
static GArray *parse_names(const GArray *named)
{
    g_autoptr(GRegex) pattern =
        g_regex_new("^(.*?)(?: \\(([^()]*(?:\\([^()]*\\))?)\\))?(?: #([^#]*?))?(?: (\\d{1,4}))?\\.ase(?:prite)?$",
                    G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GArray) samples = g_array_new(false, false, sizeof(Sample));
    for (guint i = 0; i < named->len; i++) {
        const PnNamedFrame *frame = &g_array_index(named, PnNamedFrame, i);
        g_autoptr(GMatchInfo) match = NULL;
        if (strlen(frame->name) > PN_MAX_NAME_BYTES || !g_regex_match(pattern, frame->name, 0, &match))
            return NULL;
        Sample sample = {fetch(match, 1), fetch(match, 2), fetch(match, 3),
                         (int)g_ascii_strtoll(fetch(match, 4), NULL, 10), frame->frame};
        g_array_append_val(samples, sample);
    }
    // Names such as "walk0.aseprite" number their frames in a way of the artist's own.
    const Sample *all = (const Sample *)samples->data;
    for (guint i = 1; i < samples->len; i++)
        if (all[i].title == all[i - 1].title)
            return g_steal_pointer(&samples);
    return samples->len == 1 ? g_steal_pointer(&samples) : NULL;
}

static bool tags_fit(const GArray *tags, guint count)
{
    for (guint i = 0; i < tags->len; i++)
        if (g_array_index(tags, PnTag, i).to >= (int)count)
            return false;
    return true;
}

/// Whether the samples are one run of frames with no gap. One name for all of them says nothing.
static bool is_one_run(const GArray *samples)
{
    const Sample *all = (const Sample *)samples->data;
    int step = samples->len > 1 && all[1].number > all[0].number;
    for (guint i = 0; i < samples->len; i++)
        if (all[i].title != all->title || all[i].layer != all->layer || *all[i].tag ||
            all[i].number != all->number + (int)i * step)
            return false;
    return true;
}

/// Where names do not number the frames, a tag that was exported alone is known by its length, and its name if they
/// hold that.
static void keep_only_tag(PnArtwork *artwork, const GArray *named, GArray *tags)
{
    PnTag found = {0};
    guint count = 0;
    for (guint i = 0; i < tags->len; i++) {
        PnTag tag = g_array_index(tags, PnTag, i);
        bool is_named = strstr(g_array_index(named, PnNamedFrame, 0).name, tag.name);
        if (tag.to - tag.from + 1 != (int)named->len)
            continue;
        found = is_named || !count ? tag : found;
        count = is_named ? 1 : count + 1;
        if (is_named)
            break;
    }
    if (count > 1)
        pn_notes_add(artwork->notes, _("It holds one tag, taken to be “%s”; others have as many frames."), found.name);
    found.to -= found.from;
    found.from = 0;
    if (count)
        g_array_append_val(g_array_set_size(tags, 0), found);
}

static int last_number(const Sprite *sprite)
{
    int last = 0;
    for (const Sample *sample = sprite->first; sample < sprite->end; sample++)
        last = MAX(last, sample->number);
    return last;
}

/// Each sprite's tags are listed by their first frames, the longer first, and one sprite's follow another's.
static void share_tags(Sprite *sprites, guint count, const GArray *tags)
{
    const PnTag *all = (const PnTag *)tags->data;
    for (guint first = 0, end = 0, next = 0; first < tags->len; first = end) {
        int last = all[end++].to;
        for (; end < tags->len && (next + 1 >= count || all[end].from > all[end - 1].from ||
                                   (all[end].from == all[end - 1].from && all[end].to < all[end - 1].to));
             end++)
            last = MAX(last, all[end].to);
        // A sprite that is too short for them has no tags.
        guint owner = MIN(next, count - 1);
        while (owner + 1 < count && !*sprites[owner].first->tag && last_number(&sprites[owner]) < last)
            owner++;
        g_array_append_vals(sprites[owner].tags, all + first, end - first);
        next = owner + 1;
    }
}

/// Split by tags, the frames of each count from 0; early versions went on counting. Tags with no frames are dropped.
static void number_by_tags(Sprite *sprite)
{
    g_autoptr(GArray) listed = g_steal_pointer(&sprite->tags);
    sprite->tags = g_array_new(false, false, sizeof(PnTag));
    for (guint i = 0; i < listed->len; i++)
        sprite->length = MAX(sprite->length, g_array_index(listed, PnTag, i).to + 1);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (Sample *first = sprite->first; first < sprite->end && sprite->tags->len <= PN_MAX_ACTIONS; first++) {
        if (!g_hash_table_add(seen, (void *)first->tag))
            continue;
        int last = 0;
        for (const Sample *sample = first; sample < sprite->end; sample++)
            last = sample->tag == first->tag ? MAX(last, sample->number) : last;
        PnTag tag = {pn_clean_name(first->tag, "tag"), sprite->length, sprite->length + last};
        for (guint i = listed->len; i-- > 0;)
            tag = g_array_index(listed, PnTag, i).name == tag.name ? g_array_index(listed, PnTag, i) : tag;
        for (Sample *sample = first; sample < sprite->end && last <= tag.to - tag.from; sample++)
            sample->number += sample->tag == first->tag ? tag.from : 0;
        sprite->length = MAX(sprite->length, tag.to + 1);
        g_array_append_val(sprite->tags, tag);
    }
}

/// Drops the tags that were not exported: those with no frames, and those that reach beyond one that has them all.
static void drop_absent_tags(Sprite *sprite)
{
    int first = G_MAXINT, last = last_number(sprite);
    for (const Sample *sample = sprite->first; sample < sprite->end; sample++)
        first = MIN(first, sample->number);
    bool is_one_tag = false;
    for (guint i = 0; i < sprite->tags->len; i++)
        is_one_tag |=
            g_array_index(sprite->tags, PnTag, i).from == first && g_array_index(sprite->tags, PnTag, i).to == last;
    for (guint i = sprite->tags->len; i-- > 0;) {
        const PnTag *tag = &g_array_index(sprite->tags, PnTag, i);
        if (is_one_tag ? tag->from < first || tag->to > last : tag->to < first || tag->from > last)
            g_array_remove_index(sprite->tags, i);
        else
            sprite->length = MAX(sprite->length, tag->to + 1);
    }
}

static int compare_cels(const void *a, const void *b)
{
    return (int)((const PnArtCel *)a)->layer - (int)((const PnArtCel *)b)->layer;
}

/// Adds a drawing and a frame for each of a sprite's frames. Those that were left out are blank.
static void draw_sprite(PnArtwork *artwork, const Sprite *sprite, GHashTable *layers, GArray *frames)
{
    guint start = frames->len;
    const PnClipFrame *model = &sprite->first->frame;
    for (int i = 0; i < sprite->length; i++) {
        PnClipFrame frame = {pn_artwork_add_drawing(artwork, model->drawing->size[0], model->drawing->size[1]),
                             model->duration};
        g_array_append_val(frames, frame);
    }
    for (const Sample *sample = sprite->first; sample < sprite->end; sample++) {
        PnDrawing *drawing = artwork->drawings->pdata[start + sample->number];
        PnArtCel cel = {GPOINTER_TO_UINT(g_hash_table_lookup(layers, sample->layer)),
                        g_array_index(sample->frame.drawing->cels, PnArtCel, 0).sheet,
                        {0, 0, drawing->size[0], drawing->size[1]}};
        // Tags that overlap list a frame twice.
        if (!g_array_binary_search(drawing->cels, &cel, compare_cels, NULL))
            g_array_sort(g_array_append_val(drawing->cels, cel), compare_cels);
        g_array_index(frames, PnClipFrame, start + sample->number).duration = sample->frame.duration;
    }
}

/// Gives the artwork the layers that the samples name, and returns their indices by name.
static GHashTable *add_layers(PnArtwork *artwork, const GArray *samples, const GPtrArray *listed)
{
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < samples->len; i++)
        g_hash_table_add(used, (void *)g_array_index(samples, Sample, i).layer);
    GHashTable *indices = g_hash_table_new(NULL, NULL);
    if (g_hash_table_size(used) > 1)
        g_array_set_size(artwork->layers, 0);
    for (guint i = 0; g_hash_table_size(used) > 1 && i < listed->len + samples->len; i++) {
        const char *name = i < listed->len ? listed->pdata[i] : g_array_index(samples, Sample, i - listed->len).layer;
        if (!g_hash_table_contains(used, name) || g_hash_table_contains(indices, name) ||
            artwork->layers->len > PN_MAX_LAYERS)
            continue;
        g_hash_table_insert(indices, (void *)name, GUINT_TO_POINTER(artwork->layers->len));
        pn_artwork_add_layer(artwork, pn_clean_name(name, "layer"));
    }
    return indices;
}

/// Of several sprites, one with no tags is an animation, and tags of one name are told apart by their sprites.
static void add_tags(const Sprite *sprite, GHashTable *repeated, int start, GArray *tags)
{
    if (!sprite->tags->len && repeated) {
        const char *name = pn_clean_name(sprite->first->title, "sprite");
        g_array_append_val(tags, ((PnTag){name, start, start + sprite->length - 1, .repeat = !pn_name_loops(name)}));
    }
    for (guint i = 0; i < sprite->tags->len; i++) {
        PnTag tag = g_array_index(sprite->tags, PnTag, i);
        g_autofree char *both = g_strconcat(sprite->first->title, " ", tag.name, NULL);
        tag.name = repeated && g_hash_table_lookup(repeated, tag.name) ? pn_clean_name(both, "tag") : tag.name;
        tag.from += start;
        tag.to += start;
        g_array_append_val(tags, tag);
    }
}

static void clear_sprite(void *sprite)
{
    g_array_unref(((Sprite *)sprite)->tags);
}

static GArray *list_sprites(GArray *samples, const GArray *tags)
{
    GArray *sprites = g_array_new(false, false, sizeof(Sprite));
    g_array_set_clear_func(sprites, clear_sprite);
    for (Sample *first = (Sample *)samples->data, *last = first + samples->len, *end = first; first < last;
         first = end) {
        while (end < last && end->title == first->title)
            end++;
        g_array_append_val(sprites, ((Sprite){first, end, g_array_new(false, false, sizeof(PnTag))}));
    }
    share_tags((Sprite *)sprites->data, sprites->len, tags);
    return sprites;
}

bool pn_atlas_restore_sprites(PnArtwork *artwork, GArray *named, const GPtrArray *layers, GArray *tags, GArray *frames,
                              GError **error)
{
    g_autoptr(GArray) samples = named->len ? parse_names(named) : NULL;
    bool fit = tags_fit(tags, named->len);
    if (named->len && !fit &&
        (!samples || (is_one_run(samples) && !g_array_index(samples, Sample, named->len - 1).number)))
        keep_only_tag(artwork, named, tags);
    if (!samples || (is_one_run(samples) && tags_fit(tags, named->len)))
        return true;
    g_autoptr(GArray) sprites = list_sprites(samples, tags);
    g_autoptr(GHashTable) repeated = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < tags->len; i++) {
        void *name = (void *)g_array_index(tags, PnTag, i).name;
        g_hash_table_insert(repeated, name, GINT_TO_POINTER(g_hash_table_contains(repeated, name)));
    }
    g_autoptr(GHashTable) indices = add_layers(artwork, samples, layers);
    if (artwork->layers->len > PN_MAX_LAYERS)
        return pn_artwork_fail(artwork, error, _("it has more than the limit of %d layers"), PN_MAX_LAYERS);
    gsize count;
    void **listed = g_ptr_array_steal(artwork->drawings, &count);
    g_array_set_size(named, 0);
    g_array_set_size(frames, 0);
    g_array_set_size(tags, 0);
    bool done = true;
    for (guint i = 0; i < sprites->len && done; i++) {
        Sprite *sprite = &g_array_index(sprites, Sprite, i);
        if (*sprite->first->tag)
            number_by_tags(sprite);
        else
            drop_absent_tags(sprite);
        sprite->length = MAX(sprite->length, last_number(sprite) + 1);
        done = pn_artwork_charge_items(artwork, sprite->length, error);
        add_tags(sprite, sprites->len > 1 ? repeated : NULL, (int)frames->len, tags);
        if (done)
            draw_sprite(artwork, sprite, indices, frames);
    }
    // The artwork knows how to free the drawings that were replaced.
    guint kept = artwork->drawings->len;
    for (gsize i = 0; i < count; i++)
        g_ptr_array_add(artwork->drawings, listed[i]);
    g_ptr_array_set_size(artwork->drawings, (int)kept);
    g_free(listed);
    return done;
}
