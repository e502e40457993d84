<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="org.hexfront.Hexfront.Speed">
    <value nick="slow" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="fast" value="2"/>
    <value nick="instant" value="3"/>
  </enum>
  <enum id="org.hexfront.Hexfront.PauseAt">
    <value nick="action" value="0"/>
    <value nick="round" value="1"/>
    <value nick="turn" value="2"/>
    <value nick="end" value="3"/>
  </enum>
  <enum id="org.hexfront.Hexfront.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <enum id="org.hexfront.Hexfront.SkirmishKind">
    <value nick="any" value="0"/>
    <value nick="assault" value="1"/>
    <value nick="meeting" value="2"/>
    <value nick="breakthrough" value="3"/>
  </enum>

  <schema id="org.hexfront.Hexfront" path="/org/hexfront/Hexfront/">
    <key name="window-size" type="(ii)">
      <default>(1360, 840)</default>
      <summary>Size of the game window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the game window is maximized</summary>
    </key>
    <key name="editor-size" type="(ii)">
      <default>(1320, 840)</default>
      <summary>Size of the editor’s window</summary>
    </key>
    <key name="editor-maximized" type="b">
      <default>false</default>
      <summary>Whether the editor’s window is maximized</summary>
    </key>
    <key name="style" enum="org.hexfront.Hexfront.Style">
      <default>"system"</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="speed" enum="org.hexfront.Hexfront.Speed">
      <default>"normal"</default>
      <summary>How fast moves, shots and cards are shown</summary>
    </key>
    <key name="reduce-motion" type="b">
      <default>false</default>
      <summary>Show still pictures instead of animations</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play short sounds for cards, moves, shots and results</summary>
    </key>
    <key name="end-rounds" type="b">
      <default>false</default>
      <summary>End a round after its last move, without waiting for a chance to undo</summary>
    </key>
    <key name="open-report" type="b">
      <default>true</default>
      <summary>Open a report as each turn of a conquest game begins</summary>
    </key>
    <key name="show-products" type="b">
      <default>true</default>
      <summary>Show on the map what each town builds</summary>
    </key>
    <key name="show-goals" type="b">
      <default>false</default>
      <summary>Show on the map where units are going</summary>
    </key>
    <key name="follow-fighting" type="b">
      <default>false</default>
      <summary>Move the camera to each fight while watching</summary>
    </key>
    <key name="pause-at" enum="org.hexfront.Hexfront.PauseAt">
      <default>"end"</default>
      <summary>Where a replay, or a game between computer players, pauses</summary>
    </key>
    <key name="pause-unfocused" type="b">
      <default>false</default>
      <summary>Pause them while the window does not have the focus</summary>
    </key>
    <key name="hosting-addresses" type="(ss)">
      <default>("", "")</default>
      <summary>The address to listen on and the public name that were chosen last for guests</summary>
    </key>
    <key name="opponent" type="s">
      <default>"recruit"</default>
      <summary>The computer player that was chosen last</summary>
    </key>
    <key name="skirmish-size" type="(ii)">
      <default>(12, 8)</default>
      <summary>The columns and rows that were chosen last for a skirmish</summary>
    </key>
    <key name="skirmish-kind" enum="org.hexfront.Hexfront.SkirmishKind">
      <default>"any"</default>
      <summary>The kind of skirmish that was chosen last</summary>
    </key>
    <key name="skirmish-basic" type="b">
      <default>true</default>
      <summary>Whether a skirmish keeps to the basic rules</summary>
    </key>
    <key name="skirmish-fog" type="b">
      <default>false</default>
      <summary>Whether a skirmish has fog of war</summary>
    </key>
    <key name="conquest-opponent" type="s">
      <default>"recruit"</default>
      <summary>The computer player that was chosen last for a conquest game</summary>
    </key>
  </schema>
</schemalist>
