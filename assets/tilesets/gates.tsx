<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="gates" tilewidth="224" tileheight="240" tilecount="8" columns="4" objectalignment="bottom">
 <tileoffset x="0" y="8" />
 <image source="gates.png" width="896" height="480" />
 <tile id="0" type="arena gate">
  <properties>
   <property name="doorway" type="int" value="76" />
  </properties>
 </tile>
 <tile id="1" type="arena canopy" />
 <tile id="2" type="ruin gate">
  <properties>
   <property name="doorway" type="int" value="76" />
  </properties>
 </tile>
 <tile id="3" type="pit gate">
  <properties>
   <property name="doorway" type="int" value="106" />
  </properties>
 </tile>
 <tile id="4" type="pit canopy" />
 <tile id="5" type="night gate">
  <properties>
   <property name="doorway" type="int" value="76" />
  </properties>
 </tile>
 <tile id="6" type="night canopy" />
</tileset>
