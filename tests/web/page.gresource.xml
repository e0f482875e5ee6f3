<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/test/page">
    <file alias="index.html">page.txt</file>
    <file alias="page.css">page.txt</file>
    <file alias="page.js">page.txt</file>
    <file alias="page.js.gz">page.txt.gz</file>
    <file alias="guest.wasm.gz">page.txt.gz</file>
    <file alias="art/cards.svg">page.txt</file>
    <file>large.bin</file>
  </gresource>
  <gresource prefix="/test">
    <file alias="private.txt">page.txt</file>
    <file alias="odd/page.xyz">page.txt</file>
  </gresource>
</gresources>
