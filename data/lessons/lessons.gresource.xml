<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/harborhearts/HarborHearts/lessons">
    <file>course.txt</file>
    <file>first-hand.lesson</file>
  </gresource>
</gresources>
