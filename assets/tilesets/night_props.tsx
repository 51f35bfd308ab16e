<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="night_props" tilewidth="196" tileheight="168" tilecount="30" columns="5">
 <tileoffset x="-70" y="2" />
 <image source="night_props.png" width="980" height="1008" />
 <tile id="0" type="pillar">
  <properties>
   <property name="terrain" value="wall" />
   <property name="upright" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="1" type="pillar">
  <properties>
   <property name="terrain" value="wall" />
   <property name="upright" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2" type="column">
  <properties>
   <property name="terrain" value="wall" />
   <property name="upright" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3" type="brazier">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="3.2" />
  </properties>
  <animation>
   <frame tileid="3" duration="90" />
   <frame tileid="4" duration="90" />
   <frame tileid="5" duration="90" />
   <frame tileid="6" duration="90" />
   <frame tileid="7" duration="90" />
   <frame tileid="8" duration="90" />
   <frame tileid="9" duration="90" />
   <frame tileid="10" duration="90" />
  </animation>
 </tile>
 <tile id="4" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="3.2" />
  </properties>
 </tile>
 <tile id="5" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="3.2" />
  </properties>
 </tile>
 <tile id="6" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="3.2" />
  </properties>
 </tile>
 <tile id="7" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="3.2" />
  </properties>
 </tile>
 <tile id="8" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="3.2" />
  </properties>
 </tile>
 <tile id="9" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="3.2" />
  </properties>
 </tile>
 <tile id="10" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="3.2" />
  </properties>
 </tile>
 <tile id="11" type="altar">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="5.0" />
  </properties>
  <animation>
   <frame tileid="11" duration="90" />
   <frame tileid="12" duration="90" />
   <frame tileid="13" duration="90" />
   <frame tileid="14" duration="90" />
   <frame tileid="15" duration="90" />
   <frame tileid="16" duration="90" />
   <frame tileid="17" duration="90" />
   <frame tileid="18" duration="90" />
  </animation>
 </tile>
 <tile id="12" type="altar, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="5.0" />
  </properties>
 </tile>
 <tile id="13" type="altar, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="5.0" />
  </properties>
 </tile>
 <tile id="14" type="altar, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="5.0" />
  </properties>
 </tile>
 <tile id="15" type="altar, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="5.0" />
  </properties>
 </tile>
 <tile id="16" type="altar, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="5.0" />
  </properties>
 </tile>
 <tile id="17" type="altar, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="5.0" />
  </properties>
 </tile>
 <tile id="18" type="altar, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="5.0" />
  </properties>
 </tile>
 <tile id="19" type="torch">
  <properties>
   <property name="light" type="float" value="2.6" />
  </properties>
  <animation>
   <frame tileid="19" duration="90" />
   <frame tileid="20" duration="90" />
   <frame tileid="21" duration="90" />
   <frame tileid="22" duration="90" />
   <frame tileid="23" duration="90" />
   <frame tileid="24" duration="90" />
   <frame tileid="25" duration="90" />
   <frame tileid="26" duration="90" />
  </animation>
 </tile>
</tileset>
