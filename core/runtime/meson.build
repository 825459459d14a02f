# libpantin: the runtime and the world. It uses libc and libm only.
runtime_include = include_directories('.')
runtime_dep = declare_dependency(include_directories: runtime_include)
