<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/harborhearts/HarborHearts/ui/online">
    <file>deal-row.ui</file>
    <file>link-page.ui</file>
    <file>page.ui</file>
    <file>question.ui</file>
    <file>seat-row.ui</file>
    <file>settings.ui</file>
    <file>status-row.ui</file>
    <file>window-parts.ui</file>
  </gresource>
</gresources>
