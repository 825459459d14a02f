// Background work: its order, cancelling, and owners that go.
#include "core/task/task.h"
#include "tests/support/support.h"

static GString *heard, *worked;
static gint started, released, alive;
static GThread *main_thread;

static void work(void *letter, PnTask *task)
{
    g_assert_true(g_thread_self() != main_thread);
    g_atomic_int_inc(&started);
    g_atomic_int_set(&task->progress, 250);
    while (!g_atomic_int_get(&released) && !g_cancellable_set_error_if_cancelled(task->cancellable, &task->error))
        g_usleep(1000);
    if (!task->error)
        g_string_append_c(worked, *(char *)letter);
}

static void work_to_the_end(void *letter, PnTask *task G_GNUC_UNUSED)
{
    work(letter, &(PnTask){0});
}

static void clear(void *letter G_GNUC_UNUSED)
{
    g_assert_true(g_thread_self() == main_thread);
    alive--;
}

static void done(void *owner G_GNUC_UNUSED, void *letter, const GError *error)
{
    g_assert_true(g_thread_self() == main_thread);
    bool cancelled = g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_string_append_printf(heard, "%c%s;", *(char *)letter, cancelled ? " cancelled" : "");
}

static double last_fraction;

static void progress(void *owner G_GNUC_UNUSED, void *letter G_GNUC_UNUSED, double fraction, double seconds)
{
    g_assert_cmpfloat(seconds, >, 0);
    last_fraction = fraction;
}

static const PnTaskKind plain = {1, work, clear, done, progress};
static const PnTaskKind latest = {1, work_to_the_end, clear, done, .order = PN_TASK_LATEST};
static const PnTaskKind paused = {1, work, clear, done, .order = PN_TASK_LATEST, .pause_ms = 1};
static const PnTaskKind saving = {1, work, clear, done, .order = PN_TASK_SAVES};

static void start(const PnTaskKind *kind, void *owner, char letter)
{
    alive++;
    pn_task_start(kind, owner, &letter);
}

static void await_start(void)
{
    while (!g_atomic_int_get(&started))
        g_usleep(1000);
}

static void assert_outcome(const char *expected_work, const char *expected_answers)
{
    while (alive > 0)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpstr(worked->str, ==, expected_work);
    g_assert_cmpstr(heard->str, ==, expected_answers);
}

static void set_up(GObject **owner, const void *data G_GNUC_UNUSED)
{
    *owner = g_object_new(G_TYPE_OBJECT, NULL);
    heard = g_string_new(NULL);
    worked = g_string_new(NULL);
    started = released = 0;
}

static void tear_down(GObject **owner, const void *data G_GNUC_UNUSED)
{
    g_clear_object(owner);
    g_string_free(heard, TRUE);
    g_string_free(worked, TRUE);
}

#define TEST(name) static void name(GObject **owner G_GNUC_UNUSED, const void *data G_GNUC_UNUSED)

TEST(progress_and_the_answer_come_on_the_main_thread)
{
    start(&plain, *owner, 'a');
    while (last_fraction != 0.25)
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(pn_task_is_pending(&plain, *owner));
    g_atomic_int_set(&released, 1);
    assert_outcome("a", "a;");
    g_assert_false(pn_task_is_pending(&plain, *owner));
}

TEST(a_cancelled_task_says_so_and_a_dropped_one_says_nothing)
{
    start(&plain, *owner, 'a');
    start(&plain, NULL, 'b');
    await_start();
    pn_task_cancel(&plain, *owner);
    pn_task_drop(&plain, NULL);
    g_assert_false(pn_task_is_pending(&plain, NULL));
    assert_outcome("", "a cancelled;");
}

TEST(work_stops_when_its_owner_goes)
{
    start(&plain, *owner, 'a');
    start(&paused, *owner, 'b');
    await_start();
    g_clear_object(owner);
    assert_outcome("", "");
}

TEST(saves_run_in_order_and_outlive_their_owner)
{
    start(&saving, NULL, 'a');
    start(&saving, *owner, 'b');
    start(&saving, NULL, 'c');
    g_clear_object(owner);
    g_atomic_int_set(&released, 1);
    pn_task_flush();
    g_assert_cmpstr(worked->str, ==, "abc");
    assert_outcome("abc", "a;c;");
}

TEST(only_the_latest_question_is_answered)
{
    g_atomic_int_set(&released, 1);
    start(&paused, *owner, 'a');
    start(&paused, *owner, 'b');
    assert_outcome("b", "b;");
}

TEST(a_question_waits_for_the_work_before_it)
{
    start(&latest, *owner, 'a');
    await_start();
    start(&latest, *owner, 'b');
    start(&latest, *owner, 'c');
    for (int turn = 0; turn < 20; turn++, g_usleep(1000))
        g_main_context_iteration(NULL, FALSE);
    g_assert_cmpint(g_atomic_int_get(&started), ==, 1);
    g_atomic_int_set(&released, 1);
    assert_outcome("ac", "c;");
}

static void count_visits(uint32_t first, uint32_t end, void *visits)
{
    for (uint32_t i = first; i < end; i++)
        g_atomic_int_inc((gint *)visits + i);
}

TEST(a_parallel_loop_visits_each_item_once)
{
    const uint32_t counts[] = {0, 1, 2, 1001};
    for (guint i = 0; i < G_N_ELEMENTS(counts) * 4; i++) {
        gint visits[1002] = {0};
        pn_parallel_for(count_visits, counts[i / 4], visits, i % 4);
        for (guint item = 0; item < G_N_ELEMENTS(visits); item++)
            g_assert_cmpint(visits[item], ==, item < counts[i / 4]);
    }
}

#define ADD(name) g_test_add("/task/" #name, GObject *, NULL, set_up, name, tear_down)

int main(int argc, char **argv)
{
    support_init(&argc, &argv);
    main_thread = g_thread_self();
    ADD(progress_and_the_answer_come_on_the_main_thread);
    ADD(a_cancelled_task_says_so_and_a_dropped_one_says_nothing);
    ADD(work_stops_when_its_owner_goes);
    ADD(saves_run_in_order_and_outlive_their_owner);
    ADD(only_the_latest_question_is_answered);
    ADD(a_question_waits_for_the_work_before_it);
    ADD(a_parallel_loop_visits_each_item_once);
    return g_test_run();
}
