<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/harborhearts/HarborHearts/ui/coach">
    <file>aids.ui</file>
    <file>coach.css</file>
    <file>example-page.ui</file>
    <file>match-page.ui</file>
    <file>memory-panel.ui</file>
    <file>option-list.ui</file>
    <file>review-page.ui</file>
    <file>verdict-panel.ui</file>
  </gresource>
</gresources>
