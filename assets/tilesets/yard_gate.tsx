<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="yard_gate" tilewidth="192" tileheight="132" tilecount="1" columns="1" objectalignment="bottom">
 <tileoffset x="0" y="12" />
 <image source="yard_gate.png" width="192" height="132" />
 <tile id="0" type="gatehouse">
  <properties>
   <property name="doorway" type="int" value="74" />
   <property name="swings" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
