<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="pantin">
  <schema id="io.github.pantin.Pantin" path="/io/github/pantin/Pantin/">
    <key name="vary-speed-unit" type="s">
      <choices><choice value="percent"/><choice value="decimal"/></choices>
      <default>'percent'</default>
      <summary>Whether Vary speed is shown in percent or as a decimal</summary>
    </key>
    <key name="duration-unit" type="s">
      <choices><choice value="ms"/><choice value="frames"/></choices>
      <default>'ms'</default>
      <summary>Whether durations are shown in milliseconds or in frames</summary>
    </key>
    <key name="frame-rate" type="d">
      <range min="1" max="1000"/>
      <default>60</default>
      <summary>Frames per second, for durations shown in frames</summary>
    </key>
    <key name="colour-scheme" type="s">
      <choices><choice value="system"/><choice value="light"/><choice value="dark"/></choices>
      <default>'system'</default>
      <summary>Colour scheme</summary>
    </key>
    <key name="backdrop" type="i">
      <range min="-1" max="16777215"/>
      <default>-1</default>
      <summary>The colour behind the Wardrobe's figures, as 0xRRGGBB; -1 for the theme's</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>The size of the window that was closed last</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether that window was maximised</summary>
    </key>
  </schema>
</schemalist>
