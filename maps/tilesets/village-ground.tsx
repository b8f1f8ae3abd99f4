<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="village-ground" tilewidth="96" tileheight="96" tilecount="288" columns="16">
 <image source="village-ground.png" width="1536" height="1728" />
 <tile id="0">
  <properties>
   <property name="stamp" value="grass 1x1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="stamp" value="grass 1x1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="stamp" value="grass 1x1" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="stamp" value="grass 1x1" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="stamp" value="grass 1x1" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="grass 1x1" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="stamp" value="grass 1x1" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="stamp" value="grass 1x1" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="stamp" value="grass 1x1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="stamp" value="grass 1x1" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="grass 1x1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="stamp" value="grass 1x1" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="stamp" value="road 1 1x1" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="road 1 1x1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="stamp" value="road 2 1x1" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="stamp" value="road 2 1x1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="road 3 1x1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="stamp" value="road 3 1x1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="road 3 1x1" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="stamp" value="road 4 1x1" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="stamp" value="road 4 1x1" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="stamp" value="road 5 1x1" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="stamp" value="road 6 1x1" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="stamp" value="road 6 1x1" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="stamp" value="road 6 1x1" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="stamp" value="road 7 1x1" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="stamp" value="road 7 1x1" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="stamp" value="road 8 1x1" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="stamp" value="road 8 1x1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="road 9 1x1" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="stamp" value="road 9 1x1" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="stamp" value="road 9 1x1" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="stamp" value="road 10 1x1" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="stamp" value="road 11 1x1" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="stamp" value="road 11 1x1" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="stamp" value="road 12 1x1" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="stamp" value="road 12 1x1" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="stamp" value="road 12 1x1" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="stamp" value="road 13 1x1" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="stamp" value="road 13 1x1" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="stamp" value="road 14 1x1" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="stamp" value="road 14 1x1" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="stamp" value="road 15 1x1" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="stamp" value="road 15 1x1" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="stamp" value="road 15 1x1" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="stamp" value="road 15 1x1" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="stamp" value="road 15 1x1" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="stamp" value="road 15 1x1" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="stamp" value="stream 1 1x1" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="stamp" value="stream 1 1x1" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="stamp" value="stream 2 1x1" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="stamp" value="stream 2 1x1" />
  </properties>
 </tile>
 <tile id="52" type="water">
  <properties>
   <property name="stamp" value="stream 3 1x1" />
  </properties>
 </tile>
 <tile id="53" type="water">
  <properties>
   <property name="stamp" value="stream 3 1x1" />
  </properties>
 </tile>
 <tile id="54" type="water">
  <properties>
   <property name="stamp" value="stream 3 1x1" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="stamp" value="stream 4 1x1" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="stamp" value="stream 4 1x1" />
  </properties>
 </tile>
 <tile id="57" type="water">
  <properties>
   <property name="stamp" value="stream 5 1x1" />
  </properties>
 </tile>
 <tile id="58" type="water">
  <properties>
   <property name="stamp" value="stream 6 1x1" />
  </properties>
 </tile>
 <tile id="59" type="water">
  <properties>
   <property name="stamp" value="stream 6 1x1" />
  </properties>
 </tile>
 <tile id="60" type="water">
  <properties>
   <property name="stamp" value="stream 6 1x1" />
  </properties>
 </tile>
 <tile id="61" type="water">
  <properties>
   <property name="stamp" value="stream 7 1x1" />
  </properties>
 </tile>
 <tile id="62" type="water">
  <properties>
   <property name="stamp" value="stream 7 1x1" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="stamp" value="stream 8 1x1" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="stamp" value="stream 8 1x1" />
  </properties>
 </tile>
 <tile id="65" type="water">
  <properties>
   <property name="stamp" value="stream 9 1x1" />
  </properties>
 </tile>
 <tile id="66" type="water">
  <properties>
   <property name="stamp" value="stream 9 1x1" />
  </properties>
 </tile>
 <tile id="67" type="water">
  <properties>
   <property name="stamp" value="stream 9 1x1" />
  </properties>
 </tile>
 <tile id="68" type="water">
  <properties>
   <property name="stamp" value="stream 10 1x1" />
  </properties>
 </tile>
 <tile id="69" type="water">
  <properties>
   <property name="stamp" value="stream 11 1x1" />
  </properties>
 </tile>
 <tile id="70" type="water">
  <properties>
   <property name="stamp" value="stream 11 1x1" />
  </properties>
 </tile>
 <tile id="71" type="water">
  <properties>
   <property name="stamp" value="stream 12 1x1" />
  </properties>
 </tile>
 <tile id="72" type="water">
  <properties>
   <property name="stamp" value="stream 12 1x1" />
  </properties>
 </tile>
 <tile id="73" type="water">
  <properties>
   <property name="stamp" value="stream 12 1x1" />
  </properties>
 </tile>
 <tile id="74" type="water">
  <properties>
   <property name="stamp" value="stream 13 1x1" />
  </properties>
 </tile>
 <tile id="75" type="water">
  <properties>
   <property name="stamp" value="stream 13 1x1" />
  </properties>
 </tile>
 <tile id="76" type="water">
  <properties>
   <property name="stamp" value="stream 14 1x1" />
  </properties>
 </tile>
 <tile id="77" type="water">
  <properties>
   <property name="stamp" value="stream 14 1x1" />
  </properties>
 </tile>
 <tile id="78" type="water">
  <properties>
   <property name="stamp" value="stream 15 1x1" />
  </properties>
 </tile>
 <tile id="79" type="water">
  <properties>
   <property name="stamp" value="stream 15 1x1" />
  </properties>
 </tile>
 <tile id="80" type="water">
  <properties>
   <property name="stamp" value="stream 15 1x1" />
  </properties>
 </tile>
 <tile id="81" type="water">
  <properties>
   <property name="stamp" value="stream 15 1x1" />
  </properties>
 </tile>
 <tile id="82" type="water">
  <properties>
   <property name="stamp" value="stream 15 1x1" />
  </properties>
 </tile>
 <tile id="83" type="water">
  <properties>
   <property name="stamp" value="stream 15 1x1" />
  </properties>
 </tile>
 <tile id="84" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 0 1x1" />
  </properties>
 </tile>
 <tile id="85" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 1 1x1" />
  </properties>
 </tile>
 <tile id="86" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 4 1x1" />
  </properties>
 </tile>
 <tile id="87" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 5 1x1" />
  </properties>
 </tile>
 <tile id="88" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 7 1x1" />
  </properties>
 </tile>
 <tile id="89" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 16 1x1" />
  </properties>
 </tile>
 <tile id="90" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 17 1x1" />
  </properties>
 </tile>
 <tile id="91" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 17 1x1" />
  </properties>
 </tile>
 <tile id="92" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 20 1x1" />
  </properties>
 </tile>
 <tile id="93" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 21 1x1" />
  </properties>
 </tile>
 <tile id="94" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 23 1x1" />
  </properties>
 </tile>
 <tile id="95" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 28 1x1" />
  </properties>
 </tile>
 <tile id="96" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 29 1x1" />
  </properties>
 </tile>
 <tile id="97" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 31 1x1" />
  </properties>
 </tile>
 <tile id="98" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 31 1x1" />
  </properties>
 </tile>
 <tile id="99" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 64 1x1" />
  </properties>
 </tile>
 <tile id="100" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 65 1x1" />
  </properties>
 </tile>
 <tile id="101" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 68 1x1" />
  </properties>
 </tile>
 <tile id="102" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 68 1x1" />
  </properties>
 </tile>
 <tile id="103" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 69 1x1" />
  </properties>
 </tile>
 <tile id="104" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 71 1x1" />
  </properties>
 </tile>
 <tile id="105" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 80 1x1" />
  </properties>
 </tile>
 <tile id="106" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 81 1x1" />
  </properties>
 </tile>
 <tile id="107" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 84 1x1" />
  </properties>
 </tile>
 <tile id="108" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 85 1x1" />
  </properties>
 </tile>
 <tile id="109" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 87 1x1" />
  </properties>
 </tile>
 <tile id="110" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 92 1x1" />
  </properties>
 </tile>
 <tile id="111" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 93 1x1" />
  </properties>
 </tile>
 <tile id="112" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 95 1x1" />
  </properties>
 </tile>
 <tile id="113" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 112 1x1" />
  </properties>
 </tile>
 <tile id="114" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 113 1x1" />
  </properties>
 </tile>
 <tile id="115" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 116 1x1" />
  </properties>
 </tile>
 <tile id="116" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 117 1x1" />
  </properties>
 </tile>
 <tile id="117" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 119 1x1" />
  </properties>
 </tile>
 <tile id="118" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 124 1x1" />
  </properties>
 </tile>
 <tile id="119" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 124 1x1" />
  </properties>
 </tile>
 <tile id="120" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 125 1x1" />
  </properties>
 </tile>
 <tile id="121" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 127 1x1" />
  </properties>
 </tile>
 <tile id="122" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 193 1x1" />
  </properties>
 </tile>
 <tile id="123" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 197 1x1" />
  </properties>
 </tile>
 <tile id="124" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 199 1x1" />
  </properties>
 </tile>
 <tile id="125" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 199 1x1" />
  </properties>
 </tile>
 <tile id="126" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 209 1x1" />
  </properties>
 </tile>
 <tile id="127" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 213 1x1" />
  </properties>
 </tile>
 <tile id="128" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 215 1x1" />
  </properties>
 </tile>
 <tile id="129" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 221 1x1" />
  </properties>
 </tile>
 <tile id="130" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 223 1x1" />
  </properties>
 </tile>
 <tile id="131" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 241 1x1" />
  </properties>
 </tile>
 <tile id="132" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 241 1x1" />
  </properties>
 </tile>
 <tile id="133" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 245 1x1" />
  </properties>
 </tile>
 <tile id="134" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 247 1x1" />
  </properties>
 </tile>
 <tile id="135" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 253 1x1" />
  </properties>
 </tile>
 <tile id="136" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 255 1x1" />
  </properties>
 </tile>
 <tile id="137" type="difficult">
  <properties>
   <property name="stamp" value="ploughland 255 1x1" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="stamp" value="crossing 3 1x1" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="stamp" value="crossing 6 1x1" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="stamp" value="crossing 9 1x1" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="stamp" value="crossing 12 1x1" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="stamp" value="crossing 15 1x1" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="stamp" value="puddle 1x1" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="stamp" value="floorboards 4x2" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="stamp" value="barn floor 3x2" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="stamp" value="lush 5x4" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="stamp" value="mud 3x2" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="stamp" value="tufts 1x1" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="stamp" value="tufts 1x1" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="stamp" value="parched 5x4" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="stamp" value="straw 2x2" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="stamp" value="tufts 1x1" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="stamp" value="tufts 1x1" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="stamp" value="tufts 1x1" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="stamp" value="pebbles 1x1" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="stamp" value="pebbles 1x1" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="stamp" value="pebbles 1x1" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="stamp" value="lilies 1x1" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="stamp" value="lilies 1x1" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="stamp" value="ford 5x5" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="stamp" value="ruts 6x2" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="stamp" value="daisies 1x1" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="stamp" value="daisies 1x1" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="stamp" value="buttercups 1x1" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="stamp" value="buttercups 1x1" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="stamp" value="clover 1x1" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="stamp" value="clover 1x1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="grass" type="corner" tile="11">
   <wangcolor name="grass" color="#e0a030" tile="-1" probability="1" />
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
  </wangset>
  <wangset name="road" type="corner" tile="47">
   <wangcolor name="road" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="12" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="13" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="14" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="15" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="16" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="17" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="18" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="21" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="23" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="24" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="25" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="27" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="28" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="29" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="30" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="31" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="32" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="33" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="34" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="35" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="40" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="41" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="stream" type="corner" tile="83">
   <wangcolor name="stream" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="50" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="51" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="53" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="54" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="55" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="56" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="57" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="58" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="59" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="63" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="64" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="68" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="71" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="72" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="73" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="74" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="75" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="82" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="83" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="ploughland" type="mixed" tile="137">
   <wangcolor name="ploughland" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="84" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="85" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="86" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="87" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="88" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="89" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="90" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="91" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="92" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="93" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="94" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="95" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="96" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="97" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="98" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="99" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="100" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="101" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="102" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="103" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="104" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="105" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="106" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="107" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="108" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="109" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="110" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="111" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="112" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="113" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="114" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="115" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="116" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="117" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="118" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="119" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="120" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="121" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="122" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="123" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="124" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="125" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="126" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="127" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="128" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="129" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="130" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="131" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="132" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="133" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="134" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="135" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="136" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="137" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
