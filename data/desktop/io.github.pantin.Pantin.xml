<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pantin">
    <comment>Pantin project</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.pantin.Pantin"/>
    <glob pattern="*.pantin"/>
  </mime-type>
  <mime-type type="application/x-pantin-scene">
    <comment>Pantin scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="io.github.pantin.Pantin"/>
    <glob pattern="*.pantin-scene"/>
  </mime-type>
  <mime-type type="application/x-pantin-character">
    <comment>Exported Pantin character</comment>
    <generic-icon name="image-x-generic"/>
    <glob pattern="*.pchar"/>
  </mime-type>
</mime-info>
