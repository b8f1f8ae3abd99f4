<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="starship-ground" tilewidth="96" tileheight="96" tilecount="336" columns="16">
 <image source="starship-ground.png" width="1536" height="2016" />
 <tile id="0" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="1" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="2" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="3" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="4" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="5" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="6" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="7" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="8" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="9" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="10" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="11" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="12" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="13" type="pit">
  <properties>
   <property name="stamp" value="stars 1x1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="stamp" value="corridor 1x1" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="stamp" value="corridor 1x1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="corridor 1x1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="stamp" value="corridor 1x1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="corridor 1x1" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="stamp" value="corridor 1x1" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="stamp" value="command 1x1" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="stamp" value="command 1x1" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="stamp" value="command 1x1" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="stamp" value="command 1x1" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="stamp" value="command 1x1" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="stamp" value="command 1x1" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="stamp" value="cabin 1x1" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="stamp" value="cabin 1x1" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="stamp" value="cabin 1x1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="cabin 1x1" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="stamp" value="cabin 1x1" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="stamp" value="cabin 1x1" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="stamp" value="sickbay 1x1" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="stamp" value="sickbay 1x1" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="stamp" value="sickbay 1x1" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="stamp" value="sickbay 1x1" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="stamp" value="hold 1x1" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="stamp" value="hold 1x1" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="stamp" value="hold 1x1" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="stamp" value="hold 1x1" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="stamp" value="hold 1x1" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="stamp" value="bay 1x1" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="stamp" value="bay 1x1" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="stamp" value="bay 1x1" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="stamp" value="bay 1x1" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="stamp" value="bay 1x1" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="stamp" value="grating 1x1" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="stamp" value="grating 1x1" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="stamp" value="grating 1x1" />
  </properties>
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="stamp" value="armour 0 1x1" />
  </properties>
 </tile>
 <tile id="50" type="wall">
  <properties>
   <property name="stamp" value="armour 1 1x1" />
  </properties>
 </tile>
 <tile id="51" type="wall">
  <properties>
   <property name="stamp" value="armour 4 1x1" />
  </properties>
 </tile>
 <tile id="52" type="wall">
  <properties>
   <property name="stamp" value="armour 5 1x1" />
  </properties>
 </tile>
 <tile id="53" type="wall">
  <properties>
   <property name="stamp" value="armour 7 1x1" />
  </properties>
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="stamp" value="armour 16 1x1" />
  </properties>
 </tile>
 <tile id="55" type="wall">
  <properties>
   <property name="stamp" value="armour 17 1x1" />
  </properties>
 </tile>
 <tile id="56" type="wall">
  <properties>
   <property name="stamp" value="armour 17 1x1" />
  </properties>
 </tile>
 <tile id="57" type="wall">
  <properties>
   <property name="stamp" value="armour 17 1x1" />
  </properties>
 </tile>
 <tile id="58" type="wall">
  <properties>
   <property name="stamp" value="armour 17 1x1" />
  </properties>
 </tile>
 <tile id="59" type="wall">
  <properties>
   <property name="stamp" value="armour 20 1x1" />
  </properties>
 </tile>
 <tile id="60" type="wall">
  <properties>
   <property name="stamp" value="armour 21 1x1" />
  </properties>
 </tile>
 <tile id="61" type="wall">
  <properties>
   <property name="stamp" value="armour 23 1x1" />
  </properties>
 </tile>
 <tile id="62" type="wall">
  <properties>
   <property name="stamp" value="armour 28 1x1" />
  </properties>
 </tile>
 <tile id="63" type="wall">
  <properties>
   <property name="stamp" value="armour 29 1x1" />
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="stamp" value="armour 31 1x1" />
  </properties>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="stamp" value="armour 31 1x1" />
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="stamp" value="armour 31 1x1" />
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="stamp" value="armour 31 1x1" />
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="stamp" value="armour 64 1x1" />
  </properties>
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="stamp" value="armour 65 1x1" />
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="stamp" value="armour 68 1x1" />
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="stamp" value="armour 68 1x1" />
  </properties>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="stamp" value="armour 68 1x1" />
  </properties>
 </tile>
 <tile id="73" type="wall">
  <properties>
   <property name="stamp" value="armour 68 1x1" />
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="stamp" value="armour 69 1x1" />
  </properties>
 </tile>
 <tile id="75" type="wall">
  <properties>
   <property name="stamp" value="armour 71 1x1" />
  </properties>
 </tile>
 <tile id="76" type="wall">
  <properties>
   <property name="stamp" value="armour 80 1x1" />
  </properties>
 </tile>
 <tile id="77" type="wall">
  <properties>
   <property name="stamp" value="armour 81 1x1" />
  </properties>
 </tile>
 <tile id="78" type="wall">
  <properties>
   <property name="stamp" value="armour 84 1x1" />
  </properties>
 </tile>
 <tile id="79" type="wall">
  <properties>
   <property name="stamp" value="armour 85 1x1" />
  </properties>
 </tile>
 <tile id="80" type="wall">
  <properties>
   <property name="stamp" value="armour 87 1x1" />
  </properties>
 </tile>
 <tile id="81" type="wall">
  <properties>
   <property name="stamp" value="armour 92 1x1" />
  </properties>
 </tile>
 <tile id="82" type="wall">
  <properties>
   <property name="stamp" value="armour 93 1x1" />
  </properties>
 </tile>
 <tile id="83" type="wall">
  <properties>
   <property name="stamp" value="armour 95 1x1" />
  </properties>
 </tile>
 <tile id="84" type="wall">
  <properties>
   <property name="stamp" value="armour 112 1x1" />
  </properties>
 </tile>
 <tile id="85" type="wall">
  <properties>
   <property name="stamp" value="armour 113 1x1" />
  </properties>
 </tile>
 <tile id="86" type="wall">
  <properties>
   <property name="stamp" value="armour 116 1x1" />
  </properties>
 </tile>
 <tile id="87" type="wall">
  <properties>
   <property name="stamp" value="armour 117 1x1" />
  </properties>
 </tile>
 <tile id="88" type="wall">
  <properties>
   <property name="stamp" value="armour 119 1x1" />
  </properties>
 </tile>
 <tile id="89" type="wall">
  <properties>
   <property name="stamp" value="armour 124 1x1" />
  </properties>
 </tile>
 <tile id="90" type="wall">
  <properties>
   <property name="stamp" value="armour 124 1x1" />
  </properties>
 </tile>
 <tile id="91" type="wall">
  <properties>
   <property name="stamp" value="armour 124 1x1" />
  </properties>
 </tile>
 <tile id="92" type="wall">
  <properties>
   <property name="stamp" value="armour 124 1x1" />
  </properties>
 </tile>
 <tile id="93" type="wall">
  <properties>
   <property name="stamp" value="armour 125 1x1" />
  </properties>
 </tile>
 <tile id="94" type="wall">
  <properties>
   <property name="stamp" value="armour 127 1x1" />
  </properties>
 </tile>
 <tile id="95" type="wall">
  <properties>
   <property name="stamp" value="armour 193 1x1" />
  </properties>
 </tile>
 <tile id="96" type="wall">
  <properties>
   <property name="stamp" value="armour 197 1x1" />
  </properties>
 </tile>
 <tile id="97" type="wall">
  <properties>
   <property name="stamp" value="armour 199 1x1" />
  </properties>
 </tile>
 <tile id="98" type="wall">
  <properties>
   <property name="stamp" value="armour 199 1x1" />
  </properties>
 </tile>
 <tile id="99" type="wall">
  <properties>
   <property name="stamp" value="armour 199 1x1" />
  </properties>
 </tile>
 <tile id="100" type="wall">
  <properties>
   <property name="stamp" value="armour 199 1x1" />
  </properties>
 </tile>
 <tile id="101" type="wall">
  <properties>
   <property name="stamp" value="armour 209 1x1" />
  </properties>
 </tile>
 <tile id="102" type="wall">
  <properties>
   <property name="stamp" value="armour 213 1x1" />
  </properties>
 </tile>
 <tile id="103" type="wall">
  <properties>
   <property name="stamp" value="armour 215 1x1" />
  </properties>
 </tile>
 <tile id="104" type="wall">
  <properties>
   <property name="stamp" value="armour 221 1x1" />
  </properties>
 </tile>
 <tile id="105" type="wall">
  <properties>
   <property name="stamp" value="armour 223 1x1" />
  </properties>
 </tile>
 <tile id="106" type="wall">
  <properties>
   <property name="stamp" value="armour 241 1x1" />
  </properties>
 </tile>
 <tile id="107" type="wall">
  <properties>
   <property name="stamp" value="armour 241 1x1" />
  </properties>
 </tile>
 <tile id="108" type="wall">
  <properties>
   <property name="stamp" value="armour 241 1x1" />
  </properties>
 </tile>
 <tile id="109" type="wall">
  <properties>
   <property name="stamp" value="armour 241 1x1" />
  </properties>
 </tile>
 <tile id="110" type="wall">
  <properties>
   <property name="stamp" value="armour 245 1x1" />
  </properties>
 </tile>
 <tile id="111" type="wall">
  <properties>
   <property name="stamp" value="armour 247 1x1" />
  </properties>
 </tile>
 <tile id="112" type="wall">
  <properties>
   <property name="stamp" value="armour 253 1x1" />
  </properties>
 </tile>
 <tile id="113" type="wall">
  <properties>
   <property name="stamp" value="armour 255 1x1" />
  </properties>
 </tile>
 <tile id="114" type="wall">
  <properties>
   <property name="stamp" value="armour 255 1x1" />
  </properties>
 </tile>
 <tile id="115" type="wall">
  <properties>
   <property name="stamp" value="armour 255 1x1" />
  </properties>
 </tile>
 <tile id="116" type="wall">
  <properties>
   <property name="stamp" value="armour 255 1x1" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="stamp" value="violet nebula 6x4" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="stamp" value="grime 3x3" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="stamp" value="emblem 2x2" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="stamp" value="lamp light 3x3" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="stamp" value="chevrons 1x2" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="stamp" value="oil 1x1" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="stamp" value="oil 1x1" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="stamp" value="vent 1x1" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="stamp" value="guide light 1x1" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="stamp" value="guide light upright 1x1" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="stamp" value="collar 1x4" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="stamp" value="teal nebula 6x4" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="stamp" value="reactor light 8x6" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="stamp" value="amber light 3x3" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="stamp" value="hatching 3x2" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="stamp" value="pad 4x4" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="stars" type="corner" tile="13">
   <wangcolor name="stars" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="corridor" type="corner" tile="19">
   <wangcolor name="corridor" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="command" type="corner" tile="25">
   <wangcolor name="command" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="22" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="25" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cabin" type="corner" tile="31">
   <wangcolor name="cabin" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="sickbay" type="corner" tile="35">
   <wangcolor name="sickbay" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="hold" type="corner" tile="40">
   <wangcolor name="hold" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="bay" type="corner" tile="45">
   <wangcolor name="bay" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="grating" type="corner" tile="48">
   <wangcolor name="grating" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="armour" type="mixed" tile="116">
   <wangcolor name="armour" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="49" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="50" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="51" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="52" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="53" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="54" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="55" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="56" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="57" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="58" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="59" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="60" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="61" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="62" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="63" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="64" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="65" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="66" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="67" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="68" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="69" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="70" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="71" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="72" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="73" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="74" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="75" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="76" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="77" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="78" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="79" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="80" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="81" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="82" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="83" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="84" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="85" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="86" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="87" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="88" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="89" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="90" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="91" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="92" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="93" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="94" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="95" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="96" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="97" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="98" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="99" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="100" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="101" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="102" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="103" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="105" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="107" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="108" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="109" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="110" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="111" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="112" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="113" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="114" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="115" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="116" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
