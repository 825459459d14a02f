// Reads the sections of a .pchar into one block of memory, checking each field against layout.h.
#include "bytes.h"
#include "layout.h"
#include "loaded.h"
#include "machine.h"
#include "maths.h"

typedef struct {
    const uint8_t *tag, *bytes;
    uint32_t flags, record_size, count;
    size_t size;
} Section;

typedef struct {
    const uint8_t *bytes;
    size_t size;
    PantinError *error;
    Section tables[PNR_TABLE_COUNT], text;
    size_t other_count, other_size; ///< of the sections that are kept unread
    const char *texts;              ///< the character's copy
} Loader;

static bool read_header(Loader *loader)
{
    size_t magic = sizeof PNR_MAGIC - 1;
    if (loader->size > 0 && memcmp(loader->bytes, PNR_MAGIC, loader->size < magic ? loader->size : magic) != 0)
        return pnr_fail(loader->error, PANTIN_ERROR_FORMAT, "this is not a .pchar file");
    if (loader->size < PNR_FILE_HEADER_SIZE)
        return pnr_fail(loader->error, PANTIN_ERROR_TRUNCATED, "the file is cut short in its header");
    unsigned long version = pnr_get_32(loader->bytes + 8), size = pnr_get_32(loader->bytes + 12);
    if (version > PNR_FORMAT_VERSION)
        return pnr_fail(loader->error, PANTIN_ERROR_VERSION, "the file is of version %lu, and this libpantin reads %d",
                        version, PNR_FORMAT_VERSION);
    if (version == 0 || size < PNR_FILE_HEADER_SIZE)
        return pnr_fail(loader->error, PANTIN_ERROR_CORRUPT, "the header is damaged");
    if (size > loader->size)
        return pnr_fail(loader->error, PANTIN_ERROR_TRUNCATED, "the file is cut short: it has %lu of its %lu bytes",
                        (unsigned long)loader->size, size);
    loader->size = size;
    return true;
}

/// Reads the section at `*offset`, and moves past it.
static bool read_section(const Loader *loader, size_t *offset, Section *section)
{
    const uint8_t *at = loader->bytes + *offset;
    size_t left = loader->size - *offset;
    if (left < PNR_SECTION_HEADER_SIZE)
        return false;
    *section = (Section){at, at + PNR_SECTION_HEADER_SIZE, pnr_get_32(at + 4), pnr_get_32(at + 8), pnr_get_32(at + 12)};
    uint64_t size = (uint64_t)section->record_size * section->count;
    if (size > left - PNR_SECTION_HEADER_SIZE)
        return false;
    section->size = (size_t)size;
    *offset += PNR_SECTION_HEADER_SIZE + section->size;
    return true;
}

/// Where the loader keeps a section of that tag; NULL if it does not read such sections.
static Section *known_section(Loader *loader, const uint8_t *tag)
{
    for (int table = 0; table < PNR_TABLE_COUNT; table++)
        if (memcmp(tag, pnr_layouts[table].tag, 4) == 0)
            return &loader->tables[table];
    return memcmp(tag, PNR_TEXT_TAG, 4) == 0 ? &loader->text : NULL;
}

static bool find_sections(Loader *loader)
{
    for (size_t offset = PNR_FILE_HEADER_SIZE; offset < loader->size;) {
        unsigned long start = (unsigned long)offset;
        Section section;
        if (!read_section(loader, &offset, &section))
            return pnr_fail(loader->error, PANTIN_ERROR_CORRUPT, "the section at byte %lu goes past the end", start);
        Section *known = known_section(loader, section.tag);
        if (known && known->tag)
            return pnr_fail(loader->error, PANTIN_ERROR_CORRUPT, "there are two %.4s sections", section.tag);
        if (known) {
            *known = section;
        } else if (section.flags & PNR_SECTION_REQUIRED) {
            return pnr_fail(loader->error, PANTIN_ERROR_VERSION, "the section at byte %lu needs a later libpantin",
                            start);
        } else {
            loader->other_count++;
            loader->other_size += pnr_aligned(section.size);
        }
    }
    return true;
}

