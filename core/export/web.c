// The `web` format: one page that holds the runtime, the character, its pictures and its sounds,
// so that it plays from a file.
#include "core/export/job.h"

#include <glib/gi18n.h>

#include "core/document/inputs.h"

static char *to_base64(GBytes *bytes)
{
    return g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void write_base64(PnJsonWriter *writer, GBytes *bytes)
{
    g_autofree char *text = to_base64(bytes);
    pn_json_text(writer, text);
}

static void write_inputs(PnJsonWriter *writer, const PnDocument *document)
{
    g_autoptr(GArray) inputs = pn_document_inputs(document);
    pn_put_open(writer, "keys", '[', true);
    for (guint i = 0; i < inputs->len; i++) {
        const PnInput *input = &g_array_index(inputs, PnInput, i);
        if (!input->key && input->button < 0)
            continue;
        pn_json_open(writer, '{', true);
        pn_put_text(writer, "input", input->name);
        pn_put_text(writer, "key", input->key ? input->key : "");
        pn_put_number(writer, "button", input->button);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
    pn_put_open(writer, "loops", '[', true);
    PN_EACH(PnAction, action, document->actions)
        if (action->loop)
            pn_json_text(writer, action->name);
    pn_json_close(writer, ']');
    pn_put_open(writer, "commands", '[', true);
    PN_EACH(PnInputCommand, command, document->commands) {
        pn_json_open(writer, '{', true);
        pn_put_text(writer, "name", command->name);
        pn_put_open(writer, "steps", '[', true);
        PN_EACH(PnName, step, command->steps)
            pn_json_text(writer, step->name);
        pn_json_close(writer, ']');
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

static void write_level(PnJsonWriter *writer, const PnDocument *document)
{
    bool strikes = false;
    PN_EACH(PnAction, action, document->actions)
        PN_EACH(PnFrame, frame, action->frames)
            strikes = strikes || pn_frame_hit_box(frame);
    pn_put_boolean(writer, "strikes", strikes);
    pn_put_boolean(writer, "hasBody", document->body != NULL);
    pn_put_open(writer, "solids", '[', true);
    PN_EACH(PnSolid, solid, document->level) {
        pn_json_open(writer, '{', true);
        pn_put_number(writer, "left", solid->at[0]);
        pn_put_number(writer, "right", solid->at[0] + solid->size[0]);
        pn_put_number(writer, "top", solid->at[1]);
        pn_put_number(writer, "bottom", solid->at[1] - solid->size[1]);
        pn_put_boolean(writer, "oneWay", solid->one_way);
        pn_json_close(writer, '}');
    }
    pn_json_close(writer, ']');
}

/// Takes the sounds out of the export's files, and into the page.
static void move_sounds(PnJsonWriter *writer, PnOutput *output)
{
    pn_put_open(writer, "sounds", '[', false);
    for (guint i = output->files->len; i-- > 0;) {
        const PnOutputFile *file = output->files->pdata[i];
        if (file->role != PN_OUTPUT_SOUND)
            continue;
        pn_json_open(writer, '[', true);
        pn_json_text(writer, file->name);
        write_base64(writer, file->bytes);
        pn_json_close(writer, ']');
        g_ptr_array_remove_index(output->files, i);
    }
    pn_json_close(writer, ']');
}

/// The JSON that player.js reads.
static GString *describe(const PnExportJob *job, GBytes *wasm, GBytes *pchar, const PnOutput *pages)
{
    PnJsonWriter writer = {.text = g_string_new(NULL)};
    pn_json_open(&writer, '{', false);
    pn_put_boolean(&writer, "hasBranches", pantin_character_branch(job->character->runtime, 0) != NULL);
    PantinQuad quads[PN_MAX_LAYERS];
    guint count = pn_character_pose(job->character, 0, 0, 0, NULL, quads);
    pn_put_boolean(&writer, "smooth", pn_render_is_smooth(job->character->renderer, quads, count));
    write_inputs(&writer, job->character->document);
    write_level(&writer, job->character->document);
    move_sounds(&writer, job->output);
    g_autoptr(GString) credits = pn_export_credits_text(job);
    pn_put_text(&writer, "credits", credits ? credits->str : "");
    pn_json_key(&writer, "wasm");
    write_base64(&writer, wasm);
    pn_json_key(&writer, "character");
    write_base64(&writer, pchar);
    pn_put_open(&writer, "pages", '[', false);
    for (guint i = 0; i < pages->files->len; i++)
        write_base64(&writer, ((const PnOutputFile *)pages->files->pdata[i])->bytes);
    pn_json_close(&writer, ']');
    pn_json_close(&writer, '}');
    g_string_replace(writer.text, "<", "\\u003c", 0); // so that no name can end the script element
    return writer.text;
}

/// The members of an import map that holds the page's modules. A data URL has no neighbours, so each goes by its stem.
static GString *import_map(void)
{
    static const char *const modules[] = {"actor",  "character", "controls", "crowd",  "host",
                                          "layout", "native",    "painter",  "pantin", "world"};
    g_autoptr(GRegex) neighbour = g_regex_new("from \"\\./(\\w+)\\.js\"", 0, 0, NULL);
    GString *map = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(modules); i++) {
        g_autofree char *name = g_strconcat(modules[i], ".js", NULL);
        g_autoptr(GBytes) file = pn_export_embedded(name);
        g_autofree char *text =
            g_regex_replace(neighbour, g_bytes_get_data(file, NULL), -1, 0, "from \"\\1\"", 0, NULL);
        g_autofree char *encoded = g_base64_encode((const guchar *)text, strlen(text));
        g_string_append_printf(map, "%s\"%s\": \"data:text/javascript;base64,%s\"", i ? ", " : "", modules[i], encoded);
    }
    return map;
}

bool pn_export_web(const PnExportJob *job, GError **error)
{
    g_autoptr(GBytes) wasm = pn_export_embedded("pantin.wasm");
    if (!wasm) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("this Pantin was built without WebAssembly, which the web format needs; install clang, "
                              "lld and wasi-libc (on Debian: app/install-packages web), then configure and build it "
                              "again"));
        return false;
    }
    g_autoptr(PnOutput) pages = pn_output_new(PN_FORMAT_WEB);
    g_autoptr(PnPreset) plain = pn_preset_new("");
    plain->palettes = job->preset->palettes;
    PnExportJob inner = *job;
    inner.output = pages;
    inner.preset = plain;
    g_autoptr(GBytes) pchar = pn_export_pack(&inner, NULL, error);
    if (!pchar)
        return false;

    g_autoptr(GBytes) template = pn_export_embedded("player.html");
    g_autoptr(GBytes) player = pn_export_embedded("player.js");
    g_autoptr(GString) modules = import_map();
    g_autoptr(GString) data = describe(job, wasm, pchar, pages);
    GString *page = g_string_new(g_bytes_get_data(template, NULL));
    g_string_replace(page, "@MODULES@", modules->str, 1);
    g_string_replace(page, "@PLAYER@", g_bytes_get_data(player, NULL), 1);
    g_string_replace(page, "@DATA@", data->str, 1); // last, so that nothing in it is taken for a placeholder

    g_autofree char *name = g_strconcat(job->stem, ".html", NULL);
    PnOutputFile *file = pn_output_add(job->output, name, g_string_free_to_bytes(page));
    if (pages->files->len > 0)
        file->preview = pn_image_ref(((const PnOutputFile *)pages->files->pdata[0])->preview);
    return true;
}
