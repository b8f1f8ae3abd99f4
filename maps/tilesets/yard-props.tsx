<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="yard-props" tilewidth="96" tileheight="96" tilecount="272" columns="16">
 <image source="yard-props.png" width="1536" height="1632" />
 <tile id="0" type="wall">
  <properties>
   <property name="stamp" value="rust container 6x3" />
  </properties>
 </tile>
 <tile id="1" type="wall" />
 <tile id="2" type="wall" />
 <tile id="3" type="wall" />
 <tile id="4" type="wall" />
 <tile id="6" type="wall">
  <properties>
   <property name="stamp" value="blue container 6x3" />
  </properties>
 </tile>
 <tile id="7" type="wall" />
 <tile id="8" type="wall" />
 <tile id="9" type="wall" />
 <tile id="10" type="wall" />
 <tile id="12" type="wall">
  <properties>
   <property name="stamp" value="green container upright 3x5" />
  </properties>
 </tile>
 <tile id="13" type="wall" />
 <tile id="16" type="wall" />
 <tile id="17" type="wall" />
 <tile id="18" type="wall" />
 <tile id="19" type="wall" />
 <tile id="20" type="wall" />
 <tile id="22" type="wall" />
 <tile id="23" type="wall" />
 <tile id="24" type="wall" />
 <tile id="25" type="wall" />
 <tile id="26" type="wall" />
 <tile id="28" type="wall" />
 <tile id="29" type="wall" />
 <tile id="44" type="wall" />
 <tile id="45" type="wall" />
 <tile id="48" type="wall">
  <properties>
   <property name="stamp" value="ochre container 5x3" />
  </properties>
 </tile>
 <tile id="49" type="wall" />
 <tile id="50" type="wall" />
 <tile id="51" type="wall" />
 <tile id="53" type="wall">
  <properties>
   <property name="stamp" value="teal container upright 3x4" />
  </properties>
 </tile>
 <tile id="54" type="wall" />
 <tile id="56" type="low_wall">
  <properties>
   <property name="stamp" value="forklift 3x2" />
  </properties>
 </tile>
 <tile id="57" type="low_wall" />
 <tile id="60" type="wall" />
 <tile id="61" type="wall" />
 <tile id="64" type="wall" />
 <tile id="65" type="wall" />
 <tile id="66" type="wall" />
 <tile id="67" type="wall" />
 <tile id="69" type="wall" />
 <tile id="70" type="wall" />
 <tile id="85" type="wall" />
 <tile id="86" type="wall" />
 <tile id="88" type="low_wall">
  <properties>
   <property name="stamp" value="lorry 7x3" />
  </properties>
 </tile>
 <tile id="89" type="low_wall" />
 <tile id="90" type="low_wall" />
 <tile id="91" type="low_wall" />
 <tile id="92" type="low_wall" />
 <tile id="93" type="low_wall" />
 <tile id="96" type="low_wall">
  <properties>
   <property name="stamp" value="maroon car upright 3x4" />
  </properties>
 </tile>
 <tile id="97" type="low_wall" />
 <tile id="104" type="low_wall" />
 <tile id="105" type="low_wall" />
 <tile id="106" type="low_wall" />
 <tile id="107" type="low_wall" />
 <tile id="108" type="low_wall" />
 <tile id="109" type="low_wall" />
 <tile id="112" type="low_wall" />
 <tile id="113" type="low_wall" />
 <tile id="115" type="low_wall">
  <properties>
   <property name="stamp" value="silver car upright 3x4" />
  </properties>
 </tile>
 <tile id="116" type="low_wall" />
 <tile id="128" type="low_wall" />
 <tile id="129" type="low_wall" />
 <tile id="131" type="low_wall" />
 <tile id="132" type="low_wall" />
 <tile id="134" type="low_wall">
  <properties>
   <property name="stamp" value="barrier 3x2" />
  </properties>
 </tile>
 <tile id="135" type="low_wall" />
 <tile id="137" type="low_wall">
  <properties>
   <property name="stamp" value="barrier upright 2x3" />
  </properties>
 </tile>
 <tile id="139" type="low_wall">
  <properties>
   <property name="stamp" value="sandbags 3x2" />
  </properties>
 </tile>
 <tile id="140" type="low_wall" />
 <tile id="142" type="low_wall">
  <properties>
   <property name="stamp" value="sandbags upright 2x3" />
  </properties>
 </tile>
 <tile id="147" type="low_wall" />
 <tile id="148" type="low_wall" />
 <tile id="153" type="low_wall" />
 <tile id="158" type="low_wall" />
 <tile id="160" type="low_wall">
  <properties>
   <property name="stamp" value="desk 3x2" />
  </properties>
 </tile>
 <tile id="161" type="low_wall" />
 <tile id="166" type="low_wall">
  <properties>
   <property name="stamp" value="cabinets 2x2" />
  </properties>
 </tile>
 <tile id="171" type="low_wall">
  <properties>
   <property name="stamp" value="crate 2x2" />
  </properties>
 </tile>
 <tile id="179" type="low_wall">
  <properties>
   <property name="stamp" value="crate upright 2x2" />
  </properties>
 </tile>
 <tile id="184" type="low_wall">
  <properties>
   <property name="stamp" value="pallets 2x2" />
  </properties>
 </tile>
 <tile id="189" type="low_wall">
  <properties>
   <property name="stamp" value="cartons 2x2" />
  </properties>
 </tile>
 <tile id="192" type="low_wall">
  <properties>
   <property name="stamp" value="blue drums 2x2" />
  </properties>
 </tile>
 <tile id="197" type="low_wall">
  <properties>
   <property name="stamp" value="red drums 2x2" />
  </properties>
 </tile>
 <tile id="202" type="low_wall">
  <properties>
   <property name="stamp" value="reel 2x2" />
  </properties>
 </tile>
 <tile id="210" type="difficult">
  <properties>
   <property name="stamp" value="tyres 2x2" />
  </properties>
 </tile>
 <tile id="215" type="difficult">
  <properties>
   <property name="stamp" value="tyres 2x2" />
  </properties>
 </tile>
 <tile id="220" type="brush">
  <properties>
   <property name="stamp" value="weeds 2x2" />
  </properties>
 </tile>
 <tile id="222" type="brush">
  <properties>
   <property name="stamp" value="weeds 2x2" />
  </properties>
 </tile>
 <tile id="224" type="brush">
  <properties>
   <property name="stamp" value="weeds 2x2" />
  </properties>
 </tile>
 <tile id="228" type="brush">
  <properties>
   <property name="stamp" value="thicket 3x3" />
  </properties>
 </tile>
 <tile id="229" type="brush" />
 <tile id="233" type="brush">
  <properties>
   <property name="stamp" value="thicket 3x3" />
  </properties>
 </tile>
 <tile id="234" type="brush" />
 <tile id="244" type="brush" />
 <tile id="245" type="brush" />
 <tile id="249" type="brush" />
 <tile id="250" type="brush" />
 <wangsets />
</tileset>
