#include "core/node/notes.h"

enum { MOST_NOTES = 100 };

void pn_notes_add(GPtrArray *notes, const char *format, ...)
{
    if (!notes || notes->len >= MOST_NOTES)
        return;
    va_list values;
    va_start(values, format);
    g_autofree char *note = g_strdup_vprintf(format, values);
    va_end(values);
    if (!g_ptr_array_find_with_equal_func(notes, note, g_str_equal, NULL))
        g_ptr_array_add(notes, g_steal_pointer(&note));
}
