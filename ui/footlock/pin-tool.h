// The canvas tool that pins the planted foot.
#pragma once

#include "ui/canvas/canvas.h"

#define PN_PIN_TOOL "foot"

void pn_add_pin_tool(PnCanvas *canvas, PnWorkspace *workspace);
