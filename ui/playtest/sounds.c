#include "ui/playtest/panels.h"

#include <dlfcn.h>
#include <glib/gi18n.h>

struct PnSounds {
    GHashTable *streams; ///< by interned path; NULL for a file that cannot be opened
    guint played;        ///< the number of the last flash
};

static void close_stream(void *stream)
{
    if (!stream)
        return;
    gtk_media_stream_pause(stream);
    g_object_unref(stream);
}

PnSounds *pn_sounds_new(void)
{
    PnSounds *sounds = g_new0(PnSounds, 1);
    sounds->streams = g_hash_table_new_full(NULL, NULL, NULL, close_stream);
    return sounds;
}

void pn_sounds_free(PnSounds *sounds)
{
    g_hash_table_unref(sounds->streams);
    g_free(sounds);
}

void pn_sounds_forget(PnSounds *sounds)
{
    g_hash_table_remove_all(sounds->streams);
}

static void report(PnWorkspace *workspace, const char *path, const char *cause)
{
    g_autofree char *name = g_filename_display_basename(path);
    pn_workspace_notify(workspace, false, _("Cannot play “%s”: %s"), name, cause);
}

static void on_error(GtkMediaStream *stream, GParamSpec *spec G_GNUC_UNUSED, PnWorkspace *workspace)
{
    if (gtk_media_stream_get_error(stream))
        report(workspace, g_file_peek_path(gtk_media_file_get_file(GTK_MEDIA_FILE(stream))),
               gtk_media_stream_get_error(stream)->message);
}

/// GTK's GStreamer back end can be installed without the plug-in that it plays with, and then aborts the program on
/// opening a file.
static bool lacks_playback_plugin(GtkMediaStream *stream)
{
    if (!g_str_equal(G_OBJECT_TYPE_NAME(stream), "GtkGstMediaFile"))
        return false;
    void *gstreamer = dlopen("libgstreamer-1.0.so.0", RTLD_LAZY | RTLD_NOLOAD);
    if (!gstreamer)
        return false;
    gboolean (*start)(int *, char ***, GError **) = dlsym(gstreamer, "gst_init_check");
    GObject *(*find)(const char *) = dlsym(gstreamer, "gst_element_factory_find");
    g_autoptr(GObject) plugin = start(NULL, NULL, NULL) ? find("playbin") : NULL;
    dlclose(gstreamer);
    return !plugin;
}

static GtkMediaStream *open_stream(PnWorkspace *workspace, const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        report(workspace, path, _("the file is not there"));
        return NULL;
    }
    g_autoptr(GtkMediaStream) stream = gtk_media_file_new();
    if (lacks_playback_plugin(stream)) {
        report(workspace, path, _("GStreamer’s base plug-ins are not installed"));
        return NULL;
    }
    gtk_media_file_set_filename(GTK_MEDIA_FILE(stream), path);
    g_signal_connect_object(stream, "notify::error", G_CALLBACK(on_error), workspace, 0);
    on_error(stream, NULL, workspace);
    return g_steal_pointer(&stream);
}

static void play(PnSounds *sounds, PnWorkspace *workspace, const char *path)
{
    if (!g_hash_table_contains(sounds->streams, path))
        g_hash_table_insert(sounds->streams, (char *)path, open_stream(workspace, path));
    GtkMediaStream *stream = g_hash_table_lookup(sounds->streams, path);
    if (!stream || gtk_media_stream_get_error(stream))
        return;
    if (gtk_media_stream_get_playing(stream) && gtk_media_stream_is_seekable(stream))
        gtk_media_stream_seek(stream, 0);
    gtk_media_stream_play(stream);
}

void pn_sounds_follow(PnSounds *sounds, const PnDriver *driver, bool audible)
{
    for (guint i = 0; audible && sounds->played != driver->flash_count && i < driver->flashes->len; i++) {
        const PnFlash *flash = &g_array_index(driver->flashes, PnFlash, i);
        if (flash->number > sounds->played && flash->sound)
            play(sounds, driver->workspace, flash->sound);
    }
    sounds->played = driver->flash_count;
}
