// For a program that compiles after every edit.
#pragma once

/// Each compilation takes a few large blocks. This has the allocator keep them for the next, since getting fresh pages
/// from the system costs as much as the compiling. It affects the whole process: call it once, from main.
void pn_compile_keep_memory(void);
