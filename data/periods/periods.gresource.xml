<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexfront/Hexfront/periods">
    <file>ancient.per</file>
    <file>sea-and-air.per</file>
    <file>standard.per</file>
  </gresource>
</gresources>
