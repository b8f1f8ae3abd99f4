<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="pass-props" tilewidth="96" tileheight="96" tilecount="224" columns="16">
 <image source="pass-props.png" width="1536" height="1344" />
 <tile id="0">
  <properties>
   <property name="stamp" value="bridge 6x5" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="stamp" value="rope bridge 6x4" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="stamp" value="glow 3x3" />
  </properties>
 </tile>
 <tile id="60" type="brush">
  <properties>
   <property name="stamp" value="old fir 4x4" />
  </properties>
 </tile>
 <tile id="61" type="brush" />
 <tile id="62" type="brush" />
 <tile id="70" type="brush">
  <properties>
   <property name="stamp" value="fir 3x3" />
  </properties>
 </tile>
 <tile id="71" type="brush" />
 <tile id="73" type="brush">
  <properties>
   <property name="stamp" value="fir 3x3" />
  </properties>
 </tile>
 <tile id="74" type="brush" />
 <tile id="76" type="brush" />
 <tile id="77" type="brush" />
 <tile id="78" type="brush" />
 <tile id="80" type="brush">
  <properties>
   <property name="stamp" value="fir 3x3" />
  </properties>
 </tile>
 <tile id="81" type="brush" />
 <tile id="83" type="brush">
  <properties>
   <property name="stamp" value="sapling 2x2" />
  </properties>
 </tile>
 <tile id="86" type="brush" />
 <tile id="87" type="brush" />
 <tile id="89" type="brush" />
 <tile id="90" type="brush" />
 <tile id="92" type="brush" />
 <tile id="93" type="brush" />
 <tile id="94" type="brush" />
 <tile id="96" type="brush" />
 <tile id="97" type="brush" />
 <tile id="115" type="brush">
  <properties>
   <property name="stamp" value="sapling 2x2" />
  </properties>
 </tile>
 <tile id="117" type="wall">
  <properties>
   <property name="stamp" value="crag 3x3" />
  </properties>
 </tile>
 <tile id="118" type="wall" />
 <tile id="120" type="wall">
  <properties>
   <property name="stamp" value="crag 3x3" />
  </properties>
 </tile>
 <tile id="121" type="wall" />
 <tile id="123" type="wall">
  <properties>
   <property name="stamp" value="long crag 4x3" />
  </properties>
 </tile>
 <tile id="124" type="wall" />
 <tile id="125" type="wall" />
 <tile id="128" type="low_wall">
  <properties>
   <property name="stamp" value="boulder 2x2" />
  </properties>
 </tile>
 <tile id="133" type="wall" />
 <tile id="134" type="wall" />
 <tile id="136" type="wall" />
 <tile id="137" type="wall" />
 <tile id="139" type="wall" />
 <tile id="140" type="wall" />
 <tile id="141" type="wall" />
 <tile id="146" type="low_wall">
  <properties>
   <property name="stamp" value="boulder 2x2" />
  </properties>
 </tile>
 <tile id="160" type="low_wall">
  <properties>
   <property name="stamp" value="boulder 2x2" />
  </properties>
 </tile>
 <tile id="164" type="climb">
  <properties>
   <property name="stamp" value="lookout 3x3" />
  </properties>
 </tile>
 <tile id="165" type="climb" />
 <tile id="167" type="low_wall">
  <properties>
   <property name="stamp" value="tent 3x2" />
  </properties>
 </tile>
 <tile id="168" type="low_wall" />
 <tile id="170" type="low_wall">
  <properties>
   <property name="stamp" value="fire 2x2" />
  </properties>
 </tile>
 <tile id="172" type="low_wall">
  <properties>
   <property name="stamp" value="cart 4x3" />
  </properties>
 </tile>
 <tile id="173" type="low_wall" />
 <tile id="174" type="low_wall" />
 <tile id="180" type="climb" />
 <tile id="181" type="climb" />
 <tile id="188" type="low_wall" />
 <tile id="189" type="low_wall" />
 <tile id="190" type="low_wall" />
 <tile id="192" type="low_wall">
  <properties>
   <property name="stamp" value="logs 3x2" />
  </properties>
 </tile>
 <tile id="193" type="low_wall" />
 <tile id="199" type="low_wall">
  <properties>
   <property name="stamp" value="crate 2x2" />
  </properties>
 </tile>
 <tile id="201" type="low_wall">
  <properties>
   <property name="stamp" value="barrels 2x2" />
  </properties>
 </tile>
 <wangsets />
</tileset>
