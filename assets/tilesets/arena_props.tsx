<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="arena_props" tilewidth="196" tileheight="168" tilecount="20" columns="5">
 <tileoffset x="-70" y="2" />
 <image source="arena_props.png" width="980" height="672" />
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
 <tile id="3" type="west statue">
  <properties>
   <property name="terrain" value="wall" />
   <property name="upright" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="4" type="east statue">
  <properties>
   <property name="terrain" value="wall" />
   <property name="upright" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5" type="brazier">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="4.0" />
  </properties>
  <animation>
   <frame tileid="5" duration="90" />
   <frame tileid="6" duration="90" />
   <frame tileid="7" duration="90" />
   <frame tileid="8" duration="90" />
   <frame tileid="9" duration="90" />
   <frame tileid="10" duration="90" />
   <frame tileid="11" duration="90" />
   <frame tileid="12" duration="90" />
  </animation>
 </tile>
 <tile id="6" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="4.0" />
  </properties>
 </tile>
 <tile id="7" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="4.0" />
  </properties>
 </tile>
 <tile id="8" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="4.0" />
  </properties>
 </tile>
 <tile id="9" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="4.0" />
  </properties>
 </tile>
 <tile id="10" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="4.0" />
  </properties>
 </tile>
 <tile id="11" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="4.0" />
  </properties>
 </tile>
 <tile id="12" type="brazier, still">
  <properties>
   <property name="terrain" value="brazier" />
   <property name="upright" type="bool" value="true" />
   <property name="light" type="float" value="4.0" />
  </properties>
 </tile>
 <tile id="13" type="red banner" />
 <tile id="14" type="blue banner" />
 <tile id="15" type="tracks" />
 <tile id="16" type="old blood" />
 <tile id="17" type="tracks" />
 <tile id="18" type="old blood" />
</tileset>
