<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexfront/Hexfront">
    <file>address-group.ui</file>
    <file>chat-button.ui</file>
    <file>game-page.ui</file>
    <file>game-row.ui</file>
    <file>guest-banner.ui</file>
    <file>invitation-row.ui</file>
    <file>invitations-window.ui</file>
    <file>join-page.ui</file>
    <file>log-panel.ui</file>
    <file>new-game-page.ui</file>
    <file>playback-bar.ui</file>
    <file>preferences.ui</file>
    <file>rules-window.ui</file>
    <file>scenario-card.ui</file>
    <file>shortcuts.ui</file>
    <file>stage.ui</file>
    <file>start-page.ui</file>
    <file>summary.ui</file>
    <file>window.ui</file>
    <file>wing.ui</file>
    <file>zoom-buttons.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