static bool check_sizes(const Loader *loader)
{
    for (int table = 0; table < PNR_TABLE_COUNT; table++) {
        const Section *section = &loader->tables[table];
        if (section->count > 0 && section->record_size < pnr_record_size(&pnr_layouts[table]))
            return pnr_fail(loader->error, PANTIN_ERROR_CORRUPT, "%s: the records are too short",
                            pnr_layouts[table].tag);
    }
    uint32_t facings = loader->tables[PNR_FACINGS].count, actions = loader->tables[PNR_ACTIONS].count,
             frames = loader->tables[PNR_FRAMES].count;
    if (loader->tables[PNR_HEAD].count != 1)
        return pnr_fail(loader->error, PANTIN_ERROR_CORRUPT, "HEAD: there must be one record");
    if (facings < 1 || facings > PNR_MAX_FACINGS)
        return pnr_fail(loader->error, PANTIN_ERROR_CORRUPT, "FACE: there must be 1 to %d facings", PNR_MAX_FACINGS);
    if (actions < 1 || actions > frames)
        return pnr_fail(loader->error, PANTIN_ERROR_CORRUPT, "ACTN: there must be an action, and a frame for each");
    if (loader->tables[PNR_POSES].count != (uint64_t)frames * facings)
        return pnr_fail(loader->error, PANTIN_ERROR_CORRUPT, "POSE: there must be one for each frame and facing");
    return true;
}

static bool is_continuation(uint8_t byte)
{
    return (byte & 0xc0) == 0x80;
}

/// Whether the bytes are NUL-ended UTF-8.
static bool is_text(const uint8_t *bytes, size_t size)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    if (size == 0 || bytes[size - 1] != 0)
        return false;
    for (const uint8_t *at = bytes; at < bytes + size;) {
        uint32_t code = *at++;
        if (code < 0x80)
            continue;
        int more = (code >= 0xc0) + (code >= 0xe0) + (code >= 0xf0);
        if (more == 0 || code > 0xf4)
            return false;
        code &= 0x3fu >> more;
        for (int i = 0; i < more; i++) {
            if (!is_continuation(*at))
                return false;
            code = code << 6 | (*at++ & 0x3fu);
        }
        if (code < least[more] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
            return false;
    }
    return true;
}

static bool read_text(const Loader *loader, const PnrField *field, uint32_t offset, const char **text)
{
    if (offset >= loader->text.size)
        return offset == PNR_NO_TEXT && field->type == PNR_OPTIONAL_TEXT;
    *text = loader->texts + offset;
    return !is_continuation((uint8_t) * *text);
}

static inline bool read_field(const Loader *loader, const PnrField *field, const uint8_t *from, void *to)
{
    int64_t count = loader->tables[field->table].count;
    switch (field->type) {
    case PNR_BYTE:
        return pnr_within(*(uint8_t *)to = *from, field->least, field->most);
    case PNR_SHORT:
        return pnr_within(*(uint16_t *)to = pnr_get_16(from), field->least, field->most);
    case PNR_INTEGER:
        return pnr_within(*(int32_t *)to = (int32_t)pnr_get_32(from), field->least, field->most);
    case PNR_FLOAT:
        return pnr_within(*(float *)to = pnr_get_float(from), field->least, field->most);
    case PNR_DOUBLE:
        return pnr_within(*(double *)to = pnr_get_double(from), field->least, field->most);
    case PNR_TEXT:
    case PNR_OPTIONAL_TEXT:
        return read_text(loader, field, pnr_get_32(from), to);
    case PNR_INDEX:
    case PNR_OPTIONAL_INDEX: {
        int32_t index = *(int32_t *)to = (int32_t)pnr_get_32(from);
        return index >= (field->type == PNR_INDEX ? 0 : PANTIN_NONE) && index < count;
    }
    case PNR_SPAN: {
        PantinSpan span = *(PantinSpan *)to = (PantinSpan){(int32_t)pnr_get_32(from), (int32_t)pnr_get_32(from + 4)};
        return span.first >= 0 && span.count >= 0 && (int64_t)span.first + span.count <= count;
    }
    }
    return false;
}

static bool takes_any_bits(const PnrField *field)
{
    return field->least == 0 && ((field->type == PNR_BYTE && field->most == UINT8_MAX) ||
                                 (field->type == PNR_SHORT && field->most == UINT16_MAX));
}

/// Goes field by field, which keeps the inner loop to one type.
static bool read_records(const Loader *loader, PnrTable table, uint8_t *records, size_t first, size_t end)
{
    const PnrLayout *layout = &pnr_layouts[table];
    const Section section = loader->tables[table];
    bool copied = section.record_size == layout->size && pnr_is_verbatim(layout);
    if (copied)
        memcpy(records + first * layout->size, section.bytes + first * layout->size, (end - first) * layout->size);
    size_t offset = 0;
    for (size_t i = 0; i < layout->field_count; i++) {
        const PnrField field = layout->fields[i];
        for (size_t record = copied && takes_any_bits(&field) ? end : first; record < end; record++) {
            if (!read_field(loader, &field, section.bytes + record * section.record_size + offset,
                            records + record * layout->size + field.offset)) {
                const char *dot = strchr(field.name, '.');
                return pnr_fail(loader->error, PANTIN_ERROR_CORRUPT, "%s[%lu].%s is out of range", layout->tag,
                                (unsigned long)record, dot ? dot + 1 : field.name);
            }
        }
        offset += pnr_field_size(field.type);
    }
    return true;
}

