// GDK cannot place a popover whose widget has been scrolled off the screen, and GTK leaves such a popover open.
#pragma once

/// From now on, any popover closes when its widget is scrolled out of sight. Call it once, after GTK has started.
void pn_close_popovers_on_scrolling(void);
