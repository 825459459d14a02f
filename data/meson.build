foreach folder : ['samples', 'examples', 'desktop', 'settings']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
