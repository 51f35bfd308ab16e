<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="landmarks" tilewidth="620" tileheight="440" tilecount="2" columns="2" objectalignment="bottom">
 <tileoffset x="70" y="140" />
 <image source="landmarks.png" width="1240" height="440" />
 <tile id="0" type="temple">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1" type="ship">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
</tileset>
