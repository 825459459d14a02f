// What happens to a project when its Aseprite file changes.
#include "core/document/document-file.h"
#include "core/document/references.h"
#include "core/import/import.h"
#include "core/merge/merge.h"
#include "tests/merge/sprite-writer.h"
#include "tests/support/support.h"

typedef struct {
    char *paths[3];
    PnDocument *document;
    PnArtStore *art;
    GPtrArray *notes;
} Project;

static void clear_project(Project *project)
{
    g_free(project->paths[0]);
    g_free(project->paths[1]);
    pn_node_unref(project->document);
    pn_art_store_unref(project->art);
    g_ptr_array_unref(project->notes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Project, clear_project)

static Project start_with(Sprite sprite, const Sprite *second)
{
    Project project = {{support_temp_path("hero.ase"), second ? support_temp_path("hat.ase") : NULL},
                       .art = pn_art_store_new(),
                       .notes = g_ptr_array_new_with_free_func(g_free)};
    sprite_write(project.paths[0], sprite);
    if (second)
        sprite_write(project.paths[1], *second);
    PnImportOptions options = pn_import_defaults;
    options.facings = PN_FACINGS_FROM_NAMES;
    g_autoptr(GError) error = NULL;
    g_autoptr(PnImport) import =
        pn_import(NULL, (const char *const *)project.paths, &options, project.art, NULL, &error);
    g_assert_no_error(error);
    project.document = g_steal_pointer(&import->document);
    return project;
}

static Project start(Sprite sprite)
{
    return start_with(sprite, NULL);
}

/// Saves the project, changes one of its files, opens it again and merges.
static void repaint_file(Project *project, guint file, Sprite sprite)
{
    sprite_write(project->paths[file], sprite);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) text = pn_node_serialize(project->document, NULL, PN_PROJECT_FORMAT);
    g_autoptr(PnDocument) opened = pn_node_parse(text, "p.pantin", PN_PROJECT_FORMAT, &pn_document_schema, &error);
    g_assert_no_error(error);
    pn_art_store_unref(project->art);
    project->art = pn_art_store_new();
    pn_node_unref(project->document);
    g_ptr_array_set_size(project->notes, 0);
    project->document = pn_merge_all(opened, project->art, project->notes);
    if (!project->document)
        project->document = g_steal_pointer(&opened);
    g_assert_null(pn_merge_all(project->document, project->art, NULL));

    g_autoptr(GPtrArray) problems = pn_problems_new();
    pn_check_errors(project->document, problems);
    pn_art_store_check(project->art, project->document, problems);
    pn_problems_allow(problems, "p.pantin", &error);
    g_assert_no_error(error);
}

static void repaint(Project *project, Sprite sprite)
{
    repaint_file(project, 0, sprite);
}

static PnAction *edit_action(Project *project, const char *name)
{
    return PN_EDIT(project->document->actions, pn_list_find(&project->document->actions.any, name));
}

static PnFrame *edit_frame(Project *project, const char *action, guint frame)
{
    return PN_EDIT(edit_action(project, action)->frames, frame);
}

/// Each frame's letter on one layer ("." for none), followed by its offset if it has one.
static const char *shown_in(const Project *project, const char *name, const char *layer, int facing)
{
    const PnAction *action = pn_document_action(project->document, name);
    g_assert_nonnull(action);
    g_autoptr(GString) text = g_string_new(NULL);
    PN_EACH(PnFrame, frame, action->frames) {
        const PnCel *cel = pn_pose_cel(pn_frame_pose(frame, facing), pn_name(layer), pn_name(PN_DEFAULT_PART));
        const PnSource *source = cel ? pn_document_source(project->document, cel->picture.source) : NULL;
        g_autoptr(PnImage) sheet = source ? pn_art_store_sheet(project->art, source, cel->picture.sheet, NULL) : NULL;
        g_string_append_c(text, sheet ? (char)sheet->pixels[0] : '.');
        if (frame->offset[0] != 0)
            g_string_append_printf(text, "%d", (int)frame->offset[0]);
    }
    return pn_name(text->str);
}

