#include "core/merge/align.h"

/// The longest common subsequence of the old frames and the hashes from `first` on.
static void match_in_order(PnOldFrame *old, guint old_count, const guint32 *hashes, guint count, guint first)
{
    gsize width = count + 1;
    g_autofree guint16 *longest = g_new0(guint16, (old_count + 1) * width);
    for (guint i = old_count; i-- > first;)
        for (guint j = count; j-- > first;)
            longest[i * width + j] = old[i].hash == hashes[j]
                                         ? longest[(i + 1) * width + j + 1] + 1
                                         : MAX(longest[(i + 1) * width + j], longest[i * width + j + 1]);
    for (guint i = first, j = first; i < old_count && j < count;) {
        if (old[i].hash == hashes[j])
            old[i++].now = (int)j++;
        else if (longest[(i + 1) * width + j] >= longest[i * width + j + 1])
            i++;
        else
            j++;
    }
}

/// Whether the clip kept its length and most of its frames, and the others are not copies of their old neighbours that
/// slid along. Held frames look alike, so a search would take one that was repainted for one that moved.
static bool stayed_in_place(const PnOldFrame *old, guint old_count, const guint32 *hashes, guint count)
{
    if (old_count != count)
        return false;
    for (guint i = 0; i < count; i++) {
        for (guint j = 0; old[i].hash != hashes[i] && j < count; j++)
            if (old[i].only_exact || old[j].hash == hashes[i])
                return false;
    }
    return true;
}

void pn_align_frames(PnOldFrame *old, guint old_count, const guint32 *hashes, guint count)
{
    bool in_place = stayed_in_place(old, old_count, hashes, count);
    for (guint i = 0; i < old_count; i++)
        old[i].now = in_place ? (int)i : -1;
    if (in_place)
        return;
    guint first = 0;
    for (; first < MIN(old_count, count) && old[first].hash == hashes[first]; first++)
        old[first].now = (int)first;
    match_in_order(old, old_count, hashes, count, first);

    enum { FREE, IN_ORDER, TAKEN };
    g_autofree guint8 *state = g_new0(guint8, count + 1);
    for (guint i = 0; i < old_count; i++)
        if (old[i].now >= 0)
            state[old[i].now] = IN_ORDER;
    for (guint i = first; i < old_count; i++) {
        for (guint j = first; j < count && old[i].now < 0; j++) {
            if (state[j] == FREE && old[i].hash == hashes[j]) {
                old[i].now = (int)j;
                state[j] = TAKEN;
            }
        }
    }
    for (guint i = 0, next = 0; i < old_count; i++) {
        if (old[i].now >= 0 && state[old[i].now] == IN_ORDER)
            next = old[i].now + 1;
        while (state[next] == TAKEN)
            next++;
        if (old[i].now < 0 && !old[i].only_exact && next < count && state[next] == FREE) {
            old[i].now = (int)next;
            state[next] = TAKEN;
        }
    }
}
