# The world is built into libpantin; see core/runtime/meson.build.
world_include = include_directories('include')
world_headers = files(
  'include/pantin/change.h',
  'include/pantin/world.h',
)
world_sources = files(
  'brain.c',
  'carry.c',
  'changes.c',
  'combat.c',
  'contact.c',
  'directive.c',
  'geometry.c',
  'grid.c',
  'mind.c',
  'neighbours.c',
  'objects.c',
  'profile.c',
  'query.c',
  'reports.c',
  'sidestep.c',
  'snapshot.c',
  'steering.c',
  'step.c',
  'turn.c',
  'ways.c',
  'world.c',
)
