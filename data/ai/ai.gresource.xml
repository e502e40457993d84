<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexfront/Hexfront/ai">
    <file>general.ini</file>
    <file>general-2.ini</file>
    <file>veteran.ini</file>
    <file>veteran-2.ini</file>
  </gresource>
</gresources>
