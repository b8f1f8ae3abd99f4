<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="village-props" tilewidth="96" tileheight="96" tilecount="256" columns="16">
 <image source="village-props.png" width="1536" height="1536" />
 <tile id="0">
  <properties>
   <property name="stamp" value="bridge 5x5" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="footbridge 5x3" />
  </properties>
 </tile>
 <tile id="10" type="brush">
  <properties>
   <property name="stamp" value="oak 4x4" />
  </properties>
 </tile>
 <tile id="11" type="brush" />
 <tile id="12" type="brush" />
 <tile id="14" type="brush">
  <properties>
   <property name="stamp" value="hedge upright 2x4" />
  </properties>
 </tile>
 <tile id="26" type="brush" />
 <tile id="27" type="brush" />
 <tile id="28" type="brush" />
 <tile id="30" type="brush" />
 <tile id="42" type="brush" />
 <tile id="43" type="brush" />
 <tile id="44" type="brush" />
 <tile id="46" type="brush" />
 <tile id="53" type="brush">
  <properties>
   <property name="stamp" value="oak 4x4" />
  </properties>
 </tile>
 <tile id="54" type="brush" />
 <tile id="55" type="brush" />
 <tile id="69" type="brush" />
 <tile id="70" type="brush" />
 <tile id="71" type="brush" />
 <tile id="73" type="brush">
  <properties>
   <property name="stamp" value="young oak 3x3" />
  </properties>
 </tile>
 <tile id="74" type="brush" />
 <tile id="76" type="brush">
  <properties>
   <property name="stamp" value="beech 3x3" />
  </properties>
 </tile>
 <tile id="77" type="brush" />
 <tile id="80" type="brush">
  <properties>
   <property name="stamp" value="hedge 4x2" />
  </properties>
 </tile>
 <tile id="81" type="brush" />
 <tile id="82" type="brush" />
 <tile id="85" type="brush" />
 <tile id="86" type="brush" />
 <tile id="87" type="brush" />
 <tile id="89" type="brush" />
 <tile id="90" type="brush" />
 <tile id="92" type="brush" />
 <tile id="93" type="brush" />
 <tile id="112" type="brush">
  <properties>
   <property name="stamp" value="bush 2x2" />
  </properties>
 </tile>
 <tile id="114" type="brush">
  <properties>
   <property name="stamp" value="bush 2x2" />
  </properties>
 </tile>
 <tile id="116" type="brush">
  <properties>
   <property name="stamp" value="briar 2x2" />
  </properties>
 </tile>
 <tile id="118" type="low_wall">
  <properties>
   <property name="stamp" value="cart 4x3" />
  </properties>
 </tile>
 <tile id="119" type="low_wall" />
 <tile id="120" type="low_wall" />
 <tile id="122" type="low_wall">
  <properties>
   <property name="stamp" value="well 3x3" />
  </properties>
 </tile>
 <tile id="123" type="low_wall" />
 <tile id="125" type="low_wall">
  <properties>
   <property name="stamp" value="haystack 3x3" />
  </properties>
 </tile>
 <tile id="126" type="low_wall" />
 <tile id="134" type="low_wall" />
 <tile id="135" type="low_wall" />
 <tile id="136" type="low_wall" />
 <tile id="138" type="low_wall" />
 <tile id="139" type="low_wall" />
 <tile id="141" type="low_wall" />
 <tile id="142" type="low_wall" />
 <tile id="144" type="low_wall">
  <properties>
   <property name="stamp" value="bale 2x2" />
  </properties>
 </tile>
 <tile id="146" type="low_wall">
  <properties>
   <property name="stamp" value="bale upright 2x2" />
  </properties>
 </tile>
 <tile id="164" type="low_wall">
  <properties>
   <property name="stamp" value="logs 3x2" />
  </properties>
 </tile>
 <tile id="165" type="low_wall" />
 <tile id="167" type="low_wall">
  <properties>
   <property name="stamp" value="logs upright 2x3" />
  </properties>
 </tile>
 <tile id="169" type="low_wall">
  <properties>
   <property name="stamp" value="trough 3x2" />
  </properties>
 </tile>
 <tile id="170" type="low_wall" />
 <tile id="172" type="low_wall">
  <properties>
   <property name="stamp" value="table 3x2" />
  </properties>
 </tile>
 <tile id="173" type="low_wall" />
 <tile id="176" type="low_wall">
  <properties>
   <property name="stamp" value="table upright 2x3" />
  </properties>
 </tile>
 <tile id="178" type="low_wall">
  <properties>
   <property name="stamp" value="red bed upright 2x3" />
  </properties>
 </tile>
 <tile id="183" type="low_wall" />
 <tile id="192" type="low_wall" />
 <tile id="194" type="low_wall" />
 <tile id="196" type="low_wall">
  <properties>
   <property name="stamp" value="green bed 3x2" />
  </properties>
 </tile>
 <tile id="197" type="low_wall" />
 <tile id="201" type="low_wall">
  <properties>
   <property name="stamp" value="hearth 2x2" />
  </properties>
 </tile>
 <tile id="203" type="low_wall">
  <properties>
   <property name="stamp" value="boulder 2x2" />
  </properties>
 </tile>
 <tile id="205" type="low_wall">
  <properties>
   <property name="stamp" value="boulder 2x2" />
  </properties>
 </tile>
 <tile id="215" type="low_wall">
  <properties>
   <property name="stamp" value="barrels 2x2" />
  </properties>
 </tile>
 <tile id="224" type="low_wall">
  <properties>
   <property name="stamp" value="barrels upright 2x2" />
  </properties>
 </tile>
 <tile id="226" type="low_wall">
  <properties>
   <property name="stamp" value="crate 2x2" />
  </properties>
 </tile>
 <tile id="228" type="low_wall">
  <properties>
   <property name="stamp" value="chest 2x2" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="stamp" value="rug 3x2" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="stamp" value="long rug 4x2" />
  </properties>
 </tile>
 <wangsets />
</tileset>
