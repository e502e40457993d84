<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexfront/Hexfront/cards">
    <file>card-dispatch.ui</file>
    <file>card-panel.ui</file>
    <file>card-tray.ui</file>
    <file>header-buttons.ui</file>
    <file>shortcuts.ui</file>
    <file>skirmish-form.ui</file>
    <file>skirmish-sample.xml</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/hexfront/Hexfront/editor/cards">
    <file alias="area-page.ui">editor/area-page.ui</file>
    <file alias="event-page.ui">editor/event-page.ui</file>
    <file alias="formation-page.ui">editor/formation-page.ui</file>
    <file alias="generate-page.ui">editor/generate-page.ui</file>
    <file alias="hexside-page.ui">editor/hexside-page.ui</file>
    <file alias="level-page.ui">editor/level-page.ui</file>
    <file alias="map-page.ui">editor/map-page.ui</file>
    <file alias="objective-page.ui">editor/objective-page.ui</file>
    <file alias="road-page.ui">editor/road-page.ui</file>
    <file alias="roster-page.ui">editor/roster-page.ui</file>
    <file alias="roster-table.ui">editor/roster-table.ui</file>
    <file alias="scenario-page.ui">editor/scenario-page.ui</file>
    <file alias="sight-page.ui">editor/sight-page.ui</file>
    <file alias="skirmish-panel.ui">editor/skirmish-panel.ui</file>
    <file alias="terrain-page.ui">editor/terrain-page.ui</file>
    <file alias="unit-adder.ui">editor/unit-adder.ui</file>
    <file alias="unit-page.ui">editor/unit-page.ui</file>
  </gresource>
  <gresource prefix="/org/hexfront/Hexfront/icons/scalable/actions">
    <file alias="hf-area-symbolic.svg">icons/hf-area-symbolic.svg</file>
    <file alias="hf-event-symbolic.svg">icons/hf-event-symbolic.svg</file>
    <file alias="hf-formation-symbolic.svg">icons/hf-formation-symbolic.svg</file>
    <file alias="hf-hexside-symbolic.svg">icons/hf-hexside-symbolic.svg</file>
    <file alias="hf-level-symbolic.svg">icons/hf-level-symbolic.svg</file>
    <file alias="hf-objective-symbolic.svg">icons/hf-objective-symbolic.svg</file>
    <file alias="hf-road-symbolic.svg">icons/hf-road-symbolic.svg</file>
    <file alias="hf-roster-symbolic.svg">icons/hf-roster-symbolic.svg</file>
    <file alias="hf-sight-symbolic.svg">icons/hf-sight-symbolic.svg</file>
  </gresource>
</gresources>
