<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sketchymaze-level">
    <comment>Sketchy Maze level</comment>
    <glob pattern="*.level"/>
  </mime-type>
  <mime-type type="application/x-sketchymaze-doodad">
    <comment>Sketchy Maze doodad</comment>
    <glob pattern="*.doodad"/>
  </mime-type>
  <mime-type type="application/x-sketchymaze-levelpack">
    <comment>Sketchy Maze level pack</comment>
    <glob pattern="*.levelpack"/>
  </mime-type>
</mime-info>
