<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexfront/Hexfront/ai">
    <file>general.ini</file>
    <file>veteran.ini</file>
  </gresource>
</gresources>