static bool read_table(const Loader *loader, PnrTable table, uint8_t *records)
{
    enum { BATCH = 256 }; // few enough to stay in the cache from one field to the next
    size_t count = loader->tables[table].count;
    for (size_t first = 0; first < count; first += BATCH)
        if (!read_records(loader, table, records, first, count - first < BATCH ? count : first + BATCH))
            return false;
    return true;
}

/// A piece that starts a cache line.
static void *take_lined_up(PnrBlock *block, uint64_t size)
{
    uint8_t *piece = pnr_take(block, 1, size + PNR_CACHE_LINE);
    return piece ? piece + (PNR_CACHE_LINE - (uintptr_t)piece % PNR_CACHE_LINE) : NULL;
}

typedef struct {
    PantinCharacter *character;
    void *tables[PNR_TABLE_COUNT];
    double *drawn_speeds;
    PnrBaked baked;
    char *texts;
    PnrSection *sections;
    uint8_t *section_bytes;
} Pieces;

static PnrBaked take_baked(const Loader *loader, PnrBlock *block)
{
    uint64_t poses = loader->tables[PNR_POSES].count, layers = loader->tables[PNR_LAYERS].count;
    uint32_t outfits = loader->tables[PNR_OUTFITS].count;
    int32_t count = layers == 0 || layers > PNR_MAX_LAYERS ? 0 : (int32_t)pnr_clamp(outfits, 1, PNR_MAX_BAKED_OUTFITS);
    while (count * poses * layers * sizeof(PantinQuad) > PNR_MAX_BAKED_BYTES)
        count--;
    PnrBaked baked = {.outfit_count = count};
    baked.quads = take_lined_up(block, count * poses * layers * sizeof(PantinQuad));
    baked.counts = pnr_take(block, count * poses, sizeof *baked.counts);
    return baked;
}

static Pieces divide(const Loader *loader, PnrBlock *block)
{
    Pieces pieces = {.character = pnr_take(block, 1, sizeof(PantinCharacter))};
    for (int table = 0; table < PNR_TABLE_COUNT; table++) {
        if (table == PNR_CELS)
            pnr_take(block, 1, sizeof(PantinQuad));
        pieces.tables[table] = pnr_take(block, loader->tables[table].count, pnr_layouts[table].size);
    }
    pieces.drawn_speeds = pnr_take(
        block, (uint64_t)loader->tables[PNR_ACTIONS].count * loader->tables[PNR_FACINGS].count, sizeof(double));
    pieces.baked = take_baked(loader, block);
    pieces.texts = pnr_take(block, 1, loader->text.size);
    pieces.sections = pnr_take(block, loader->other_count, sizeof(PnrSection));
    pieces.section_bytes = pnr_take(block, 1, loader->other_size);
    return pieces;
}

static void keep_other_sections(Loader *loader, PnrSection *kept, uint8_t *bytes)
{
    Section section;
    for (size_t offset = PNR_FILE_HEADER_SIZE; read_section(loader, &offset, &section);) {
        if (known_section(loader, section.tag))
            continue;
        *kept = (PnrSection){.bytes = memcpy(bytes, section.bytes, section.size), .size = section.size};
        memcpy(kept++->tag, section.tag, 4);
        bytes += pnr_aligned(section.size);
    }
}

static void attach_keys(PantinCharacter *character, const PantinKey *keys, const PnrKeyOwner *owners)
{
    for (const PnrKeyOwner *owner = owners; owner < owners + character->counts[PNR_KEY_OWNERS]; owner++) {
        PantinKeys own = {keys + owner->keys.first, owner->keys.count};
        if (owner->event != PANTIN_NONE)
            character->events[owner->event].keys = own;
        if (owner->box != PANTIN_NONE)
            character->boxes[owner->box].keys = own;
    }
}

