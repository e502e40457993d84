<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexfront/Hexfront/ai">
    <file>game.ini</file>
    <file>hiding.ini</file>
    <file>objective.ini</file>
    <file>order.ini</file>
    <file>purpose.ini</file>
  </gresource>
</gresources>
