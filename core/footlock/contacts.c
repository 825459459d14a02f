#include "core/footlock/contacts.h"

#include <math.h>

enum { MOST_CONTACTS = 16 };

typedef struct {
    double middles[MOST_CONTACTS];
    guint count;
} Contacts;

static int falling(const void *a, const void *b)
{
    return *(const int *)b - *(const int *)a;
}

/// A toe may dip below the ground in a picture or two, and a run leaves it in half of them.
static int find_ground(const PnImage *const *pictures, guint count)
{
    g_autofree int *bottoms = g_new(int, count);
    for (guint i = 0; i < count; i++) {
        PnRect bounds = pn_image_solid_bounds(pictures[i]);
        bottoms[i] = bounds.height ? bounds.y + bounds.height - 1 : G_MININT / 4;
    }
    qsort(bottoms, count, sizeof(int), falling);
    return bottoms[count / 4];
}

static Contacts find_contacts(const PnImage *picture, int top)
{
    Contacts found = {0};
    PnRect area = picture->area;
    for (int x = area.x, length = 0; x <= area.x + area.width && found.count < MOST_CONTACTS; x++) {
        bool touches = false;
        for (int y = MAX(top, area.y); y < area.y + area.height && !touches; y++)
            touches = pn_image_is_solid(picture, x, y);
        if (!touches && length > 0)
            found.middles[found.count++] = x - length / 2.0;
        length = touches ? length + 1 : 0;
    }
    return found;
}

void pn_follow_contacts(const PnImage *const *pictures, guint picture_count, int height, int way,
                        const PnTrackedStep *steps, guint step_count, double *travels)
{
    int top = find_ground(pictures, picture_count) - MAX(height / 24, 1);
    for (guint i = 0; i < step_count; i++) {
        Contacts from = find_contacts(pictures[steps[i].from], top), to = find_contacts(pictures[steps[i].to], top);
        travels[i] = NAN;
        for (guint a = 0; a < from.count; a++)
            for (guint b = 0; b < to.count; b++)
                if ((from.middles[a] - to.middles[b]) * way > 0)
                    travels[i] = fmin(travels[i], (from.middles[a] - to.middles[b]) * way);
    }
}
