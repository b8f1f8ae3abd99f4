<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="marsh-props" tilewidth="96" tileheight="96" tilecount="240" columns="16">
 <image source="marsh-props.png" width="1536" height="1440" />
 <tile id="0">
  <properties>
   <property name="stamp" value="boardwalk 5x3" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="boardwalk 5x3" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="moon 4x4" />
  </properties>
 </tile>
 <tile id="14" type="brush">
  <properties>
   <property name="stamp" value="reed bed upright 2x3" />
  </properties>
 </tile>
 <tile id="30" type="brush" />
 <tile id="48" type="brush">
  <properties>
   <property name="stamp" value="willow 4x4" />
  </properties>
 </tile>
 <tile id="49" type="brush" />
 <tile id="50" type="brush" />
 <tile id="52" type="brush">
  <properties>
   <property name="stamp" value="willow 4x4" />
  </properties>
 </tile>
 <tile id="53" type="brush" />
 <tile id="54" type="brush" />
 <tile id="64" type="brush" />
 <tile id="65" type="brush" />
 <tile id="66" type="brush" />
 <tile id="68" type="brush" />
 <tile id="69" type="brush" />
 <tile id="70" type="brush" />
 <tile id="72" type="brush">
  <properties>
   <property name="stamp" value="alder 4x4" />
  </properties>
 </tile>
 <tile id="73" type="brush" />
 <tile id="74" type="brush" />
 <tile id="76" type="brush">
  <properties>
   <property name="stamp" value="young alder 3x3" />
  </properties>
 </tile>
 <tile id="77" type="brush" />
 <tile id="80" type="brush" />
 <tile id="81" type="brush" />
 <tile id="82" type="brush" />
 <tile id="84" type="brush" />
 <tile id="85" type="brush" />
 <tile id="86" type="brush" />
 <tile id="88" type="brush" />
 <tile id="89" type="brush" />
 <tile id="90" type="brush" />
 <tile id="92" type="brush" />
 <tile id="93" type="brush" />
 <tile id="104" type="brush" />
 <tile id="105" type="brush" />
 <tile id="106" type="brush" />
 <tile id="112" type="brush">
  <properties>
   <property name="stamp" value="maple 3x3" />
  </properties>
 </tile>
 <tile id="113" type="brush" />
 <tile id="115" type="brush">
  <properties>
   <property name="stamp" value="reed bed 3x2" />
  </properties>
 </tile>
 <tile id="116" type="brush" />
 <tile id="118" type="brush">
  <properties>
   <property name="stamp" value="reed bed upright 2x3" />
  </properties>
 </tile>
 <tile id="124" type="brush">
  <properties>
   <property name="stamp" value="reed bed 3x2" />
  </properties>
 </tile>
 <tile id="125" type="brush" />
 <tile id="128" type="brush" />
 <tile id="129" type="brush" />
 <tile id="134" type="brush" />
 <tile id="136" type="brush">
  <properties>
   <property name="stamp" value="reeds 2x2" />
  </properties>
 </tile>
 <tile id="138" type="brush">
  <properties>
   <property name="stamp" value="reeds 2x2" />
  </properties>
 </tile>
 <tile id="147" type="brush">
  <properties>
   <property name="stamp" value="reeds 2x2" />
  </properties>
 </tile>
 <tile id="156" type="brush">
  <properties>
   <property name="stamp" value="bush 2x2" />
  </properties>
 </tile>
 <tile id="158" type="brush">
  <properties>
   <property name="stamp" value="bush 2x2" />
  </properties>
 </tile>
 <tile id="160" type="low_wall">
  <properties>
   <property name="stamp" value="log 3x2" />
  </properties>
 </tile>
 <tile id="161" type="low_wall" />
 <tile id="165" type="low_wall">
  <properties>
   <property name="stamp" value="log upright 2x3" />
  </properties>
 </tile>
 <tile id="167" type="low_wall">
  <properties>
   <property name="stamp" value="stump 2x2" />
  </properties>
 </tile>
 <tile id="169" type="wall">
  <properties>
   <property name="stamp" value="column 2x2" />
  </properties>
 </tile>
 <tile id="179" type="wall">
  <properties>
   <property name="stamp" value="column 2x2" />
  </properties>
 </tile>
 <tile id="181" type="low_wall" />
 <tile id="187" type="wall">
  <properties>
   <property name="stamp" value="menhir 2x2" />
  </properties>
 </tile>
 <tile id="189" type="wall">
  <properties>
   <property name="stamp" value="menhir 2x2" />
  </properties>
 </tile>
 <tile id="192" type="low_wall">
  <properties>
   <property name="stamp" value="fallen column 3x2" />
  </properties>
 </tile>
 <tile id="193" type="low_wall" />
 <tile id="199" type="low_wall">
  <properties>
   <property name="stamp" value="altar 3x2" />
  </properties>
 </tile>
 <tile id="200" type="low_wall" />
 <tile id="211" type="difficult">
  <properties>
   <property name="stamp" value="rubble 2x2" />
  </properties>
 </tile>
 <tile id="213" type="difficult">
  <properties>
   <property name="stamp" value="rubble 2x2" />
  </properties>
 </tile>
 <tile id="218" type="difficult">
  <properties>
   <property name="stamp" value="rubble 2x2" />
  </properties>
 </tile>
 <tile id="220" type="low_wall">
  <properties>
   <property name="stamp" value="urns 2x2" />
  </properties>
 </tile>
 <wangsets />
</tileset>
