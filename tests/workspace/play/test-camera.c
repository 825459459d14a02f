// Where the preview looks.
#include "core/workspace/play/preview-loop.h"
#include "tests/support/support.h"

enum { WIDTH = 400, HEIGHT = 200 };

static PnCameraSubject subject_at(PantinPerspective perspective, const double position[3])
{
    return (PnCameraSubject){perspective, {-7, -40, 20, 40}, position, NAN};
}

static void test_a_small_step_leaves_the_ground_still_and_a_long_walk_is_followed(void)
{
    PnCamera camera = {.share = 0.5};
    double at[3] = {0};
    PnCameraSubject subject = subject_at(PANTIN_TOP_DOWN, at);
    pn_camera_place(&camera, &subject, WIDTH, HEIGHT);
    g_assert_true(camera.zoom == 2 && camera.origin[0] == WIDTH / 2.);
    at[0] = 30;
    pn_camera_place(&camera, &subject, WIDTH, HEIGHT);
    g_assert_cmpfloat(camera.origin[0], ==, WIDTH / 2.);
    at[0] = 900;
    at[1] = -700;
    pn_camera_place(&camera, &subject, WIDTH, HEIGHT);
    g_assert_cmpfloat(camera.origin[0] + 2 * at[0], ==, WIDTH * 0.75);
    g_assert_cmpfloat(camera.origin[1] + 2 * (at[1] - 40), >=, 0);
    g_assert_cmpfloat(camera.origin[1] + 2 * at[1], <, HEIGHT);
}

static void test_only_a_high_jump_moves_a_side_view(void)
{
    PnCamera camera = {.share = 0.5};
    double at[3] = {0};
    PnCameraSubject subject = subject_at(PANTIN_SIDE_VIEW, at);
    pn_camera_place(&camera, &subject, WIDTH, HEIGHT);
    double ground = camera.origin[1];
    at[2] = 20;
    pn_camera_place(&camera, &subject, WIDTH, HEIGHT);
    g_assert_cmpfloat(camera.origin[1], ==, ground);
    at[2] = 300;
    pn_camera_place(&camera, &subject, WIDTH, HEIGHT);
    g_assert_cmpfloat(camera.origin[1] - 2 * (at[2] + 40), >=, 0);
}

static void test_a_route_is_shown_whole_unless_the_character_would_be_a_speck(void)
{
    PnCamera camera = {.share = 0.5};
    PnRoute route = {.left = -100, .right = 500, .bottom = 60};
    PnCameraSubject subject = subject_at(PANTIN_TOP_DOWN, (double[3]){0});
    subject.route = &route;
    pn_camera_place(&camera, &subject, WIDTH, HEIGHT);
    g_assert_cmpfloat(camera.origin[0] + camera.zoom * route.left, >, 0);
    g_assert_cmpfloat(camera.origin[0] + camera.zoom * route.right, <, WIDTH);
    route.right = 5000;
    pn_camera_place(&camera, &subject, WIDTH, HEIGHT);
    g_assert_cmpfloat(camera.zoom, ==, 2);
}

static void test_a_long_weapon_is_kept_in_the_picture(void)
{
    PnCamera camera = {.share = 0.7};
    PnCameraSubject subject = subject_at(PANTIN_SIDE_VIEW, (double[3]){0});
    subject.reach = (PnRect){-10, -45, 170, 75};
    pn_camera_place(&camera, &subject, WIDTH, HEIGHT);
    g_assert_cmpfloat(camera.zoom, ==, 2);
    g_assert_true(camera.origin[0] - 2 * 10 >= 0 && camera.origin[0] + 2 * 160 <= WIDTH);
    g_assert_true(camera.origin[1] - 2 * 45 >= 0 && camera.origin[1] + 2 * 30 <= HEIGHT);
}

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    g_test_add_func("/camera/a-small-step-leaves-the-ground-still-and-a-long-walk-is-followed",
                    test_a_small_step_leaves_the_ground_still_and_a_long_walk_is_followed);
    g_test_add_func("/camera/only-a-high-jump-moves-a-side-view", test_only_a_high_jump_moves_a_side_view);
    g_test_add_func("/camera/a-route-is-shown-whole-unless-the-character-would-be-a-speck",
                    test_a_route_is_shown_whole_unless_the_character_would_be_a_speck);
    g_test_add_func("/camera/a-long-weapon-is-kept-in-the-picture", test_a_long_weapon_is_kept_in_the_picture);
    return g_test_run();
}
