<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/harborhearts/HarborHearts">
    <file>style.css</file>
    <file>high-contrast.css</file>
    <file>pages.css</file>
    <file>art/back-compass.svg</file>
    <file>art/back-fish.svg</file>
    <file>art/back-lighthouse.svg</file>
    <file>art/back-regatta.svg</file>
    <file>art/back-scallops.svg</file>
    <file>art/cards-large.svg</file>
    <file>art/cards.svg</file>
    <file>art/emblems.svg</file>
    <file>art/fjord-day.svg</file>
    <file>art/fjord-night.svg</file>
    <file>art/four-colour.css</file>
    <file>art/friends.svg</file>
    <file>art/harbor-day.svg</file>
    <file>art/harbor-night.svg</file>
    <file>art/lagoon-day.svg</file>
    <file>art/lagoon-night.svg</file>
    <file>art/regulars.svg</file>
    <file>art/table-fjord-day.svg</file>
    <file>art/table-fjord-night.svg</file>
    <file alias="art/table-harbor-day.svg">art/table-day.svg</file>
    <file alias="art/table-harbor-night.svg">art/table-night.svg</file>
    <file>art/table-lagoon-day.svg</file>
    <file>art/table-lagoon-night.svg</file>
    <file>ui/about.ui</file>
    <file>ui/hand-box.ui</file>
    <file>ui/help/example.ui</file>
    <file>ui/help/help.ui</file>
    <file>ui/help/how-to-play.ui</file>
    <file>ui/help/key.ui</file>
    <file>ui/help/reader.ui</file>
    <file>ui/help/section.ui</file>
    <file>ui/help/shortcuts-window.ui</file>
    <file>ui/help/shortcuts.ui</file>
    <file>ui/help/strategy.ui</file>
    <file>ui/new-game-dialog.ui</file>
    <file>ui/pause-page.ui</file>
    <file>ui/plate.ui</file>
    <file>ui/preferences.ui</file>
    <file>ui/scores-page.ui</file>
    <file>ui/summary.ui</file>
    <file>ui/summary-row.ui</file>
    <file>ui/table.ui</file>
    <file>ui/tools.ui</file>
    <file>ui/window.ui</file>
  </gresource>
  <gresource prefix="/org/harborhearts/HarborHearts/icons/scalable/actions">
    <file alias="content-loading-symbolic.svg">icons/content-loading-symbolic.svg</file>
    <file alias="edit-undo-symbolic.svg">icons/edit-undo-symbolic.svg</file>
    <file alias="emblem-ok-symbolic.svg">icons/emblem-ok-symbolic.svg</file>
    <file alias="go-first-symbolic-rtl.svg">icons/go-first-symbolic-rtl.svg</file>
    <file alias="go-first-symbolic.svg">icons/go-first-symbolic.svg</file>
    <file alias="go-last-symbolic-rtl.svg">icons/go-last-symbolic-rtl.svg</file>
    <file alias="go-last-symbolic.svg">icons/go-last-symbolic.svg</file>
    <file alias="hearts-hint-symbolic.svg">icons/hearts-hint-symbolic.svg</file>
    <file alias="hearts-last-trick-symbolic.svg">icons/hearts-last-trick-symbolic.svg</file>
    <file alias="hearts-learn-symbolic.svg">icons/hearts-learn-symbolic.svg</file>
    <file alias="hearts-passed-symbolic.svg">icons/hearts-passed-symbolic.svg</file>
    <file alias="hearts-phrases-symbolic.svg">icons/hearts-phrases-symbolic.svg</file>
    <file alias="hearts-qr-code-symbolic.svg">icons/hearts-qr-code-symbolic.svg</file>
    <file alias="hearts-scores-symbolic.svg">icons/hearts-scores-symbolic.svg</file>
    <file alias="hearts-unsaved-symbolic.svg">icons/hearts-unsaved-symbolic.svg</file>
    <file alias="network-wired-symbolic.svg">icons/network-wired-symbolic.svg</file>
    <file alias="org.harborhearts.HarborHearts-symbolic.svg">icons/org.harborhearts.HarborHearts-symbolic.svg</file>
    <file alias="org.harborhearts.HarborHearts.svg">icons/org.harborhearts.HarborHearts.svg</file>
    <file alias="system-users-symbolic.svg">icons/system-users-symbolic.svg</file>
    <file alias="view-grid-symbolic.svg">icons/view-grid-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/harborhearts/HarborHearts/sounds">
    <file>card.wav</file>
    <file>trick.wav</file>
    <file>hearts-broken.wav</file>
    <file>queen.wav</file>
    <file>moon.wav</file>
    <file>end.wav</file>
  </gresource>
</gresources>
