<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexfront/Hexfront/conquest">
    <file>conquest-panel.ui</file>
    <file>overview.ui</file>
    <file>roster.ui</file>
    <file>shortcuts.ui</file>
    <file>style.css</file>
    <file>survey-buttons.ui</file>
    <file>turn-report.ui</file>
    <file>unit-card.ui</file>
    <file>unit-table.ui</file>
    <file>world-chooser.ui</file>
    <file>world-options.ui</file>
  </gresource>
  <gresource prefix="/org/hexfront/Hexfront/editor/conquest">
    <file alias="condition-page.ui">editor/condition-page.ui</file>
    <file alias="generate-page.ui">editor/generate-page.ui</file>
    <file alias="generate-panel.ui">editor/generate-panel.ui</file>
    <file alias="period-page.ui">editor/period-page.ui</file>
    <file alias="period-sheets.ui">editor/period-sheets.ui</file>
    <file alias="placement-page.ui">editor/placement-page.ui</file>
    <file alias="scenario-page.ui">editor/scenario-page.ui</file>
    <file alias="sides-page.ui">editor/sides-page.ui</file>
    <file alias="terrain-page.ui">editor/terrain-page.ui</file>
    <file alias="word-list.ui">editor/word-list.ui</file>
    <file alias="word-sheet.ui">editor/word-sheet.ui</file>
  </gresource>
  <gresource prefix="/org/hexfront/Hexfront/icons/scalable/actions">
    <file alias="hf-condition-symbolic.svg">icons/hf-condition-symbolic.svg</file>
    <file alias="hf-period-symbolic.svg">icons/hf-period-symbolic.svg</file>
    <file alias="hf-sides-symbolic.svg">icons/hf-sides-symbolic.svg</file>
    <file alias="hf-placement-symbolic.svg">hf-unit-symbolic.svg</file>
  </gresource>
</gresources>
