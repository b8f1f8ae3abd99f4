<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="yard-ground" tilewidth="96" tileheight="96" tilecount="224" columns="16">
 <image source="yard-ground.png" width="1536" height="1344" />
 <tile id="0">
  <properties>
   <property name="stamp" value="asphalt 1x1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="stamp" value="asphalt 1x1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="stamp" value="asphalt 1x1" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="stamp" value="asphalt 1x1" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="stamp" value="asphalt 1x1" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="asphalt 1x1" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="stamp" value="asphalt 1x1" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="stamp" value="asphalt 1x1" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="stamp" value="concrete 0 1x1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="stamp" value="concrete 1 1x1" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="concrete 4 1x1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="stamp" value="concrete 5 1x1" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="stamp" value="concrete 7 1x1" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="concrete 16 1x1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="stamp" value="concrete 17 1x1" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="stamp" value="concrete 17 1x1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="concrete 17 1x1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="stamp" value="concrete 20 1x1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="concrete 21 1x1" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="stamp" value="concrete 23 1x1" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="stamp" value="concrete 28 1x1" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="stamp" value="concrete 29 1x1" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="stamp" value="concrete 31 1x1" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="stamp" value="concrete 31 1x1" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="stamp" value="concrete 31 1x1" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="stamp" value="concrete 64 1x1" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="stamp" value="concrete 65 1x1" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="stamp" value="concrete 68 1x1" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="stamp" value="concrete 68 1x1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="concrete 68 1x1" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="stamp" value="concrete 69 1x1" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="stamp" value="concrete 71 1x1" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="stamp" value="concrete 80 1x1" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="stamp" value="concrete 81 1x1" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="stamp" value="concrete 84 1x1" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="stamp" value="concrete 85 1x1" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="stamp" value="concrete 87 1x1" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="stamp" value="concrete 92 1x1" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="stamp" value="concrete 93 1x1" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="stamp" value="concrete 95 1x1" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="stamp" value="concrete 112 1x1" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="stamp" value="concrete 113 1x1" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="stamp" value="concrete 116 1x1" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="stamp" value="concrete 117 1x1" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="stamp" value="concrete 119 1x1" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="stamp" value="concrete 124 1x1" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="stamp" value="concrete 124 1x1" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="stamp" value="concrete 124 1x1" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="stamp" value="concrete 125 1x1" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="stamp" value="concrete 127 1x1" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="stamp" value="concrete 193 1x1" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="stamp" value="concrete 197 1x1" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="stamp" value="concrete 199 1x1" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="stamp" value="concrete 199 1x1" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="stamp" value="concrete 199 1x1" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="stamp" value="concrete 209 1x1" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="stamp" value="concrete 213 1x1" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="stamp" value="concrete 215 1x1" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="stamp" value="concrete 221 1x1" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="stamp" value="concrete 223 1x1" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="stamp" value="concrete 241 1x1" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="stamp" value="concrete 241 1x1" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="stamp" value="concrete 241 1x1" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="stamp" value="concrete 245 1x1" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="stamp" value="concrete 247 1x1" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="stamp" value="concrete 253 1x1" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="stamp" value="concrete 255 1x1" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="stamp" value="concrete 255 1x1" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="stamp" value="concrete 255 1x1" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="stamp" value="gravel 1 1x1" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="stamp" value="gravel 2 1x1" />
  </properties>
 </tile>
 <tile id="71" type="difficult">
  <properties>
   <property name="stamp" value="gravel 3 1x1" />
  </properties>
 </tile>
 <tile id="72" type="difficult">
  <properties>
   <property name="stamp" value="gravel 3 1x1" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="stamp" value="gravel 4 1x1" />
  </properties>
 </tile>
 <tile id="74" type="difficult">
  <properties>
   <property name="stamp" value="gravel 5 1x1" />
  </properties>
 </tile>
 <tile id="75" type="difficult">
  <properties>
   <property name="stamp" value="gravel 6 1x1" />
  </properties>
 </tile>
 <tile id="76" type="difficult">
  <properties>
   <property name="stamp" value="gravel 6 1x1" />
  </properties>
 </tile>
 <tile id="77" type="difficult">
  <properties>
   <property name="stamp" value="gravel 7 1x1" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="stamp" value="gravel 8 1x1" />
  </properties>
 </tile>
 <tile id="79" type="difficult">
  <properties>
   <property name="stamp" value="gravel 9 1x1" />
  </properties>
 </tile>
 <tile id="80" type="difficult">
  <properties>
   <property name="stamp" value="gravel 9 1x1" />
  </properties>
 </tile>
 <tile id="81" type="difficult">
  <properties>
   <property name="stamp" value="gravel 10 1x1" />
  </properties>
 </tile>
 <tile id="82" type="difficult">
  <properties>
   <property name="stamp" value="gravel 11 1x1" />
  </properties>
 </tile>
 <tile id="83" type="difficult">
  <properties>
   <property name="stamp" value="gravel 12 1x1" />
  </properties>
 </tile>
 <tile id="84" type="difficult">
  <properties>
   <property name="stamp" value="gravel 12 1x1" />
  </properties>
 </tile>
 <tile id="85" type="difficult">
  <properties>
   <property name="stamp" value="gravel 13 1x1" />
  </properties>
 </tile>
 <tile id="86" type="difficult">
  <properties>
   <property name="stamp" value="gravel 14 1x1" />
  </properties>
 </tile>
 <tile id="87" type="difficult">
  <properties>
   <property name="stamp" value="gravel 15 1x1" />
  </properties>
 </tile>
 <tile id="88" type="difficult">
  <properties>
   <property name="stamp" value="gravel 15 1x1" />
  </properties>
 </tile>
 <tile id="89" type="difficult">
  <properties>
   <property name="stamp" value="gravel 15 1x1" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="stamp" value="verge 1 1x1" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="stamp" value="verge 2 1x1" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="stamp" value="verge 3 1x1" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="stamp" value="verge 3 1x1" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="stamp" value="verge 4 1x1" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="stamp" value="verge 5 1x1" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="stamp" value="verge 6 1x1" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="stamp" value="verge 6 1x1" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="stamp" value="verge 7 1x1" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="stamp" value="verge 8 1x1" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="stamp" value="verge 9 1x1" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="stamp" value="verge 9 1x1" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="stamp" value="verge 10 1x1" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="stamp" value="verge 11 1x1" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="stamp" value="verge 12 1x1" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="stamp" value="verge 12 1x1" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="stamp" value="verge 13 1x1" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="stamp" value="verge 14 1x1" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="stamp" value="verge 15 1x1" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="stamp" value="verge 15 1x1" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="stamp" value="verge 15 1x1" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="stamp" value="yellow line 1x1" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="stamp" value="lino 2x2" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="stamp" value="track 3x2" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="stamp" value="grime 5x4" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="stamp" value="dust 5x3" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="stamp" value="yellow line upright 1x1" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="stamp" value="far yellow line 1x1" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="stamp" value="rust 2x2" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="stamp" value="hatching 3x2" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="stamp" value="far yellow line upright 1x1" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="stamp" value="skid 5x2" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="stamp" value="bay line 1x1" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="stamp" value="repair 3x2" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="stamp" value="puddle 3x2" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="stamp" value="crack 2x1" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="stamp" value="crack 2x1" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="stamp" value="bay line upright 1x1" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="stamp" value="crack 2x1" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="stamp" value="arrow east 2x1" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="stamp" value="arrow west 2x1" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="stamp" value="dash 1x1" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="stamp" value="dash upright 1x1" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="stamp" value="drain 1x1" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="stamp" value="manhole 1x1" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="stamp" value="oil 1x1" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="stamp" value="oil 1x1" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="stamp" value="oil 1x1" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="stamp" value="litter 1x1" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="stamp" value="litter 1x1" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="stamp" value="tufts 1x1" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="stamp" value="tufts 1x1" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="stamp" value="tufts 1x1" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="stamp" value="grit 1x1" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="stamp" value="grit 1x1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="asphalt" type="corner" tile="7">
   <wangcolor name="asphalt" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="concrete" type="mixed" tile="68">
   <wangcolor name="concrete" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="8" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="9" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="10" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="11" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="12" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="13" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="14" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="15" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="17" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="18" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="19" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="20" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="21" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="22" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="23" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="24" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="25" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="26" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="27" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="28" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="29" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="30" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="31" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="32" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="33" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="34" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="35" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="36" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="37" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="38" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="39" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="40" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="41" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="42" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="45" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="46" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="47" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="48" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="50" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="51" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="52" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="53" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="54" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="55" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="56" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="57" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="58" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="59" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="60" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="61" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="62" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="63" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="64" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="65" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="68" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="gravel" type="corner" tile="89">
   <wangcolor name="gravel" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="69" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="70" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="71" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="72" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="73" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="74" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="75" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="78" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="79" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="80" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="81" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="82" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="83" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="86" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="verge" type="corner" tile="110">
   <wangcolor name="verge" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="90" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="91" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="92" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="93" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="94" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="95" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="96" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="97" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="99" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="100" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="101" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="102" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="103" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="104" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="105" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="106" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="107" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
