<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/harborhearts/HarborHearts/ui/learn">
    <file>daily-panel.ui</file>
    <file>exercise-page.ui</file>
    <file>guide.ui</file>
    <file>learn-page.ui</file>
    <file>learn.css</file>
    <file>puzzle-card.ui</file>
    <file>puzzles-page.ui</file>
    <file>tile.ui</file>
    <file>welcome.ui</file>
  </gresource>
</gresources>
