<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="starship-props" tilewidth="96" tileheight="96" tilecount="144" columns="16">
 <image source="starship-props.png" width="1536" height="864" />
 <tile id="0" type="wall">
  <properties>
   <property name="stamp" value="reactor 3x3" />
  </properties>
 </tile>
 <tile id="1" type="wall" />
 <tile id="3" type="wall">
  <properties>
   <property name="stamp" value="shuttle 5x4" />
  </properties>
 </tile>
 <tile id="4" type="wall" />
 <tile id="5" type="wall" />
 <tile id="6" type="wall" />
 <tile id="8" type="wall">
  <properties>
   <property name="stamp" value="orange pod 3x3" />
  </properties>
 </tile>
 <tile id="9" type="wall" />
 <tile id="11" type="low_wall">
  <properties>
   <property name="stamp" value="orange case 2x2" />
  </properties>
 </tile>
 <tile id="13" type="low_wall">
  <properties>
   <property name="stamp" value="orange case upright 2x2" />
  </properties>
 </tile>
 <tile id="16" type="wall" />
 <tile id="17" type="wall" />
 <tile id="19" type="wall" />
 <tile id="20" type="wall" />
 <tile id="21" type="wall" />
 <tile id="22" type="wall" />
 <tile id="24" type="wall" />
 <tile id="25" type="wall" />
 <tile id="35" type="wall" />
 <tile id="36" type="wall" />
 <tile id="37" type="wall" />
 <tile id="38" type="wall" />
 <tile id="43" type="wall">
  <properties>
   <property name="stamp" value="blue pod 3x3" />
  </properties>
 </tile>
 <tile id="44" type="wall" />
 <tile id="46" type="low_wall">
  <properties>
   <property name="stamp" value="blue case 2x2" />
  </properties>
 </tile>
 <tile id="48" type="low_wall">
  <properties>
   <property name="stamp" value="blue case upright 2x2" />
  </properties>
 </tile>
 <tile id="56" type="low_wall">
  <properties>
   <property name="stamp" value="console 3x2" />
  </properties>
 </tile>
 <tile id="57" type="low_wall" />
 <tile id="59" type="wall" />
 <tile id="60" type="wall" />
 <tile id="66" type="low_wall">
  <properties>
   <property name="stamp" value="console upright 2x3" />
  </properties>
 </tile>
 <tile id="68" type="low_wall">
  <properties>
   <property name="stamp" value="amber console 3x2" />
  </properties>
 </tile>
 <tile id="69" type="low_wall" />
 <tile id="78" type="low_wall">
  <properties>
   <property name="stamp" value="amber console upright 2x3" />
  </properties>
 </tile>
 <tile id="80" type="low_wall">
  <properties>
   <property name="stamp" value="coolant 2x2" />
  </properties>
 </tile>
 <tile id="82" type="low_wall" />
 <tile id="87" type="low_wall">
  <properties>
   <property name="stamp" value="chart table 3x3" />
  </properties>
 </tile>
 <tile id="88" type="low_wall" />
 <tile id="90" type="low_wall">
  <properties>
   <property name="stamp" value="bunk 3x2" />
  </properties>
 </tile>
 <tile id="91" type="low_wall" />
 <tile id="94" type="low_wall" />
 <tile id="100" type="low_wall">
  <properties>
   <property name="stamp" value="cot 3x2" />
  </properties>
 </tile>
 <tile id="101" type="low_wall" />
 <tile id="103" type="low_wall" />
 <tile id="104" type="low_wall" />
 <tile id="112" type="brush">
  <properties>
   <property name="stamp" value="planter 3x2" />
  </properties>
 </tile>
 <tile id="113" type="brush" />
 <tile id="122" type="low_wall">
  <properties>
   <property name="stamp" value="fuel 2x2" />
  </properties>
 </tile>
 <tile id="124" type="difficult">
  <properties>
   <property name="stamp" value="cables 2x2" />
  </properties>
 </tile>
 <tile id="126" type="difficult">
  <properties>
   <property name="stamp" value="cables 2x2" />
  </properties>
 </tile>
 <wangsets />
</tileset>