#define assert_shows(project, action, expected) g_assert_cmpstr(shown_in(project, action, "body", 0), ==, expected)

static void number_frames(Project *project, const char *action)
{
    for (guint i = 0; i < edit_action(project, action)->frames.count; i++)
        edit_frame(project, action, i)->offset[0] = i + 1;
}

static guint count_warnings(const Project *project)
{
    g_autoptr(GPtrArray) problems = pn_problems_new();
    pn_art_store_check(project->art, project->document, problems);
    return problems->len;
}

static void offsets_follow_their_drawings(void)
{
    static const char *const cases[][3] = {
        {"abc", "xabc", "xa1b2c3"}, {"abc", "axbc", "a1xb2c3"},       {"abc", "abcxy", "a1b2c3xy"},
        {"abc", "aabc", "a1ab2c3"}, {"abc", "aBc", "a1B2c3"},         {"abc", "ABC", "A1B2C3"},
        {"abc", "cab", "c3a1b2"},   {"abcd", "xaBcyd", "xa1B2c3yd4"}, {"aab", "Aab", "A1a2b3"},
        {"abc", "ac", "a1a2c3"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Project) project = start((Sprite){cases[i][0]});
        number_frames(&project, "default");
        repaint(&project, (Sprite){cases[i][1]});
        assert_shows(&project, "default", cases[i][2]);
    }
}

static void work_survives_new_frames_tags_and_layers_all_at_once(void)
{
    g_auto(Project) project = start((Sprite){"abcde", "idle 0 1,walk 2 4"});
    number_frames(&project, "walk");
    edit_action(&project, "walk")->loop_from = 1;
    PnFrame *frame = edit_frame(&project, "walk", 1);
    ((PnEvent *)pn_list_add(&frame->events.any, &pn_event_schema))->name = pn_name("thud");
    PnPose *pose = pn_frame_edit_pose(frame, 0);
    ((PnBox *)pn_list_add(&pose->boxes.any, &pn_box_schema))->name = pn_name("fist");
    pn_pose_edit_cel(pose, pn_name("body"), pn_name(PN_DEFAULT_PART))->style[PN_STYLE_OFFSET_Y] = 7;
    PnBranch *branch = pn_list_add(&edit_frame(&project, "idle", 1)->branches.any, &pn_branch_schema);
    branch->to = pn_name("walk");
    branch->frame = 2;

    repaint(&project, (Sprite){"zabcxde", "kick 0 0,idle 1 2,stroll 3 6", "cape,bones"});
    g_assert_cmpuint(project.notes->len, ==, 0);
    g_assert_cmpstr(shown_in(&project, "stroll", "bones", 0), ==, "c1xd2e3");
    g_assert_cmpstr(shown_in(&project, "kick", "cape", 0), ==, "z");
    g_assert_cmpstr(project.document->layers.at[0]->name, ==, "cape");
    g_assert_cmpuint(project.document->layers.count, ==, 2);
    const PnAction *stroll = pn_document_action(project.document, "stroll");
    g_assert_cmpint(stroll->loop_from, ==, 2);
    g_assert_cmpstr(stroll->frames.at[2]->events.at[0]->name, ==, "thud");
    const PnPose *kept = stroll->frames.at[2]->poses.at[0];
    g_assert_cmpstr(kept->boxes.at[0]->name, ==, "fist");
    g_assert_cmpfloat(pn_pose_cel(kept, pn_name("bones"), pn_name(PN_DEFAULT_PART))->style[PN_STYLE_OFFSET_Y], ==, 7);
    const PnBranch *moved = project.document->actions.at[0]->frames.at[1]->branches.at[0];
    g_assert_cmpstr(moved->to, ==, "stroll");
    g_assert_cmpint(moved->frame, ==, 3);
}

