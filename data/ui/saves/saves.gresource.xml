<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/harborhearts/HarborHearts/ui/saves">
    <file>finished-matches-page.ui</file>
    <file>slot-card.ui</file>
    <file>saved-games-page.ui</file>
  </gresource>
</gresources>
