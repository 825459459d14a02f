// Where projects and their art are: relinking, copies of borrowed art, recent files and file names.
#include <glib/gstdio.h>

#include "core/workspace/files/project.h"
#include "tests/support/support.h"

static const char *place(const char *name)
{
    g_autofree char *path = support_temp_path(name);
    return pn_name(path);
}

static const char *make(const char *name, const char *text)
{
    g_free(support_temp_file(name, text, -1));
    return place(name);
}

static void add_source(PnDocument *document, const char *name, const char *path)
{
    PnSource *source = pn_list_add(&document->sources.any, &pn_source_schema);
    source->name = pn_name(name);
    source->path = path;
}

static void assert_holds(const char *path, const char *expected)
{
    g_autofree char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    g_assert_cmpstr(text, ==, expected);
}

static void relinking_one_file_finds_those_that_moved_with_it(void)
{
    g_autoptr(PnDocument) document = pn_document_new("hero");
    add_source(document, "body", place("old/body/walk.png"));
    add_source(document, "hair", place("old/hair/walk.png"));
    add_source(document, "legs", place("old/legs/walk.png"));
    add_source(document, "hat", place("downloads/hat.png"));
    add_source(document, "cape", make("old/cape.png", "stayed"));
    make("new/hair/walk.png", "hair");
    make("new/body/hat.png", "hat");
    make("new/cape.png", "another cape");

    g_assert_cmpuint(pn_relink(document, "body", make("new/body/walk.png", "body")), ==, 3);
    assert_holds(pn_document_source(document, "body")->path, "body");
    assert_holds(pn_document_source(document, "hair")->path, "hair");
    assert_holds(pn_document_source(document, "hat")->path, "hat");
    assert_holds(pn_document_source(document, "cape")->path, "stayed");
    // The legs must not be given the body's sheet just because it has the same name.
    g_autoptr(GPtrArray) missing = pn_missing_sources(document);
    g_assert_cmpuint(missing->len, ==, 1);
    g_assert_cmpstr(((const PnSource *)missing->pdata[0])->name, ==, "legs");
}

static void borrowed_art_and_sounds_are_copied_beside_the_project(void)
{
    g_autoptr(PnDocument) document = pn_document_new("hero");
    add_source(document, "body", make("samples/fox/body.png", "body"));
    add_source(document, "hat", make("samples/fox/hat.png", "hat"));
    add_source(document, "own", make("samples of mine/own.png", "own"));
    add_source(document, "other", make("samples/bear/body.png", "bear"));
    PnFrame *frame = pn_action_add_frame(pn_document_add_action(document, "walk"), 100);
    ((PnEvent *)pn_list_add(&frame->events.any, &pn_event_schema))->sound = make("samples/fox/step.wav", "step");
    make("game/hero-art/fox/hat.png", "repainted");

    g_assert_cmpint(pn_copy_sample_art(document, place("samples"), place("samples/fox/fox.pantin"), NULL), ==, 0);
    g_assert_cmpint(pn_copy_sample_art(document, place("samples"), place("game/hero.pantin"), NULL), ==, 4);
    g_assert_cmpstr(document->sources.at[0]->path, ==, place("game/hero-art/fox/body.png"));
    assert_holds(document->sources.at[0]->path, "body");
    assert_holds(document->sources.at[1]->path, "repainted");
    g_assert_cmpstr(document->sources.at[2]->path, ==, place("samples of mine/own.png"));
    assert_holds(document->sources.at[3]->path, "bear");
    g_assert_cmpstr(document->actions.at[0]->frames.at[0]->events.at[0]->sound, ==,
                    place("game/hero-art/fox/step.wav"));
}

static void recent_projects_come_latest_first_and_once(void)
{
    const char *first = make("one #1.pantin", ""), *second = make("deux\né.pantin", ""),
               *gone = make("gone.pantin", "");
    const char *opened[] = {first, second, gone, first};
    for (guint i = 0; i < G_N_ELEMENTS(opened); i++)
        pn_recent_add(opened[i]);
    g_remove(gone);
    g_auto(GStrv) listed = pn_recent_list();
    g_assert_cmpstrv(listed, ((const char *[]){first, second, NULL}));
}

static void a_name_never_leads_out_of_the_folder(void)
{
    const char *cases[][2] = {{"../up/x", "-up-x.pantin"}, {"...", "untitled.pantin"}, {"Zoë", "Zoë.pantin"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PnDocument) document = pn_document_new(cases[i][0]);
        g_autofree char *name = pn_safe_file_name(document->name, PN_PROJECT_SUFFIX);
        g_assert_cmpstr(name, ==, cases[i][1]);
    }
    g_assert_cmpint(pn_file_kind("HERO.PANTIN"), ==, PN_FILE_PROJECT);
    g_assert_cmpint(pn_file_kind("town.pantin-scene"), ==, PN_FILE_SCENE);
    g_assert_cmpint(pn_file_kind("hero.pantin.png"), ==, PN_FILE_ART);
}

#define ADD(name) g_test_add_func("/project-places/" #name, name)

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    ADD(relinking_one_file_finds_those_that_moved_with_it);
    ADD(borrowed_art_and_sounds_are_copied_beside_the_project);
    ADD(recent_projects_come_latest_first_and_once);
    ADD(a_name_never_leads_out_of_the_folder);
    return g_test_run();
}
