<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="dungeon-props" tilewidth="96" tileheight="96" tilecount="208" columns="16">
 <image source="dungeon-props.png" width="1536" height="1248" />
 <tile id="0">
  <properties>
   <property name="stamp" value="glow 5x5" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="inlay 5x4" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="carpet 4x2" />
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="stamp" value="pillar 2x2" />
  </properties>
 </tile>
 <tile id="42" type="water">
  <properties>
   <property name="stamp" value="pool 5x3" />
  </properties>
 </tile>
 <tile id="43" type="water" />
 <tile id="44" type="water" />
 <tile id="45" type="water" />
 <tile id="47">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <tile id="58" type="water" />
 <tile id="59" type="water" />
 <tile id="60" type="water" />
 <tile id="61" type="water" />
 <tile id="63">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <tile id="69" type="difficult">
  <properties>
   <property name="stamp" value="hoard upright 3x4" />
  </properties>
 </tile>
 <tile id="70" type="difficult" />
 <tile id="72" type="wall">
  <properties>
   <property name="stamp" value="pillar 2x2" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <tile id="80" type="low_wall">
  <properties>
   <property name="stamp" value="fallen pillar 3x2" />
  </properties>
 </tile>
 <tile id="81" type="low_wall" />
 <tile id="83" type="low_wall">
  <properties>
   <property name="stamp" value="fallen pillar upright 2x3" />
  </properties>
 </tile>
 <tile id="85" type="difficult" />
 <tile id="86" type="difficult" />
 <tile id="90" type="low_wall">
  <properties>
   <property name="stamp" value="sarcophagus 3x2" />
  </properties>
 </tile>
 <tile id="91" type="low_wall" />
 <tile id="93" type="low_wall">
  <properties>
   <property name="stamp" value="sarcophagus upright 2x3" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <tile id="99" type="low_wall" />
 <tile id="101" type="difficult" />
 <tile id="102" type="difficult" />
 <tile id="104" type="low_wall">
  <properties>
   <property name="stamp" value="open tomb upright 2x3" />
  </properties>
 </tile>
 <tile id="109" type="low_wall" />
 <tile id="111">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <tile id="112" type="low_wall">
  <properties>
   <property name="stamp" value="open tomb 3x2" />
  </properties>
 </tile>
 <tile id="113" type="low_wall" />
 <tile id="120" type="low_wall" />
 <tile id="122" type="low_wall">
  <properties>
   <property name="stamp" value="altar upright 2x3" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="stamp" value="coins 1x1" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="stamp" value="coins 1x1" />
  </properties>
 </tile>
 <tile id="131" type="difficult">
  <properties>
   <property name="stamp" value="rubble 2x2" />
  </properties>
 </tile>
 <tile id="133" type="difficult">
  <properties>
   <property name="stamp" value="rubble 2x2" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="stamp" value="cobweb 1x1" />
  </properties>
 </tile>
 <tile id="138" type="low_wall" />
 <tile id="140" type="difficult">
  <properties>
   <property name="stamp" value="rubble 2x2" />
  </properties>
 </tile>
 <tile id="142" type="difficult">
  <properties>
   <property name="stamp" value="rubble 2x2" />
  </properties>
 </tile>
 <tile id="144" type="low_wall">
  <properties>
   <property name="stamp" value="brazier 2x2" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="stamp" value="slit 1x1" />
  </properties>
 </tile>
 <tile id="151" type="low_wall">
  <properties>
   <property name="stamp" value="urns 2x2" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="stamp" value="slit upright 1x1" />
  </properties>
 </tile>
 <tile id="162" type="low_wall">
  <properties>
   <property name="stamp" value="urns upright 2x2" />
  </properties>
 </tile>
 <tile id="164" type="low_wall">
  <properties>
   <property name="stamp" value="barrels 2x2" />
  </properties>
 </tile>
 <tile id="169" type="low_wall">
  <properties>
   <property name="stamp" value="crate 2x2" />
  </properties>
 </tile>
 <tile id="171" type="low_wall">
  <properties>
   <property name="stamp" value="chest 2x2" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="stamp" value="steps 2x2" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="stamp" value="threshold upright 1x2" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="stamp" value="skeleton 2x1" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="stamp" value="skeleton 2x1" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="stamp" value="threshold 2x1" />
  </properties>
 </tile>
 <wangsets />
</tileset>
