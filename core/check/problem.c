// The list of problems that every check adds to.
#include "core/check/check.h"

static void free_problem(void *data)
{
    PnProblem *problem = data;
    g_free(problem->place);
    g_free(problem->message);
    g_free(problem);
}

GPtrArray *pn_problems_new(void)
{
    return g_ptr_array_new_with_free_func(free_problem);
}

void pn_problems_add(GPtrArray *problems, PnSeverity severity, PnTarget target, const char *place, const char *format,
                     ...)
{
    va_list values;
    va_start(values, format);
    PnProblem problem = {severity, g_strdup(place), g_strdup_vprintf(format, values), target};
    va_end(values);
    g_ptr_array_add(problems, g_memdup2(&problem, sizeof problem));
}

bool pn_problems_allow(const GPtrArray *problems, const char *file, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    PN_EACH(PnProblem, problem, PN_ITEMS(problems))
        if (problem->severity == PN_ERROR)
            g_string_append_printf(text, "%s%s: %s: %s", text->len > 0 ? "\n" : "", file, problem->place,
                                   problem->message);
    if (text->len > 0)
        g_set_error_literal(error, PN_DOCUMENT_ERROR, PN_DOCUMENT_ERROR_VALUE, text->str);
    return text->len == 0;
}
