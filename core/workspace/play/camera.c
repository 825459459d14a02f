#include "core/workspace/play/preview-loop.h"

enum { LEAST_STEP = -14, MOST_STEP = 15, SMALLEST_FIGURE = 16, MEASURING_MICROSECONDS = 4000 };
#define FOOT_LINE 0.82 ///< the share of the height below which the feet never go

/// Zooms are whole numbers and their reciprocals, so that the art's pixels are all one size. Step 0 is 1x.
static double zoom_of(int step)
{
    return step >= 0 ? step + 1 : 1.0 / (1 - step);
}

static int step_within(double zoom)
{
    double step = zoom >= 1 ? floor(zoom) - 1 : 1 - ceil(1 / MAX(zoom, 0.01));
    return (int)CLAMP(step, LEAST_STEP, MOST_STEP);
}

static double height_of(const PnCameraSubject *subject)
{
    return MAX(-subject->figure.y, 8);
}

/// Art is not reduced merely to keep to its share, or to show the wall.
static int usual_step(const PnCamera *camera, const PnCameraSubject *subject, double width, double height)
{
    double filling = height / height_of(subject);
    int step = step_within(MAX(camera->share * filling, MIN(1, 0.75 * filling)));
    if (subject->reach.width > 0)
        step = MIN(step, step_within(MIN(width / subject->reach.width, height / subject->reach.height)));
    if (isnan(subject->wall))
        return step;
    return MIN(step, MAX(0, step_within(width / 2 / (fabs(subject->wall) + subject->figure.width * 0.4 + 8))));
}

/// @return false if the character would then be a speck
static bool show_route(PnCamera *camera, const PnCameraSubject *subject, double width, double height)
{
    const PnRoute *route = subject->route;
    double tall = height_of(subject);
    double across = route->right - route->left + subject->figure.width, down = route->bottom - route->top + tall;
    int step =
        MIN(usual_step(camera, subject, width, height), step_within(MIN(0.9 * width / across, 0.8 * height / down)));
    if (zoom_of(step) * tall < SMALLEST_FIGURE)
        return false;
    camera->zoom = pn_crisp_zoom(zoom_of(MAX(step + camera->closer, LEAST_STEP)), subject->density);
    camera->aim[0] = (route->left + route->right) / 2;
    camera->aim[1] = (route->top - tall + route->bottom) / 2 + (FOOT_LINE - 0.52) * height / camera->zoom;
    camera->following = false;
    return true;
}

static void follow(PnCamera *camera, const PnCameraSubject *subject, double width, double height)
{
    double zoom = zoom_of(CLAMP(usual_step(camera, subject, width, height) + camera->closer, LEAST_STEP, MOST_STEP));
    zoom = pn_crisp_zoom(zoom, subject->density);
    double tall = height_of(subject), sky = FOOT_LINE * height / zoom, slack = 0.25 * width / zoom, feet[2];
    pantin_project(subject->perspective, subject->position, feet);
    if (!camera->following || zoom != camera->zoom) {
        camera->aim[0] = feet[0];
        camera->aim[1] = feet[1] + sky * 0.39 - tall / 2;
    }
    // Seen from the side, the ground stays still under a jump for as long as the head is in view.
    if (subject->perspective == PANTIN_SIDE_VIEW)
        camera->aim[1] = feet[1] + subject->position[2];
    camera->aim[0] = CLAMP(camera->aim[0], feet[0] - slack, feet[0] + slack);
    camera->aim[1] = MAX(feet[1], MIN(camera->aim[1], feet[1] - tall + 0.9 * sky));
    double half = width / 2 / zoom;
    if (subject->other)
        camera->aim[0] = CLAMP((feet[0] + subject->other[0]) / 2, feet[0] - 0.8 * half, feet[0] + 0.8 * half);
    const PnRect *reach = &subject->reach;
    double below = (1 - FOOT_LINE) * height / zoom;
    if (reach->width > 0 && reach->width <= 2 * half)
        camera->aim[0] = CLAMP(camera->aim[0], feet[0] + reach->x + reach->width - half, feet[0] + reach->x + half);
    if (reach->height > 0 && reach->height <= sky + below)
        camera->aim[1] = CLAMP(camera->aim[1], feet[1] + reach->y + reach->height - below, feet[1] + reach->y + sky);
    camera->zoom = zoom;
    camera->following = true;
}

void pn_camera_place(PnCamera *camera, const PnCameraSubject *subject, double width, double height)
{
    if (!subject->route || camera->closer > 0 || !show_route(camera, subject, width, height))
        follow(camera, subject, width, height);
    camera->origin[0] = round(width / 2 - camera->aim[0] * camera->zoom);
    camera->origin[1] = round(height * FOOT_LINE - camera->aim[1] * camera->zoom);
}

void pn_reach_follow(PnReach *reach, const PnDriver *driver)
{
    const PnRun *run = driver->run;
    const PnDocument *document = run->character->document;
    PnId selected = pn_workspace_selection(driver->workspace)->action;
    if (reach->character != run->character || reach->selected != selected) {
        // Nothing is measured at once, so that a drag is not slowed.
        pn_reach_clear(reach);
        *reach = (PnReach){reach->area, {0}, run->character, selected, g_hash_table_new(NULL, NULL)};
        return;
    }
    gint64 deadline = g_get_monotonic_time() + MEASURING_MICROSECONDS;
    int facing = pantin_actor_facing(run->actor, run->character->runtime);
    const guint actions[] = {pn_list_find_id(&document->actions.any, selected),
                             pantin_actor_action(run->actor, run->character->runtime)};
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        for (guint frame = 0;
             actions[i] < document->actions.count && frame < document->actions.at[actions[i]]->frames.count; frame++) {
            if (g_get_monotonic_time() > deadline)
                return;
            if (!g_hash_table_add(reach->seen, GSIZE_TO_POINTER(((gsize)actions[i] << 16 | frame) << 6 | facing)))
                continue;
            PantinQuad quads[PN_MAX_LAYERS];
            guint count = pn_character_pose(run->character, actions[i], frame, facing,
                                            pn_workspace_look(driver->workspace), quads);
            reach->growing = pn_rect_union(reach->growing, pn_render_bounds(run->character->renderer, quads, count));
        }
    }
    reach->area = reach->growing;
}

void pn_reach_clear(PnReach *reach)
{
    g_clear_pointer(&reach->seen, g_hash_table_unref);
}
