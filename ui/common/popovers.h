// GDK cannot place a popup that points off the screen. GTK leaves a popover open when its widget is scrolled away, and
// hands an open tooltip to whichever window next gets input.
#pragma once

/// From now on, a popover closes when its widget is scrolled out of sight, and a tooltip before it leaves its window.
/// Call it once, after GTK has started.
void pn_close_stray_popups(void);
