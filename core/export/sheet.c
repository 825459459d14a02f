// The `sheet` format: a regular grid with a row for each action and facing, and JSON that describes it.
#include "core/export/strips.h"

typedef struct {
    const PnStrips *strips;
    guint columns, rows_a_page;
} Grid;

static bool plan_grid(const PnExportJob *job, const PnStrips *strips, Grid *grid, GError **error)
{
    *grid = (Grid){strips, 1};
    for (guint i = 0; i < strips->count; i++)
        grid->columns = MAX(grid->columns, strips->at[i].count);
    gint64 width = (gint64)grid->columns * strips->canvas.width;
    if (!pn_image_size_allowed(width, strips->canvas.height, error))
        return false;
    grid->rows_a_page = MIN(PN_MAX_IMAGE_SIDE, PN_MAX_IMAGE_PIXELS / width) / strips->canvas.height;
    return pn_export_count(job, PN_COUNT_KEPT, width * strips->canvas.height * strips->count - strips->kept_pixels,
                           error);
}

static PnImage *draw_page(const Grid *grid, guint page, GError **error)
{
    PnRect cell = grid->strips->canvas;
    guint first = page * grid->rows_a_page;
    int rows = (int)MIN(grid->rows_a_page, grid->strips->count - first);
    PnImage *image = pn_image_try_new((PnRect){0, 0, (int)grid->columns * cell.width, rows * cell.height}, error);
    for (int row = 0; image && row < rows; row++) {
        const PnStrip *strip = &grid->strips->at[first + row];
        for (int column = 0; column < (int)strip->count; column++)
            pn_image_copy(image, strip->frames[column].image, column * cell.width - cell.x, row * cell.height - cell.y);
    }
    return image;
}

static void write_row(PnJsonWriter *writer, const Grid *grid, guint index)
{
    const PnStrip *strip = &grid->strips->at[index];
    guint page = index / grid->rows_a_page;
    pn_json_open(writer, '{', false);
    pn_put_text(writer, "name", strip->name);
    pn_put_number(writer, "page", page);
    pn_put_number(writer, "row", index % grid->rows_a_page);
    pn_put_boolean(writer, "loop", strip->info->loop);
    pn_strip_write_members(writer, grid->strips, strip);
    pn_put_open(writer, "frames", '[', false);
    for (guint frame = 0; frame < strip->count; frame++) {
        pn_json_open(writer, '{', true);
        pn_put_number(writer, "duration", (double)strip->frames[frame].ticks / PANTIN_TICKS_PER_MS);
        pn_strip_write_frame_members(writer, grid->strips, strip, frame);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
    pn_json_close(writer, '}');
}

bool pn_export_sheet(const PnExportJob *job, GError **error)
{
    g_autoptr(PnStrips) strips = pn_strips_new(job, error);
    Grid grid;
    if (!strips || !plan_grid(job, strips, &grid, error))
        return false;

    g_autoptr(GString) text = g_string_new(NULL);
    PnJsonWriter writer = {.text = text};
    pn_json_open(&writer, '{', false);
    pn_put_text(&writer, "format", "pantin-sheet");
    pn_put_number(&writer, "version", 1);
    pn_put_open(&writer, "pages", '[', true);
    for (guint page = 0; page * grid.rows_a_page < strips->count; page++) {
        if (!pn_export_step(job, 0.5 + 0.5 * page * grid.rows_a_page / strips->count, error))
            return false;
        g_autoptr(PnImage) image = draw_page(&grid, page, error);
        g_autofree char *name = pn_export_page_name(job, page);
        if (!image || !pn_output_add_picture(job->output, name, image, error))
            return false;
        pn_json_text(&writer, name);
    }
    pn_json_close(&writer, ']');
    pn_put_numbers(&writer, "cell", (const double[]){strips->canvas.width, strips->canvas.height}, 2);
    pn_put_numbers(&writer, "origin", (const double[]){-strips->canvas.x, -strips->canvas.y}, 2);
    pn_put_number(&writer, "columns", grid.columns);
    pn_put_open(&writer, "rows", '[', false);
    for (guint i = 0; i < strips->count; i++)
        write_row(&writer, &grid, i);
    pn_json_close(&writer, ']');
    pn_json_close(&writer, '}');
    pn_export_add_text(job, job->stem, ".sheet.json", g_steal_pointer(&text));
    return true;
}
