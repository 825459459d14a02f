#include "core/document/source.h"

#include "core/limits.h"

static const PnField frame_fields[] = {
    {PN_FIELD(PnLinkedFrame, link, "link", TEXT), .required = true},
    {PN_FIELD(PnLinkedFrame, hash, "print", TEXT)},
    {PN_FIELD(PnLinkedFrame, duration, "duration", NUMBER), .fallback = 100, .minimum = 1,
     .maximum = PN_MAX_DURATION_MS},
    {PN_FIELD(PnLinkedFrame, marks, "marks", TEXT)},
    {PN_FIELD(PnLinkedFrame, lost, "lost", BOOLEAN)},
};
const PnSchema pn_linked_frame_schema = {PN_SCHEMA(PnLinkedFrame, frame_fields), .one_line = true};

static const PnField clip_fields[] = {
    {PN_FIELD(PnLinkedClip, name, "name", TEXT), .required = true},
    {PN_FIELD(PnLinkedClip, action, "action", TEXT)},
    {PN_FIELD(PnLinkedClip, angle, "angle", NUMBER)},
    {PN_FIELD(PnLinkedClip, loop, "loop", BOOLEAN)},
    {PN_FIELD(PnLinkedClip, guessed, "guessed", BOOLEAN), .since = 2},
    {PN_FIELD(PnLinkedClip, frames, "frames", LIST), .schema = &pn_linked_frame_schema},
};
const PnSchema pn_linked_clip_schema = {PN_SCHEMA(PnLinkedClip, clip_fields), .one_line = true};

static const PnField part_fields[] = {
    {PN_FIELD(PnLinkedPart, layer, "layer", TEXT), .required = true, .refers = PN_REFERS_LAYER},
    {PN_FIELD(PnLinkedPart, part, "part", TEXT), .required = true, .refers = PN_REFERS_PART},
};
const PnSchema pn_linked_part_schema = {PN_SCHEMA(PnLinkedPart, part_fields), .one_line = true};

static const PnField layer_fields[] = {
    {PN_FIELD(PnLinkedLayer, name, "name", TEXT), .required = true},
    {PN_FIELD(PnLinkedLayer, hash, "print", TEXT)},
    {PN_FIELD(PnLinkedLayer, hidden, "hidden", BOOLEAN)},
    {PN_FIELD(PnLinkedLayer, alpha, "alpha", NUMBER), .fallback = 1, .minimum = 0, .maximum = 1},
    {PN_FIELD(PnLinkedLayer, guest, "guest", BOOLEAN)},
    {PN_FIELD(PnLinkedLayer, lost, "lost", BOOLEAN)},
    {PN_FIELD(PnLinkedLayer, into, "into", LIST), .schema = &pn_linked_part_schema},
};
const PnSchema pn_linked_layer_schema = {PN_SCHEMA(PnLinkedLayer, layer_fields), .one_line = true};

static const PnField stem_fields[] = {{PN_FIELD(PnStem, name, "name", TEXT), .required = true}};
const PnSchema pn_stem_schema = {PN_SCHEMA(PnStem, stem_fields), .shorthand = true, .one_line = true};

static const PnField source_fields[] = {
    {PN_FIELD(PnSource, name, "name", TEXT), .required = true},
    {PN_FIELD(PnSource, path, "path", PATH), .required = true},
    {PN_FIELD(PnSource, kind, "kind", TEXT)},
    {PN_FIELD(PnSource, author, "author", TEXT)},
    {PN_FIELD(PnSource, licence, "licence", TEXT)},
    {PN_FIELD(PnSource, url, "url", TEXT)},
    {PN_FIELD(PnSource, reading, "reading", INTEGER), .fallback = PN_READING_1, .minimum = PN_READING_1,
     .maximum = PN_LATEST_READING, .since = 2},
    {PN_FIELD(PnSource, cut, "cut", NODE), .schema = &pn_cut_schema, .since = 2},
    {PN_FIELD(PnSource, cell, "cell", VECTOR), .length = 2, .maximum = PN_MAX_IMAGE_SIDE},
    {PN_FIELD(PnSource, margin, "margin", INTEGER), .maximum = PN_MAX_IMAGE_SIDE},
    {PN_FIELD(PnSource, spacing, "spacing", INTEGER), .maximum = PN_MAX_IMAGE_SIDE},
    {PN_FIELD(PnSource, all_frames, "allFrames", BOOLEAN)},
    {PN_FIELD(PnSource, by_names, "byNames", BOOLEAN)},
    {PN_FIELD(PnSource, layer_facings, "layerFacings", BOOLEAN), .since = 2},
    {PN_FIELD(PnSource, stems, "stems", LIST), .schema = &pn_stem_schema},
    {PN_FIELD(PnSource, feet, "feet", VECTOR), .length = 2},
    {PN_FIELD(PnSource, name_facings, "nameFacings", BOOLEAN)},
    {PN_FIELD(PnSource, still, "still", BOOLEAN)},
    {PN_FIELD(PnSource, size_guessed, "sizeGuessed", BOOLEAN), .since = 2},
    {PN_FIELD(PnSource, checksum, "stamp", TEXT)},
    {PN_FIELD(PnSource, layers, "layers", LIST), .schema = &pn_linked_layer_schema},
    {PN_FIELD(PnSource, clips, "clips", LIST), .schema = &pn_linked_clip_schema},
};
const PnSchema pn_source_schema = {PN_SCHEMA(PnSource, source_fields)};

PnCut *pn_source_cut(const PnSource *source)
{
    PnCut *cut = source->cut ? pn_node_copy(source->cut) : pn_node_new(&pn_cut_schema);
    for (int axis = 0; axis < 2 && !source->cut; axis++) {
        cut->cell[axis] = source->cell[axis];
        cut->spacing[axis] = source->spacing;
        cut->margin = source->margin;
    }
    if (!cut->islands) {
        cut->origin[0] = floor(cut->cell[0] / 2) + source->feet[0];
        cut->origin[1] = cut->cell[1] - source->feet[1];
    }
    return cut;
}

void pn_source_set_cut(PnSource *source, const PnCut *cut)
{
    PnCut *stored = pn_node_copy(cut);
    if (!isnan(cut->origin[0]) && !cut->islands) {
        source->feet[0] = cut->origin[0] - floor(cut->cell[0] / 2);
        source->feet[1] = cut->cell[1] - cut->origin[1];
    }
    stored->origin[0] = stored->origin[1] = NAN;
    pn_node_unref(source->cut);
    source->cut = stored;
    source->cell[0] = source->cell[1] = source->margin = source->spacing = 0;
}