static bool fill(Loader *loader, const Pieces *pieces)
{
    void *const *tables = pieces->tables;
    loader->texts = memcpy(pieces->texts, loader->text.bytes, loader->text.size);
    for (int table = 0; table < PNR_TABLE_COUNT; table++)
        if (!read_table(loader, table, tables[table]))
            return false;
    keep_other_sections(loader, pieces->sections, pieces->section_bytes);
    *pieces->character = (PantinCharacter){
        .head = *(PnrHead *)tables[PNR_HEAD],
        .facings = tables[PNR_FACINGS],
        .actions = tables[PNR_ACTIONS],
        .frames = tables[PNR_FRAMES],
        .poses = tables[PNR_POSES],
        .events = tables[PNR_EVENTS],
        .branches = tables[PNR_BRANCHES],
        .reactions = tables[PNR_REACTIONS],
        .words = tables[PNR_WORDS],
        .inputs = tables[PNR_INPUTS],
        .activities = tables[PNR_ACTIVITIES],
        .steps = tables[PNR_STEPS],
        .pages = tables[PNR_PAGES],
        .layers = tables[PNR_LAYERS],
        .parts = tables[PNR_PARTS],
        .outfits = tables[PNR_OUTFITS],
        .choices = tables[PNR_CHOICES],
        .anchors = tables[PNR_ANCHORS],
        .boxes = tables[PNR_BOXES],
        .orders = tables[PNR_ORDERS],
        .slots = tables[PNR_SLOTS],
        .cels = tables[PNR_CELS],
        .body = tables[PNR_BODY],
        .action_rules = tables[PNR_ACTION_RULES],
        .frame_rules = tables[PNR_FRAME_RULES],
        .branch_rules = tables[PNR_BRANCH_RULES],
        .box_rules = tables[PNR_BOX_RULES],
        .variables = tables[PNR_VARIABLES],
        .changes = tables[PNR_CHANGES],
        .conditions = tables[PNR_CONDITIONS],
        .sequences = tables[PNR_SEQUENCES],
        .sequence_steps = tables[PNR_SEQUENCE_STEPS],
        .drawn_speeds = pieces->drawn_speeds,
        .baked = pieces->baked,
        .sections = pieces->sections,
        .section_count = loader->other_count,
    };
    for (int table = 0; table < PNR_TABLE_COUNT; table++)
        pieces->character->counts[table] = (int32_t)loader->tables[table].count;
    attach_keys(pieces->character, tables[PNR_KEYS], tables[PNR_KEY_OWNERS]);
    pieces->character->first_frame_id =
        1 + (uint32_t)(pnr_checksum(loader->bytes, loader->size) % (UINT32_MAX - loader->tables[PNR_FRAMES].count));
    return pnr_verify(pieces->character, loader->error) &&
           pnr_verify_details(pieces->character, tables, loader->error) &&
           pnr_verify_rules(pieces->character, loader->error);
}

static bool check_file(Loader *loader, const PantinAllocator *allocator)
{
    if (!pnr_is_allocator(allocator))
        return pnr_fail(loader->error, PANTIN_ERROR_ARGUMENT, "an allocator needs both its functions");
    if (!loader->bytes && loader->size > 0)
        return pnr_fail(loader->error, PANTIN_ERROR_ARGUMENT, "there are no bytes to load");
    return read_header(loader) && find_sections(loader) && check_sizes(loader) &&
           (is_text(loader->text.bytes, loader->text.size) ||
            pnr_fail(loader->error, PANTIN_ERROR_CORRUPT, "TEXT: this is not UTF-8 that ends in a NUL"));
}

PantinCharacter *pantin_character_load_with(const void *bytes, size_t size, const PantinAllocator *given,
                                            PantinError *error)
{
    PantinAllocator allocator = given ? *given : (PantinAllocator){0};
    Loader loader = {.bytes = bytes, .size = size, .error = error};
    if (error)
        *error = (PantinError){PANTIN_OK, ""};
    if (!check_file(&loader, &allocator))
        return NULL;
    PnrBlock block = {NULL, 0};
    divide(&loader, &block);
    if (!pnr_allocate_block(&block, &allocator)) {
        pnr_error(error, PANTIN_ERROR_MEMORY, "there is not enough memory for the character");
        return NULL;
    }
    Pieces pieces = divide(&loader, &block);
    if (!fill(&loader, &pieces)) {
        pnr_release(&allocator, block.memory);
        return NULL;
    }
    pieces.character->allocator = allocator;
    pnr_bake(pieces.character);
    return pieces.character;
}

PantinCharacter *pantin_character_load(const void *bytes, size_t size, PantinError *error)
{
    return pantin_character_load_with(bytes, size, NULL, error);
}

void pantin_character_free(PantinCharacter *character)
{
    if (character)
        pnr_release(&character->allocator, character);
}