static void the_artists_names_and_deletions_stand(void)
{
    g_auto(Project) project = start((Sprite){"abcde", "idle 0 0,walk 1 3,kick 4 4", "body,hair"});
    g_assert_true(pn_document_rename(project.document, PN_REFERS_ACTION, NULL, "walk", "march", NULL));
    pn_document_delete(project.document, PN_REFERS_ACTION, NULL, "kick");
    pn_document_delete(project.document, PN_REFERS_LAYER, NULL, "hair");
    pn_list_remove(&edit_action(&project, "march")->frames.any, 1);
    pn_list_append(&edit_action(&project, "idle")->frames.any, pn_node_duplicate(edit_frame(&project, "march", 1)));
    repaint(&project, (Sprite){"xabcDe", "idle 0 1,stroll 2 4,kick 5 5", "body,hair"});
    assert_shows(&project, "march", "bD");
    assert_shows(&project, "idle", "xaD");
    g_assert_cmpuint(project.document->actions.count, ==, 2);
    g_assert_cmpuint(project.document->layers.count, ==, 1);
}

static void a_lost_frame_goes_only_if_it_holds_no_work(void)
{
    g_auto(Project) project = start((Sprite){"abcd", .box_x = 4});
    edit_frame(&project, "default", 3)->offset[0] = 5;
    repaint(&project, (Sprite){"ac", .box_x = 4});
    assert_shows(&project, "default", "acc5");
    g_assert_cmpuint(project.notes->len, ==, 1);
    g_assert_cmpuint(count_warnings(&project), ==, 1);
    repaint(&project, (Sprite){"acd", .box_x = 4});
    assert_shows(&project, "default", "acd5");
    g_assert_cmpuint(count_warnings(&project), ==, 0);
}

static void lost_tags_and_layers_are_kept_listed_and_taken_up_again(void)
{
    Sprite whole = {"abc", "idle 0 0,walk 1 2", "body,hair"};
    g_auto(Project) project = start(whole);
    number_frames(&project, "walk");
    repaint(&project, (Sprite){"a", "idle 0 0"});
    assert_shows(&project, "walk", ".1.2");
    g_assert_cmpstr(shown_in(&project, "idle", "hair", 0), ==, ".");
    g_assert_cmpuint(project.notes->len, ==, 2);
    repaint(&project, whole);
    g_assert_cmpstr(shown_in(&project, "walk", "hair", 0), ==, "b1c2");
    g_assert_cmpuint(project.document->actions.count + project.document->layers.count, ==, 4);
    g_assert_cmpuint(count_warnings(&project), ==, 0);
}

static void the_files_timing_and_marks_yield_to_the_artists(void)
{
    g_auto(Project) project = start((Sprite){"a!b", .box_x = 4});
    g_assert_cmpint(project.document->actions.at[0]->frames.at[0]->poses.at[0]->boxes.at[0]->kind, ==, PN_BOX_HURT);
    edit_frame(&project, "default", 1)->duration = 33;
    ((PnBox *)PN_EDIT(pn_frame_edit_pose(edit_frame(&project, "default", 1), 0)->boxes, 0))->at[0] = 50;
    repaint(&project, (Sprite){"ab!", .duration = 70, .box_x = 6});
    const PnFrame *const *frames = project.document->actions.at[0]->frames.at;
    g_assert_cmpfloat(frames[0]->duration, ==, 70);
    g_assert_cmpfloat(frames[1]->duration, ==, 33);
    g_assert_cmpfloat(frames[0]->poses.at[0]->boxes.at[0]->at[0], ==, 6 - 13);
    g_assert_cmpfloat(frames[1]->poses.at[0]->boxes.at[0]->at[0], ==, 50);
    g_assert_cmpuint(frames[1]->poses.at[0]->boxes.count, ==, 1);
    g_assert_cmpuint(frames[0]->events.count, ==, 0);
    g_assert_cmpuint(frames[1]->events.count, ==, 1);
}

static void a_steady_stride_runs_through_new_and_removed_frames(void)
{
    g_auto(Project) project = start((Sprite){"abc"});
    for (guint i = 0; i < 3; i++)
        edit_frame(&project, "default", i)->offset[0] = 4;
    repaint(&project, (Sprite){"axbc"});
    assert_shows(&project, "default", "a4x4b4c4");
    repaint(&project, (Sprite){"axc"});
    assert_shows(&project, "default", "a4x4c4");
}

