<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="village-props" tilewidth="96" tileheight="96" tilecount="240" columns="16">
 <image source="village-props.png" width="1536" height="1440" />
 <tile id="0">
  <properties>
   <property name="stamp" value="bridge 5x5" />
  </properties>
 </tile>
 <tile id="5" type="brush">
  <properties>
   <property name="stamp" value="oak 4x4" />
  </properties>
 </tile>
 <tile id="6" type="brush" />
 <tile id="7" type="brush" />
 <tile id="9" type="brush">
  <properties>
   <property name="stamp" value="oak 4x4" />
  </properties>
 </tile>
 <tile id="10" type="brush" />
 <tile id="11" type="brush" />
 <tile id="13" type="brush">
  <properties>
   <property name="stamp" value="young oak 3x3" />
  </properties>
 </tile>
 <tile id="14" type="brush" />
 <tile id="21" type="brush" />
 <tile id="22" type="brush" />
 <tile id="23" type="brush" />
 <tile id="25" type="brush" />
 <tile id="26" type="brush" />
 <tile id="27" type="brush" />
 <tile id="29" type="brush" />
 <tile id="30" type="brush" />
 <tile id="37" type="brush" />
 <tile id="38" type="brush" />
 <tile id="39" type="brush" />
 <tile id="41" type="brush" />
 <tile id="42" type="brush" />
 <tile id="43" type="brush" />
 <tile id="61" type="brush">
  <properties>
   <property name="stamp" value="beech 3x3" />
  </properties>
 </tile>
 <tile id="62" type="brush" />
 <tile id="69" type="brush">
  <properties>
   <property name="stamp" value="hedge 4x2" />
  </properties>
 </tile>
 <tile id="70" type="brush" />
 <tile id="71" type="brush" />
 <tile id="73" type="brush">
  <properties>
   <property name="stamp" value="hedge upright 2x4" />
  </properties>
 </tile>
 <tile id="75" type="brush">
  <properties>
   <property name="stamp" value="bush 2x2" />
  </properties>
 </tile>
 <tile id="77" type="brush" />
 <tile id="78" type="brush" />
 <tile id="80" type="brush">
  <properties>
   <property name="stamp" value="bush 2x2" />
  </properties>
 </tile>
 <tile id="82" type="brush">
  <properties>
   <property name="stamp" value="briar 2x2" />
  </properties>
 </tile>
 <tile id="89" type="brush" />
 <tile id="100" type="low_wall">
  <properties>
   <property name="stamp" value="cart 4x3" />
  </properties>
 </tile>
 <tile id="101" type="low_wall" />
 <tile id="102" type="low_wall" />
 <tile id="105" type="brush" />
 <tile id="107" type="low_wall">
  <properties>
   <property name="stamp" value="well 3x3" />
  </properties>
 </tile>
 <tile id="108" type="low_wall" />
 <tile id="110" type="low_wall">
  <properties>
   <property name="stamp" value="bale 2x2" />
  </properties>
 </tile>
 <tile id="112" type="low_wall">
  <properties>
   <property name="stamp" value="haystack 3x3" />
  </properties>
 </tile>
 <tile id="113" type="low_wall" />
 <tile id="116" type="low_wall" />
 <tile id="117" type="low_wall" />
 <tile id="118" type="low_wall" />
 <tile id="123" type="low_wall" />
 <tile id="124" type="low_wall" />
 <tile id="128" type="low_wall" />
 <tile id="129" type="low_wall" />
 <tile id="136" type="low_wall">
  <properties>
   <property name="stamp" value="bale upright 2x2" />
  </properties>
 </tile>
 <tile id="142" type="low_wall">
  <properties>
   <property name="stamp" value="logs upright 2x3" />
  </properties>
 </tile>
 <tile id="147" type="low_wall">
  <properties>
   <property name="stamp" value="logs 3x2" />
  </properties>
 </tile>
 <tile id="148" type="low_wall" />
 <tile id="150" type="low_wall">
  <properties>
   <property name="stamp" value="table upright 2x3" />
  </properties>
 </tile>
 <tile id="154" type="low_wall">
  <properties>
   <property name="stamp" value="trough 3x2" />
  </properties>
 </tile>
 <tile id="155" type="low_wall" />
 <tile id="158" type="low_wall" />
 <tile id="160" type="low_wall">
  <properties>
   <property name="stamp" value="table 3x2" />
  </properties>
 </tile>
 <tile id="161" type="low_wall" />
 <tile id="166" type="low_wall" />
 <tile id="168" type="low_wall">
  <properties>
   <property name="stamp" value="red bed upright 2x3" />
  </properties>
 </tile>
 <tile id="179" type="low_wall">
  <properties>
   <property name="stamp" value="green bed 3x2" />
  </properties>
 </tile>
 <tile id="180" type="low_wall" />
 <tile id="184" type="low_wall" />
 <tile id="186" type="low_wall">
  <properties>
   <property name="stamp" value="hearth 2x2" />
  </properties>
 </tile>
 <tile id="188" type="low_wall">
  <properties>
   <property name="stamp" value="boulder 2x2" />
  </properties>
 </tile>
 <tile id="190" type="low_wall">
  <properties>
   <property name="stamp" value="boulder 2x2" />
  </properties>
 </tile>
 <tile id="192" type="low_wall">
  <properties>
   <property name="stamp" value="barrels 2x2" />
  </properties>
 </tile>
 <tile id="198" type="low_wall">
  <properties>
   <property name="stamp" value="barrels upright 2x2" />
  </properties>
 </tile>
 <tile id="210" type="low_wall">
  <properties>
   <property name="stamp" value="crate 2x2" />
  </properties>
 </tile>
 <tile id="212" type="low_wall">
  <properties>
   <property name="stamp" value="chest 2x2" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="stamp" value="rug 3x2" />
  </properties>
 </tile>
 <wangsets />
</tileset>
