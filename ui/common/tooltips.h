// GTK hands an open tooltip to whichever window next gets input, where its old place may lie off the screen.
#pragma once

/// From now on, a tooltip closes before it leaves its window. Call it once, after GTK has started.
void pn_close_tooltips_on_leaving(void);
