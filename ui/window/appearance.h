// What all the windows share: styles, icons, the colour scheme, and repairs to how GTK shows its own widgets.
#pragma once

/// Call once, after libadwaita has started.
void pn_appearance_set_up(void);
