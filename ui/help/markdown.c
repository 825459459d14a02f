#include "ui/help/help.h"

#include "ui/common/widgets.h"
#include <md4c.h>
#include <stdbool.h>

enum { INDENT = 18, MAX_LIST_DEPTH = 8 };

typedef struct {
    const char *folder;
    PnLinkFunc follow;
    void *data;
    GtkBox *column;
    GString *markup; ///< of the block being read
    char *bullet;    ///< waiting for the first block of its item
    int depth;
    guint numbers[MAX_LIST_DEPTH]; ///< of each open list's next item; 0 in one with bullets
    GtkGrid *table;
    int row, cell;
    bool in_picture;
} Page;

static char *attribute_text(MD_ATTRIBUTE attribute)
{
    return g_strndup(attribute.text, attribute.size);
}

static GtkWidget *take_label(Page *page, const char *style)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "attributes", pn_no_hyphens(), "selectable", TRUE, "hexpand", TRUE, NULL);
    gtk_label_set_markup(GTK_LABEL(label), g_strchomp(page->markup->str));
    g_string_truncate(page->markup, 0);
    if (style)
        gtk_widget_add_css_class(label, style);
    g_signal_connect_swapped(label, "activate-link", G_CALLBACK(page->follow), page->data);
    return label;
}

static void add_block(Page *page, GtkWidget *block)
{
    g_autofree char *bullet = g_steal_pointer(&page->bullet);
    if (bullet) {
        // Not a box, which would wrap the text a dozen times over to find its narrowest width.
        GtkGrid *item = GTK_GRID(gtk_grid_new());
        gtk_grid_attach(
            item,
            g_object_new(GTK_TYPE_LABEL, "label", bullet, "xalign", 0.0, "yalign", 0.0, "width-request", INDENT, NULL),
            0, 0, 1, 1);
        gtk_grid_attach(item, block, 1, 0, 1, 1);
        block = GTK_WIDGET(item);
    }
    gtk_widget_set_margin_start(block, INDENT * (page->depth - (bullet ? 1 : 0)));
    gtk_box_append(page->column, block);
}

static void end_paragraph(Page *page, const char *style)
{
    if (page->markup->len > 0)
        add_block(page, take_label(page, style));
}

static void add_heading(Page *page, guint level)
{
    GtkWidget *heading = take_label(page, level == 1 ? "title-1" : level == 2 ? "title-3" : "heading");
    gtk_widget_set_margin_top(heading, level == 1 ? 0 : 12);
    g_autofree char *lower = g_utf8_strdown(gtk_label_get_text(GTK_LABEL(heading)), -1);
    g_autoptr(GString) anchor = g_string_new(NULL);
    for (const char *c = lower; *c; c++) {
        if (!g_ascii_ispunct(*c) || strchr("-_", *c))
            g_string_append_c(anchor, *c == ' ' ? '-' : *c);
    }
    gtk_widget_set_name(heading, anchor->str);
    add_block(page, heading);
}

static guint *list_number(Page *page)
{
    return &page->numbers[MIN(page->depth, MAX_LIST_DEPTH) - 1];
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Page *page = data;
    // The text of a tight list's item is in no paragraph of its own.
    end_paragraph(page, NULL);
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
        page->depth++;
        *list_number(page) = type == MD_BLOCK_OL ? ((MD_BLOCK_OL_DETAIL *)detail)->start : 0;
    } else if (type == MD_BLOCK_LI) {
        g_free(page->bullet);
        page->bullet = *list_number(page) ? g_strdup_printf("%u. ", (*list_number(page))++) : g_strdup("•");
    } else if (type == MD_BLOCK_TABLE) {
        page->table = GTK_GRID(gtk_grid_new());
        page->row = page->cell = 0;
        add_block(page, GTK_WIDGET(page->table));
    }
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *data)
{
    Page *page = data;
    if (type == MD_BLOCK_H) {
        add_heading(page, ((MD_BLOCK_H_DETAIL *)detail)->level);
    } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        GtkWidget *label = take_label(page, type == MD_BLOCK_TH ? "heading" : NULL);
        // Left to itself, a grid squeezes every column down to single letters before it wraps the longest.
        int length = (int)g_utf8_strlen(gtk_label_get_text(GTK_LABEL(label)), -1);
        gtk_label_set_width_chars(GTK_LABEL(label), MIN(length, 12));
        gtk_grid_attach(page->table, label, page->cell++, page->row, 1, 1);
    } else if (type == MD_BLOCK_TR) {
        page->row++;
        page->cell = 0;
    } else {
        end_paragraph(page, type == MD_BLOCK_CODE ? "code-block" : NULL);
    }
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
        page->depth--;
    return 0;
}

static void add_picture(Page *page, const MD_SPAN_IMG_DETAIL *detail)
{
    g_autofree char *name = attribute_text(detail->src);
    g_autofree char *path = g_build_filename(page->folder, name, NULL);
    g_autoptr(GdkTexture) texture = gdk_texture_new_from_filename(path, NULL);
    if (texture)
        add_block(page, g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "content-fit", GTK_CONTENT_FIT_SCALE_DOWN,
                                     NULL));
}

static const char *tag_of(MD_SPANTYPE type)
{
    return type == MD_SPAN_EM ? "i" : type == MD_SPAN_STRONG ? "b" : type == MD_SPAN_CODE ? "tt" : "span";
}

static int enter_span(MD_SPANTYPE type, void *detail, void *data)
{
    Page *page = data;
    if (type == MD_SPAN_IMG) {
        add_picture(page, detail);
        page->in_picture = true;
    } else if (type == MD_SPAN_A) {
        g_autofree char *address = attribute_text(((MD_SPAN_A_DETAIL *)detail)->href);
        g_autofree char *tag = g_markup_printf_escaped("<a href=\"%s\">", address);
        g_string_append(page->markup, tag);
    } else {
        g_string_append_printf(page->markup, "<%s>", tag_of(type));
    }
    return 0;
}

static int leave_span(MD_SPANTYPE type, void *detail G_GNUC_UNUSED, void *data)
{
    Page *page = data;
    if (type == MD_SPAN_IMG)
        page->in_picture = false;
    else
        g_string_append_printf(page->markup, "</%s>", type == MD_SPAN_A ? "a" : tag_of(type));
    return 0;
}

static int add_text(MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *data)
{
    Page *page = data;
    g_autofree char *escaped = g_markup_escape_text(text, size);
    if (!page->in_picture)
        g_string_append(page->markup, type == MD_TEXT_SOFTBR ? " " : escaped);
    return 0;
}

GtkWidget *pn_markdown_new(const char *text, const char *folder, PnLinkFunc follow, void *data)
{
    g_autoptr(GString) markup = g_string_new(NULL);
    Page page = {folder, follow, data, GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10)), markup};
    const MD_PARSER parser = {
        0, MD_FLAG_TABLES | MD_FLAG_NOHTML, enter_block, leave_block, enter_span, leave_span, add_text};
    md_parse(text, strlen(text), &parser, &page);
    g_free(page.bullet);
    gtk_widget_add_css_class(GTK_WIDGET(page.column), "manual-page");
    return GTK_WIDGET(page.column);
}

GtkWidget *pn_markdown_heading(GtkWidget *column, const char *anchor)
{
    GtkWidget *block = gtk_widget_get_first_child(column);
    while (block && !g_str_equal(gtk_widget_get_name(block), anchor))
        block = gtk_widget_get_next_sibling(block);
    return block;
}
