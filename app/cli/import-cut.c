#include "app/cli/import-cut.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/art/doubts.h"
#include "core/art/formats/sheet.h"
#include "core/art/names.h"
#include "core/limits.h"

void pn_cut_arguments_clear(PnCutArguments *typed)
{
    char *texts[] = {typed->cell, typed->margin, typed->spacing, typed->region,
                     typed->key,  typed->rows,   typed->columns};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    g_strfreev(typed->clips);
}

/// Reads exactly `count` numbers of pixels.
static bool read_lengths(const char *text, const char *separators, guint count, double *lengths)
{
    g_auto(GStrv) words = g_strsplit_set(text, separators, -1);
    if (g_strv_length(words) != count)
        return false;
    for (guint i = 0; i < count; i++) {
        guint64 length;
        if (!g_ascii_string_to_unsigned(g_strstrip(words[i]), 10, 0, PN_MAX_IMAGE_SIDE, &length, NULL))
            return false;
        lengths[i] = (double)length;
    }
    return true;
}

static bool read_cell(const char *text, PnCut *cut)
{
    cut->islands = g_ascii_strcasecmp(text, "islands") == 0;
    return cut->islands || (read_lengths(text, "xX", 2, cut->cell) && cut->cell[0] && cut->cell[1]);
}

static bool read_gaps(const PnCutArguments *typed, PnCut *cut)
{
    double margin = cut->margin;
    bool valid = !typed->margin || read_lengths(typed->margin, ",", 1, &margin);
    cut->margin = (int)margin;
    if (typed->spacing && read_lengths(typed->spacing, ",", 1, cut->spacing))
        cut->spacing[1] = cut->spacing[0];
    else if (typed->spacing)
        valid &= read_lengths(typed->spacing, ",", 2, cut->spacing);
    return valid;
}

static bool read_key(const char *text, PnCut *cut)
{
    const char *digits = text + (*text == '#');
    guint64 colour;
    bool is_colour = strlen(digits) == 6 && g_ascii_string_to_unsigned(digits, 16, 0, PN_WHITE, &colour, NULL);
    cut->key = is_colour ? (double)colour : NAN;
    return is_colour || g_ascii_strcasecmp(text, "none") == 0;
}

static bool read_runs(const char *text, PnClipPer per, PnCut *cut)
{
    bool wraps = per == PN_CLIP_PER_ROW && g_ascii_strcasecmp(text, "frames") == 0;
    g_autoptr(GArray) angles = pn_parse_facings(text);
    cut->clip_per = wraps ? PN_CLIP_PER_SHEET : per;
    cut->facings = angles ? pn_clean_name(text, "") : NULL;
    return angles || wraps || g_ascii_strcasecmp(text, "actions") == 0;
}

double pn_read_facing(const char *text)
{
    char *end;
    double degrees = g_ascii_strtod(text, &end);
    return end > text && !*end && degrees >= 0 && degrees < 360 ? degrees : pn_direction_angle(text);
}

static bool read_clip(const char *text, PnCut *cut)
{
    g_autofree char *name = g_strdup(text);
    char *cells = strrchr(name, '=');
    if (!cells)
        return false;
    *cells++ = '\0';
    char *facing = strrchr(name, ':');
    if (facing)
        *facing++ = '\0';
    double angle = facing ? pn_read_facing(facing) : NAN;
    g_autoptr(GArray) numbers = pn_cell_list_parse(cells);
    if (!numbers || !*pn_clean_name(name, "") || (facing && isnan(angle)))
        return false;
    pn_cut_add_clip(cut, pn_clean_name(name, ""), angle, pn_cell_list_format((int *)numbers->data, numbers->len));
    return true;
}

const char *pn_cut_arguments_read(const PnCutArguments *typed, PnCut *cut, guint *given)
{
    bool has_cell = typed->cell && g_ascii_strcasecmp(typed->cell, "auto") != 0;
    if (has_cell && !read_cell(typed->cell, cut))
        return _("--cell takes a size such as 64x64, islands or auto");
    // Laid over a whole cut, a cell's size or "auto" leaves the origin to be guessed again.
    if (typed->cell) {
        cut->origin[0] = cut->origin[1] = NAN;
        *given &= ~PN_SETTING_BIT(PN_SETTING_CELL);
    }
    if (typed->cell && !has_cell)
        cut->islands = false;
    if (!read_gaps(typed, cut))
        return _("--margin takes a number of pixels, and --spacing one or two, such as 1,3");
    if (typed->region && !(read_lengths(typed->region, ",", 4, cut->region) && cut->region[2] && cut->region[3]))
        return _("--region takes a corner and a size, such as 0,128,96,128");
    if (typed->key && !read_key(typed->key, cut))
        return _("--key takes a colour such as '#ff00ff', or none");
    if (!!typed->rows + !!typed->columns + !!typed->clips > 1)
        return _("only one of --rows, --columns and --clip can be given");
    if (typed->rows && !read_runs(typed->rows, PN_CLIP_PER_ROW, cut))
        return _("--rows takes directions such as down,left,right,up or s,sw,w,nw,n,ne,e,se, or actions, or frames");
    if (typed->columns && !read_runs(typed->columns, PN_CLIP_PER_COLUMN, cut))
        return _("--columns takes directions such as down,up,left,right, or actions");
    bool has_runs = typed->rows || typed->columns || typed->clips;
    if (has_runs)
        pn_list_clear(&cut->clips.any);
    for (char **clip = typed->clips; clip && *clip; clip++)
        if (!read_clip(*clip, cut))
            return _("--clip takes a name, perhaps a facing, and cells, such as run=4-9 or nod:left=1,0,1");
    *given |= (has_cell ? PN_SETTING_BIT(PN_SETTING_CELL) : 0) |
              (typed->margin || typed->spacing ? PN_SETTING_BIT(PN_SETTING_SPACING) : 0) |
              (typed->region ? PN_SETTING_BIT(PN_SETTING_REGION) : 0) |
              (typed->key ? PN_SETTING_BIT(PN_SETTING_KEY) : 0) | (has_runs ? PN_SETTING_BIT(PN_SETTING_ROWS) : 0) |
              (typed->clips ? PN_SETTING_BIT(PN_SETTING_CLIPS) : 0);
    return NULL;
}
