<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/harborhearts/HarborHearts">
    <file compressed="true">puzzles.tsv</file>
  </gresource>
</gresources>
