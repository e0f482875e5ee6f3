<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/harborhearts/HarborHearts/page">
    <file alias="stand-in.html">page.html</file>
  </gresource>
</gresources>
