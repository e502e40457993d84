<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexfront/Hexfront/editor">
    <file>balance-page.ui</file>
    <file>balance-panel.ui</file>
    <file>brush-size.ui</file>
    <file>editor-canvas.ui</file>
    <file>editor-window.ui</file>
    <file>editor.css</file>
    <file>field-row.ui</file>
    <file>list-line.ui</file>
    <file>map-page.ui</file>
    <file>page.ui</file>
    <file>place-page.ui</file>
    <file>problem-list.ui</file>
    <file>resize-panel.ui</file>
    <file>scenario-page.ui</file>
    <file>select-page.ui</file>
    <file>shortcuts.ui</file>
    <file>terrain-page.ui</file>
    <file>trace-panel.ui</file>
  </gresource>
  <gresource prefix="/org/hexfront/Hexfront/icons/scalable/actions">
    <file>hf-balance-symbolic.svg</file>
    <file>hf-brush-symbolic.svg</file>
    <file>hf-chat-symbolic.svg</file>
    <file>hf-erase-symbolic.svg</file>
    <file>hf-fill-symbolic.svg</file>
    <file>hf-generate-symbolic.svg</file>
    <file>hf-map-symbolic.svg</file>
    <file>hf-pick-symbolic.svg</file>
    <file>hf-place-symbolic.svg</file>
    <file>hf-scenario-symbolic.svg</file>
    <file>hf-select-symbolic.svg</file>
    <file>hf-unit-symbolic.svg</file>
  </gresource>
</gresources>
