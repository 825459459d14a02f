// The editor's process: its windows, and the commands that they share.
#pragma once

#include <adwaita.h>

#define PN_TYPE_APPLICATION (pn_application_get_type())
G_DECLARE_FINAL_TYPE(PnApplication, pn_application, PN, APPLICATION, AdwApplication)

PnApplication *pn_application_new(void);
