// The runtime's records while they are being compiled, and the parts of the compiler that fill them in.
#pragma once

#include "core/compile/compile.h"
#include "core/runtime/maths.h"
#include "core/runtime/records.h"

/// What one slot of a row shows: a part, or one of its baked palettes.
typedef struct {
    int layer, part;
    bool shown;
    const PnPalette *palette; ///< in an export, the one that it shows; or NULL
    int variant;              ///< for its cutouts
    PantinSpan palettes;      ///< the part's, among PNR_PALETTES
} PnSlot;

typedef struct {
    const PnDocument *document;
    const PnContents *contents; ///< NULL for every part, with palettes as further pages
    GArray *slots;              ///< of PnSlot, one for each record of PNR_PARTS
    GPtrArray *palettes;        ///< the PnPalette of each record of PNR_PALETTES
    bool picks_palettes;
    GArray *tables[PNR_TABLE_COUNT]; ///< their texts are borrowed
    GHashTable *keys;                ///< from a node's `unknown` to the PantinSpan of its keys
    PnrHead head;
    PnCompiled *compiled;
} PnTables;

void pn_tables_init(PnTables *self, const PnDocument *document, PnCompiled *compiled);
void pn_tables_clear(PnTables *self);

/// Makes room in an empty table, to save regrowing it.
void pn_tables_reserve(PnTables *self, PnrTable table, guint count);
/// @return the record's index
int pn_tables_add(PnTables *self, PnrTable table, const void *record);
/// The index that the next record will have.
int pn_tables_count(const PnTables *self, PnrTable table);
/// The records added since the count was `first`.
PantinSpan pn_tables_since(const PnTables *self, PnrTable table, int first);
/// Adds a record to PNR_EVENTS or PNR_BOXES, with the user's own keys on its node.
int pn_tables_add_keyed(PnTables *self, PnrTable table, const void *record, const PnNode *node);
/// Lets pn_compiled_index find a node.
void pn_tables_note(PnTables *self, const PnNode *node, guint index);

/// The bytes of a .pchar. `brain` may be NULL.
GBytes *pn_tables_write(const PnTables *self, GBytes *brain);

/// The head, facings, actions, frames and activities. There is always an action, and each has a frame.
void pn_compile_behaviour(PnTables *self);
/// The layers, parts, palettes and outfits.
void pn_compile_wardrobe(PnTables *self);
/// What parts hide and need, and where they are drawn.
void pn_compile_rules(PnTables *self);
/// Adds a page for each page that a palette's table recolours.
void pn_compile_colour_tables(PnTables *self);
/// The poses, with their offsets, cels and pages. The two above come first.
void pn_compile_poses(PnTables *self, const PnLayout *layout);

/// The body, variables and commands.
void pn_compile_body(PnTables *self);
/// Each of these follows the adding of its owner's record.
void pn_compile_action_rules(PnTables *self, const PnAction *action);
void pn_compile_frame_rules(PnTables *self, const PnFrame *frame);
void pn_compile_branch_rules(PnTables *self, const PnBranch *branch);
void pn_compile_box_rules(PnTables *self, const PnBox *box);

static inline int pn_runtime_ticks(double ms, double least_ms)
{
    return (int)pnr_round_ticks(pnr_clamp(ms, least_ms, PN_MAX_DURATION_MS) * PANTIN_TICKS_PER_MS);
}

/// A distance or an angle, held within what the runtime loads.
static inline double pn_runtime_value(double value)
{
    if (G_LIKELY(fabs(value) <= PNR_MAX_VALUE))
        return value;
    return isnan(value) ? 0 : pnr_clamp(value, -PNR_MAX_VALUE, PNR_MAX_VALUE);
}

static inline const char *pn_runtime_name(const char *name)
{
    return name ? name : "";
}

// Keeps each distinct group of records once, in an array. A GHashTable would allocate for every key, which costs more
// than all the rest of compiling.
typedef struct {
    GArray *records;
    guint group_length;
    gsize group_size;
    /// 0 where free. The bits below `capacity` hold a group's number plus one, and those above are from its hash.
    guint32 *entries;
    guint capacity, count;
} PnPool;

/// @param records borrowed and empty, for the pool alone to add to; a record has no padding, and its size is a multiple
/// of 4
/// @param expected how many groups to make room for at once; more may be added
PnPool pn_pool(GArray *records, guint group_length, guint expected);
void pn_pool_clear(PnPool *pool);
/// The index of the group's first record, which is appended if it is new.
int pn_pool_add(PnPool *pool, const void *group);

/// pn_pool_add in two halves. A large pool is searched far outside the cache, and the searches of several groups
/// overlap if all are announced first.
/// @return the group's hash
guint32 pn_pool_announce(const PnPool *pool, const void *group);
int pn_pool_add_announced(PnPool *pool, const void *group, guint32 hash);
