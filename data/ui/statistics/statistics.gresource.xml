<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/harborhearts/HarborHearts/ui/statistics">
    <file>headline.ui</file>
    <file>rating-card.ui</file>
    <file>results.ui</file>
    <file>statistics-page.ui</file>
  </gresource>
</gresources>
