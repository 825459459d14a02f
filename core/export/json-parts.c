#include "core/export/job.h"

/// `custom`, where the user has keys of their own.
static void put_keys(PnJsonWriter *writer, PantinKeys keys)
{
    if (keys.count == 0)
        return;
    pn_put_open(writer, "custom", '{', true);
    for (const PantinKey *key = keys.at; key < keys.at + keys.count; key++) {
        g_autoptr(JsonNode) json = key->kind == PANTIN_KEY_TEXT ? NULL : json_from_string(key->text, NULL);
        pn_json_key(writer, key->name);
        if (json)
            pn_json_value(writer, json);
        else
            pn_json_text(writer, key->text);
    }
    pn_json_close(writer, '}');
}

void pn_write_event(PnJsonWriter *writer, const PantinEventInfo *event)
{
    const struct {
        const char *key, *text;
    } texts[] = {{"name", event->name},
                 {"anchor", event->anchor},
                 {"sound", event->sound},
                 {"text", event->text},
                 {"spawn", event->spawn}};
    pn_json_open(writer, '{', true);
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (texts[i].text)
            pn_put_text(writer, texts[i].key, texts[i].text);
    }
    if (event->number != 0)
        pn_put_number(writer, "number", event->number);
    put_keys(writer, event->keys);
    pn_json_close(writer, '}');
}

void pn_put_events(PnJsonWriter *writer, const PantinCharacter *character, PantinSpan events)
{
    pn_put_open(writer, "events", '[', true);
    for (int i = 0; i < events.count; i++)
        pn_write_event(writer, pantin_character_event(character, events.first + i));
    pn_json_close(writer, ']');
}

static void put_anchors(PnJsonWriter *writer, const PantinCharacter *character, PantinSpan anchors, double scale)
{
    pn_put_open(writer, "anchors", '[', true);
    for (int i = 0; i < anchors.count; i++) {
        const PantinAnchorInfo *anchor = pantin_character_anchor(character, anchors.first + i);
        pn_json_open(writer, '{', true);
        pn_put_text(writer, "name", anchor->name);
        pn_put_numbers(writer, "at", (const double[]){anchor->x * scale, anchor->y * scale}, 2);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

static void put_boxes(PnJsonWriter *writer, const PantinCharacter *character, PantinSpan boxes, double scale)
{
    static const char *const kinds[] = {[PANTIN_BOX_HURT] = "hurt",
                                        [PANTIN_BOX_HIT] = "hit",
                                        [PANTIN_BOX_OTHER] = "other",
                                        [PANTIN_BOX_GUARD] = "guard"};
    pn_put_open(writer, "boxes", '[', true);
    for (int i = 0; i < boxes.count; i++) {
        const PantinBoxInfo *box = pantin_character_box(character, boxes.first + i);
        pn_json_open(writer, '{', true);
        pn_put_text(writer, "name", box->name);
        pn_put_text(writer, "kind", kinds[box->kind]);
        pn_put_numbers(writer, "at", (const double[]){box->x * scale, box->y * scale}, 2);
        pn_put_numbers(writer, "size", (const double[]){box->width * scale, box->height * scale}, 2);
        pn_put_number(writer, "damage", box->damage);
        pn_put_box_rules(writer, box->rules, scale);
        put_keys(writer, box->keys);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

void pn_put_anchors_and_boxes(PnJsonWriter *writer, const PantinCharacter *character, const PantinPoseInfo *pose,
                              double scale)
{
    if (pose->anchors.count > 0)
        put_anchors(writer, character, pose->anchors, scale);
    if (pose->boxes.count > 0)
        put_boxes(writer, character, pose->boxes, scale);
}
