#include "tests/bench/stalls.h"

#include <math.h>
#include <time.h>

enum { LONGEST_POLL_MS = 10, QUIET_MS = 500, BUSY_MS = 2 };

static Stalls longest;
static double turn_began, turn_began_by_clock, paint_began, painted; ///< `painted` is of this turn
static guint paint_count;

static double read_ms(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

static void begin_turn(void)
{
    turn_began = read_ms(CLOCK_THREAD_CPUTIME_ID);
    turn_began_by_clock = read_ms(CLOCK_MONOTONIC);
    painted = 0;
}

Stalls stalls_longest(void)
{
    double whole = read_ms(CLOCK_THREAD_CPUTIME_ID) - turn_began;
    return (Stalls){fmax(longest.work, whole - painted), fmax(longest.painting, painted), fmax(longest.whole, whole),
                    fmax(longest.clock, read_ms(CLOCK_MONOTONIC) - turn_began_by_clock)};
}

static int timed_poll(GPollFD *files, guint count, int timeout)
{
    longest = stalls_longest();
    int ready = g_poll(files, count, timeout < 0 ? LONGEST_POLL_MS : MIN(timeout, LONGEST_POLL_MS));
    begin_turn();
    return ready;
}

// GTK keeps what a widget has drawn, so running the draw functions here leaves only the renderer's share to come.
static gboolean paint_begins(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
                             const GValue *arguments, void *data G_GNUC_UNUSED)
{
    GtkWidget *window = GTK_WIDGET(gtk_native_get_for_surface(g_value_get_object(&arguments[0])));
    g_autoptr(GtkSnapshot) unused = gtk_snapshot_new();
    for (GtkWidget *child = gtk_widget_get_first_child(window); child; child = gtk_widget_get_next_sibling(child))
        gtk_widget_snapshot_child(window, child, unused);
    paint_began = read_ms(CLOCK_THREAD_CPUTIME_ID);
    return TRUE;
}

static gboolean paint_ends(GSignalInvocationHint *hint G_GNUC_UNUSED, guint count G_GNUC_UNUSED,
                           const GValue *arguments G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    if (paint_began > 0) {
        painted += read_ms(CLOCK_THREAD_CPUTIME_ID) - paint_began;
        paint_count++;
    }
    paint_began = 0;
    return TRUE;
}

static void hook(GType type, const char *signal, GSignalEmissionHook call)
{
    g_type_class_ref(type);
    g_signal_add_emission_hook(g_signal_lookup(signal, type), 0, call, NULL, NULL);
}

void stalls_watch(void)
{
    hook(GDK_TYPE_SURFACE, "render", paint_begins);
    hook(GDK_TYPE_FRAME_CLOCK, "after-paint", paint_ends);
    g_main_context_set_poll_func(NULL, timed_poll);
}

void stalls_reset(void)
{
    longest = (Stalls){0};
    begin_turn();
}

void stalls_turn(void)
{
    g_main_context_iteration(NULL, TRUE);
}

void stalls_await_paint(void)
{
    for (guint before = paint_count; paint_count == before;)
        stalls_turn();
}

static double other_threads_ms(void)
{
    return read_ms(CLOCK_PROCESS_CPUTIME_ID) - read_ms(CLOCK_THREAD_CPUTIME_ID);
}

void stalls_await_quiet(void)
{
    double before;
    do {
        before = other_threads_ms();
        stalls_turn();
        for (double end = read_ms(CLOCK_MONOTONIC) + QUIET_MS; read_ms(CLOCK_MONOTONIC) < end;)
            stalls_turn();
    } while (other_threads_ms() - before > BUSY_MS);
}
