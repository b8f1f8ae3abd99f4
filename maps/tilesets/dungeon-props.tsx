<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="dungeon-props" tilewidth="96" tileheight="96" tilecount="224" columns="16">
 <image source="dungeon-props.png" width="1536" height="1344" />
 <tile id="0">
  <properties>
   <property name="stamp" value="glow 5x5" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="mist 4x3" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="stamp" value="inlay 5x4" />
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="stamp" value="pillar 2x2" />
  </properties>
 </tile>
 <tile id="46" type="wall">
  <properties>
   <property name="stamp" value="pillar 2x2" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="stamp" value="carpet 4x2" />
  </properties>
 </tile>
 <tile id="73" type="water">
  <properties>
   <property name="stamp" value="pool 5x3" />
  </properties>
 </tile>
 <tile id="74" type="water" />
 <tile id="75" type="water" />
 <tile id="76" type="water" />
 <tile id="78" type="low_wall">
  <properties>
   <property name="stamp" value="fallen pillar upright 2x3" />
  </properties>
 </tile>
 <tile id="80" type="difficult">
  <properties>
   <property name="stamp" value="hoard upright 3x4" />
  </properties>
 </tile>
 <tile id="81" type="difficult" />
 <tile id="83" type="low_wall">
  <properties>
   <property name="stamp" value="fallen pillar 3x2" />
  </properties>
 </tile>
 <tile id="84" type="low_wall" />
 <tile id="86" type="low_wall">
  <properties>
   <property name="stamp" value="sarcophagus 3x2" />
  </properties>
 </tile>
 <tile id="87" type="low_wall" />
 <tile id="89" type="water" />
 <tile id="90" type="water" />
 <tile id="91" type="water" />
 <tile id="92" type="water" />
 <tile id="94" type="low_wall" />
 <tile id="96" type="difficult" />
 <tile id="97" type="difficult" />
 <tile id="112" type="difficult" />
 <tile id="113" type="difficult" />
 <tile id="115" type="low_wall">
  <properties>
   <property name="stamp" value="sarcophagus upright 2x3" />
  </properties>
 </tile>
 <tile id="117" type="low_wall">
  <properties>
   <property name="stamp" value="open tomb 3x2" />
  </properties>
 </tile>
 <tile id="118" type="low_wall" />
 <tile id="120" type="low_wall">
  <properties>
   <property name="stamp" value="open tomb upright 2x3" />
  </properties>
 </tile>
 <tile id="122" type="low_wall">
  <properties>
   <property name="stamp" value="altar upright 2x3" />
  </properties>
 </tile>
 <tile id="124" type="difficult">
  <properties>
   <property name="stamp" value="rubble 2x2" />
  </properties>
 </tile>
 <tile id="126" type="difficult">
  <properties>
   <property name="stamp" value="rubble 2x2" />
  </properties>
 </tile>
 <tile id="131" type="low_wall" />
 <tile id="136" type="low_wall" />
 <tile id="138" type="low_wall" />
 <tile id="144" type="difficult">
  <properties>
   <property name="stamp" value="rubble 2x2" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <tile id="149" type="difficult">
  <properties>
   <property name="stamp" value="rubble 2x2" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <tile id="156" type="low_wall">
  <properties>
   <property name="stamp" value="brazier 2x2" />
  </properties>
 </tile>
 <tile id="158" type="low_wall">
  <properties>
   <property name="stamp" value="urns 2x2" />
  </properties>
 </tile>
 <tile id="162" type="low_wall">
  <properties>
   <property name="stamp" value="urns upright 2x2" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <tile id="167" type="low_wall">
  <properties>
   <property name="stamp" value="barrels 2x2" />
  </properties>
 </tile>
 <tile id="169" type="low_wall">
  <properties>
   <property name="stamp" value="crate 2x2" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <tile id="176" type="low_wall">
  <properties>
   <property name="stamp" value="chest 2x2" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="stamp" value="steps 2x2" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="stamp" value="skeleton 2x1" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="stamp" value="skeleton 2x1" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="stamp" value="coins 1x1" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="stamp" value="coins 1x1" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="stamp" value="cobweb 1x1" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="stamp" value="slit 1x1" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="stamp" value="slit upright 1x1" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="stamp" value="threshold 2x1" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="stamp" value="threshold upright 1x2" />
  </properties>
 </tile>
 <wangsets />
</tileset>
