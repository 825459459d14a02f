#include "fail.h"

#include <stdio.h>

PantinResult pnw_fail(PantinError *error, PantinResult code, const char *list, uint32_t index, const char *cause)
{
    if (!error)
        return code;
    error->code = code;
    if (list)
        snprintf(error->message, sizeof error->message, "%s[%u]: %s", list, (unsigned)index, cause);
    else
        snprintf(error->message, sizeof error->message, "%s", cause);
    return code;
}
