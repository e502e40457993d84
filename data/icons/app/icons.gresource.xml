<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexfront/Hexfront/icons/scalable/apps">
    <file>org.hexfront.Hexfront.svg</file>
    <file>org.hexfront.Hexfront-symbolic.svg</file>
  </gresource>
</gresources>