static void facings_and_files_that_gain_a_frame_in_turn_share_it(void)
{
    g_auto(Project) project =
        start_with((Sprite){"abcd", "walk_e 0 1,walk_w 2 3"}, &(Sprite){"pqrs", "walk_e 0 1,walk_w 2 3"});
    number_frames(&project, "walk");
    repaint(&project, (Sprite){"axbcd", "walk_e 0 2,walk_w 3 4"});
    g_assert_cmpstr(shown_in(&project, "walk", "hero", 1), ==, "c1cd2");
    g_assert_cmpstr(shown_in(&project, "walk", "hat", 0), ==, "p1pq2");
    repaint(&project, (Sprite){"axbcyd", "walk_e 0 2,walk_w 3 5"});
    repaint_file(&project, 1, (Sprite){"pzqrs", "walk_e 0 2,walk_w 3 4"});
    g_assert_cmpstr(shown_in(&project, "walk", "hero", 1), ==, "c1yd2");
    g_assert_cmpstr(shown_in(&project, "walk", "hat", 0), ==, "p1zq2");
    g_assert_cmpstr(shown_in(&project, "walk", "hat", 1), ==, "r1rs2");
}

/// However frames are shuffled, added and removed, each is shown in the file's order and no offset is lost.
static void no_run_of_changes_loses_an_offset(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int run = 0; run < 20; run++) {
        g_autoptr(GString) letters = g_string_new("abcde");
        g_auto(Project) project = start((Sprite){letters->str});
        number_frames(&project, "default");
        for (int fresh = 'f'; fresh < 'l'; fresh++) {
            int from = g_rand_int_range(random, 0, (int)letters->len), change = g_rand_int_range(random, 0, 3);
            char letter = (char)(change == 0 ? fresh : letters->str[from]);
            if (change > 0)
                g_string_erase(letters, from, 1);
            if (change < 2 || letters->len == 0)
                g_string_insert_c(letters, g_rand_int_range(random, 0, (int)letters->len + 1), letter);
            repaint(&project, (Sprite){letters->str});
            const char *shown = shown_in(&project, "default", "body", 0), *at = shown;
            for (const char *each = letters->str; *each; each++) {
                g_assert_nonnull(at = strchr(at, *each));
                g_assert_true(*each > 'e' || strstr(shown, (char[]){*each, (char)(*each - 'a' + '1'), 0}));
            }
            for (const char *offset = "12345"; *offset; offset++)
                g_assert_nonnull(strchr(shown, *offset));
        }
    }
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/merge/offsets-follow-their-drawings", offsets_follow_their_drawings);
    g_test_add_func("/merge/work-survives-new-frames-tags-and-layers-all-at-once",
                    work_survives_new_frames_tags_and_layers_all_at_once);
    g_test_add_func("/merge/the-artists-names-and-deletions-stand", the_artists_names_and_deletions_stand);
    g_test_add_func("/merge/a-lost-frame-goes-only-if-it-holds-no-work", a_lost_frame_goes_only_if_it_holds_no_work);
    g_test_add_func("/merge/lost-tags-and-layers-are-kept-listed-and-taken-up-again",
                    lost_tags_and_layers_are_kept_listed_and_taken_up_again);
    g_test_add_func("/merge/the-files-timing-and-marks-yield-to-the-artists",
                    the_files_timing_and_marks_yield_to_the_artists);
    g_test_add_func("/merge/a-steady-stride-runs-through-new-and-removed-frames",
                    a_steady_stride_runs_through_new_and_removed_frames);
    g_test_add_func("/merge/facings-and-files-that-gain-a-frame-in-turn-share-it",
                    facings_and_files_that_gain_a_frame_in_turn_share_it);
    g_test_add_func("/merge/no-run-of-changes-loses-an-offset", no_run_of_changes_loses_an_offset);
    return g_test_run();
}
