#include "core/export/recognise.h"

#include "core/art/own-exports.h"
#include "core/export/output.h"
#include "core/export/record.h"

#define ANY PN_FORMAT_COUNT
#define SECOND_NODE "^\\[node .*^\\[node "
#define FOREIGN_CODE                                                                                                   \
    "^(?!(/\\* (" PN_OUTPUT_SIGNATURE "[^\\n]*|Indices|Names) \\*/|#(ifndef|define) \\w+_NAMES_H|#endif|"              \
    "#define \\w+_(ACTION|ACTIVITY|OUTFIT|LAYER|PART|INPUT|EVENT|ANCHOR)_\\w+ (\\d+|\"[^\\n]*\"))?$)."

/// The first row that fits a file's format and suffix gives a pattern that it must have, and one that it must not.
static const struct {
    PnFormat format;
    const char *suffix, *has, *lacks;
} signs[] = {
    {PN_FORMAT_RUNTIME, ".pchar", "\\A\\x89PCHAR"},
    {PN_FORMAT_JSON, ".json", "\\A[^\"]*\"format\":\\s*\"pantin-character\""},
    {PN_FORMAT_SHEET, ".json", "\\A[^\"]*\"format\":\\s*\"pantin-sheet\""},
    {PN_FORMAT_ASEPRITE_JSON, ".json", "\\A[^\"]*\"meta\":\\s*\\{\\s*\"app\":\\s*\"" PN_OUTPUT_SIGNATURE "\""},
    {PN_FORMAT_WEB, ".html", "<meta name=\"generator\" content=\"Pantin\">"},
    {PN_FORMAT_GODOT, ".tres", "^metadata/pantin = "},
    {PN_FORMAT_GODOT3, ".tres", "^\"pantin\": "},
    {PN_FORMAT_GODOT, ".tscn", "\\.sprite\\.gd\".* type=\"AnimatedSprite2D\"", SECOND_NODE},
    {PN_FORMAT_GODOT3, ".tscn", "\\.sprite\\.gd\".* type=\"AnimatedSprite\"", SECOND_NODE},
    // No palette for the whole file, then a first frame that fills the picture, with a palette of its own.
    {PN_FORMAT_GIF, ".gif",
     "\\AGIF89a(.{4})\\0{3}(!\\xff\\x0bNETSCAPE2.{7})?!\\xf9\\x04\\x09..\\0\\0,\\0{4}\\1[\\x80-\\x87]"},
    {PN_FORMAT_APNG, ".png", "\\A.{12}IHDR.{8}\\x08\\x06.{11}acTL.{16}fcTL.{34}IDAT"},
    {ANY, ".png", "\\A.{37}tEXtComment\\0" PN_OUTPUT_SIGNATURE},
    {ANY, ".names.h", "/\\* " PN_OUTPUT_SIGNATURE, FOREIGN_CODE},
    {ANY, ".credits.txt", "^(Art credits for |  (Author|Licence|From): )"},
};

/// The pn_record_hash of the scripts of earlier releases. Add a row when a released script changes.
static const struct {
    PnFormat format;
    const char *hash;
} earlier_scripts[] = {
    {PN_FORMAT_GODOT, "3e4c0e10630b00ec1d3c61c84f02101fee964617abbbd7bcfe734d1aa457e2f0"},  // 1.0
    {PN_FORMAT_GODOT3, "4cf0ea7d5c4689ec735368e4fb6475c7e429b557b9a8a915ec49c738b9c749f7"}, // 1.0
};

static bool matches(const char *pattern, GBytes *content)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_MULTILINE, 0, NULL);
    gssize size = (gssize)g_bytes_get_size(content);
    return size > 0 && g_regex_match_full(regex, g_bytes_get_data(content, NULL), size, 0, 0, NULL, NULL);
}

bool pn_export_recognises(PnFormat format, const char *name, GBytes *content)
{
    for (guint i = 0; i < G_N_ELEMENTS(signs); i++) {
        if ((signs[i].format == format || signs[i].format == ANY) && g_str_has_suffix(name, signs[i].suffix))
            return matches(signs[i].has, content) && !(signs[i].lacks && matches(signs[i].lacks, content)) &&
                   (signs[i].format != PN_FORMAT_APNG || pn_is_exported_apng(content));
    }
    g_autofree char *hash = pn_record_hash(content);
    for (guint i = 0; i < G_N_ELEMENTS(earlier_scripts); i++) {
        if (earlier_scripts[i].format == format && g_str_equal(earlier_scripts[i].hash, hash))
            return true;
    }
    return false;
}
