<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/hexfront/Hexfront/scenarios">
    <file>arnhem.xml</file>
    <file>bannockburn.xml</file>
    <file>cannae.xml</file>
    <file>earth.xml</file>
    <file>europe-1942.xml</file>
    <file>gilly.xml</file>
    <file>hastings.xml</file>
    <file>ligny.xml</file>
    <file>luttich.xml</file>
    <file>marathon.xml</file>
    <file>mediterranean.xml</file>
    <file>mortain.xml</file>
    <file>pacific-1942.xml</file>
    <file>quatre-bras.xml</file>
    <file>tutorial.xml</file>
    <file>tutorial-conquest.xml</file>
    <file>tutorial-defense.xml</file>
    <file>tutorial-ground.xml</file>
    <file>saint-barthelemy.xml</file>
    <file>waterloo.xml</file>
    <file>wavre.xml</file>
  </gresource>
  <gresource prefix="/org/hexfront/Hexfront/campaigns">
    <file alias="hundred-days.hexcampaign">../campaigns/hundred-days.hexcampaign</file>
  </gresource>
</gresources>
