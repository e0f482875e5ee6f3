<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/harborhearts/HarborHearts/expert">
    <file>weights.bin</file>
    <file>weights-other.bin</file>
  </gresource>
</gresources>
