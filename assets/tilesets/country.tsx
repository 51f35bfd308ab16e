<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="country" tilewidth="256" tileheight="208" tilecount="56" columns="8" objectalignment="bottom">
 <tileoffset x="48" y="32" />
 <image source="country.png" width="2048" height="1456" />
 <tile id="0" type="olive">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="1" type="olive">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="2" type="olive">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="3" type="olive">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="4" type="oak">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="5" type="oak">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="6" type="oak">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="7" type="oak">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="8" type="cypress">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="9" type="cypress">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="10" type="cypress">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="11" type="cypress">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="12" type="oleander">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="13" type="oleander">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="14" type="oleander">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="15" type="oleander">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="16" type="bush">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="17" type="bush">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="18" type="bush">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="19" type="bush">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="20" type="rocks">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="21" type="rocks">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="22" type="rocks">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="23" type="rocks">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="24" type="stones">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="25" type="stones">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="26" type="stones">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="27" type="stones">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="rough" />
   <property name="ground" value="rough" />
  </properties>
 </tile>
 <tile id="28" type="crag">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
   <property name="ground" value="crag" />
  </properties>
 </tile>
 <tile id="29" type="crag">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
   <property name="ground" value="crag" />
  </properties>
 </tile>
 <tile id="30" type="crag">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
   <property name="ground" value="crag" />
  </properties>
 </tile>
 <tile id="31" type="crag">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
   <property name="ground" value="crag" />
  </properties>
 </tile>
 <tile id="32" type="wall">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="wall" />
   <property name="ground" value="wall" />
  </properties>
 </tile>
 <tile id="36" type="poppies">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="37" type="poppies">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="38" type="poppies">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="39" type="poppies">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="40" type="flowers">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="41" type="flowers">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="42" type="flowers">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="43" type="flowers">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="44" type="reeds">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="45" type="reeds">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="46" type="reeds">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="47" type="reeds">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="48" type="tussocks">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="49" type="tussocks">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="50" type="tussocks">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="51" type="tussocks">
  <properties>
   <property name="upright" type="bool" value="true" />
   <property name="terrain" value="floor" />
  </properties>
 </tile>
</tileset>
