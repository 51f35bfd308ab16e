<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="fixtures" tilewidth="56" tileheight="40" tilecount="9" columns="9">
 <image source="fixtures.png" width="504" height="40" />
 <tile id="0" type="trapdoor">
  <properties>
   <property name="terrain" value="trapdoor" />
  </properties>
 </tile>
 <tile id="1" type="fire">
  <properties>
   <property name="terrain" value="fire" />
   <property name="light" type="float" value="1.6" />
  </properties>
  <animation>
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
   <frame tileid="3" duration="160" />
   <frame tileid="4" duration="160" />
   <frame tileid="5" duration="160" />
   <frame tileid="6" duration="160" />
   <frame tileid="7" duration="160" />
   <frame tileid="8" duration="160" />
  </animation>
 </tile>
 <tile id="2" type="fire, still">
  <properties>
   <property name="terrain" value="fire" />
   <property name="light" type="float" value="1.6" />
  </properties>
 </tile>
 <tile id="3" type="fire, still">
  <properties>
   <property name="terrain" value="fire" />
   <property name="light" type="float" value="1.6" />
  </properties>
 </tile>
 <tile id="4" type="fire, still">
  <properties>
   <property name="terrain" value="fire" />
   <property name="light" type="float" value="1.6" />
  </properties>
 </tile>
 <tile id="5" type="fire, still">
  <properties>
   <property name="terrain" value="fire" />
   <property name="light" type="float" value="1.6" />
  </properties>
 </tile>
 <tile id="6" type="fire, still">
  <properties>
   <property name="terrain" value="fire" />
   <property name="light" type="float" value="1.6" />
  </properties>
 </tile>
 <tile id="7" type="fire, still">
  <properties>
   <property name="terrain" value="fire" />
   <property name="light" type="float" value="1.6" />
  </properties>
 </tile>
 <tile id="8" type="fire, still">
  <properties>
   <property name="terrain" value="fire" />
   <property name="light" type="float" value="1.6" />
  </properties>
 </tile>
</tileset>
