<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="marsh-ground" tilewidth="96" tileheight="96" tilecount="224" columns="16">
 <image source="marsh-ground.png" width="1536" height="1344" />
 <tile id="0">
  <properties>
   <property name="stamp" value="sedge 1x1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="stamp" value="sedge 1x1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="stamp" value="sedge 1x1" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="stamp" value="sedge 1x1" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="stamp" value="sedge 1x1" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="sedge 1x1" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="stamp" value="sedge 1x1" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="stamp" value="sedge 1x1" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="stamp" value="sedge 1x1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="stamp" value="sedge 1x1" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="mere 1 1x1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="stamp" value="mere 1 1x1" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="stamp" value="mere 2 1x1" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="mere 2 1x1" />
  </properties>
 </tile>
 <tile id="14" type="water">
  <properties>
   <property name="stamp" value="mere 3 1x1" />
  </properties>
 </tile>
 <tile id="15" type="water">
  <properties>
   <property name="stamp" value="mere 3 1x1" />
  </properties>
 </tile>
 <tile id="16" type="water">
  <properties>
   <property name="stamp" value="mere 3 1x1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="stamp" value="mere 4 1x1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="mere 4 1x1" />
  </properties>
 </tile>
 <tile id="19" type="water">
  <properties>
   <property name="stamp" value="mere 5 1x1" />
  </properties>
 </tile>
 <tile id="20" type="water">
  <properties>
   <property name="stamp" value="mere 6 1x1" />
  </properties>
 </tile>
 <tile id="21" type="water">
  <properties>
   <property name="stamp" value="mere 6 1x1" />
  </properties>
 </tile>
 <tile id="22" type="water">
  <properties>
   <property name="stamp" value="mere 6 1x1" />
  </properties>
 </tile>
 <tile id="23" type="water">
  <properties>
   <property name="stamp" value="mere 7 1x1" />
  </properties>
 </tile>
 <tile id="24" type="water">
  <properties>
   <property name="stamp" value="mere 7 1x1" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="stamp" value="mere 8 1x1" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="stamp" value="mere 8 1x1" />
  </properties>
 </tile>
 <tile id="27" type="water">
  <properties>
   <property name="stamp" value="mere 9 1x1" />
  </properties>
 </tile>
 <tile id="28" type="water">
  <properties>
   <property name="stamp" value="mere 9 1x1" />
  </properties>
 </tile>
 <tile id="29" type="water">
  <properties>
   <property name="stamp" value="mere 9 1x1" />
  </properties>
 </tile>
 <tile id="30" type="water">
  <properties>
   <property name="stamp" value="mere 10 1x1" />
  </properties>
 </tile>
 <tile id="31" type="water">
  <properties>
   <property name="stamp" value="mere 11 1x1" />
  </properties>
 </tile>
 <tile id="32" type="water">
  <properties>
   <property name="stamp" value="mere 11 1x1" />
  </properties>
 </tile>
 <tile id="33" type="water">
  <properties>
   <property name="stamp" value="mere 12 1x1" />
  </properties>
 </tile>
 <tile id="34" type="water">
  <properties>
   <property name="stamp" value="mere 12 1x1" />
  </properties>
 </tile>
 <tile id="35" type="water">
  <properties>
   <property name="stamp" value="mere 12 1x1" />
  </properties>
 </tile>
 <tile id="36" type="water">
  <properties>
   <property name="stamp" value="mere 13 1x1" />
  </properties>
 </tile>
 <tile id="37" type="water">
  <properties>
   <property name="stamp" value="mere 13 1x1" />
  </properties>
 </tile>
 <tile id="38" type="water">
  <properties>
   <property name="stamp" value="mere 14 1x1" />
  </properties>
 </tile>
 <tile id="39" type="water">
  <properties>
   <property name="stamp" value="mere 14 1x1" />
  </properties>
 </tile>
 <tile id="40" type="water">
  <properties>
   <property name="stamp" value="mere 15 1x1" />
  </properties>
 </tile>
 <tile id="41" type="water">
  <properties>
   <property name="stamp" value="mere 15 1x1" />
  </properties>
 </tile>
 <tile id="42" type="water">
  <properties>
   <property name="stamp" value="mere 15 1x1" />
  </properties>
 </tile>
 <tile id="43" type="water">
  <properties>
   <property name="stamp" value="mere 15 1x1" />
  </properties>
 </tile>
 <tile id="44" type="water">
  <properties>
   <property name="stamp" value="mere 15 1x1" />
  </properties>
 </tile>
 <tile id="45" type="water">
  <properties>
   <property name="stamp" value="mere 15 1x1" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="stamp" value="under boards 1 1x1" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="stamp" value="under boards 2 1x1" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="stamp" value="under boards 3 1x1" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="stamp" value="under boards 3 1x1" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="stamp" value="under boards 4 1x1" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="stamp" value="under boards 5 1x1" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="stamp" value="under boards 6 1x1" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="stamp" value="under boards 6 1x1" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="stamp" value="under boards 7 1x1" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="stamp" value="under boards 8 1x1" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="stamp" value="under boards 9 1x1" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="stamp" value="under boards 9 1x1" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="stamp" value="under boards 10 1x1" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="stamp" value="under boards 11 1x1" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="stamp" value="under boards 12 1x1" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="stamp" value="under boards 12 1x1" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="stamp" value="under boards 13 1x1" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="stamp" value="under boards 14 1x1" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="stamp" value="under boards 15 1x1" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="stamp" value="under boards 15 1x1" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="stamp" value="under boards 15 1x1" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="stamp" value="bog 1 1x1" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="stamp" value="bog 2 1x1" />
  </properties>
 </tile>
 <tile id="69" type="difficult">
  <properties>
   <property name="stamp" value="bog 3 1x1" />
  </properties>
 </tile>
 <tile id="70" type="difficult">
  <properties>
   <property name="stamp" value="bog 3 1x1" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="stamp" value="bog 4 1x1" />
  </properties>
 </tile>
 <tile id="72" type="difficult">
  <properties>
   <property name="stamp" value="bog 5 1x1" />
  </properties>
 </tile>
 <tile id="73" type="difficult">
  <properties>
   <property name="stamp" value="bog 6 1x1" />
  </properties>
 </tile>
 <tile id="74" type="difficult">
  <properties>
   <property name="stamp" value="bog 6 1x1" />
  </properties>
 </tile>
 <tile id="75" type="difficult">
  <properties>
   <property name="stamp" value="bog 7 1x1" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="stamp" value="bog 8 1x1" />
  </properties>
 </tile>
 <tile id="77" type="difficult">
  <properties>
   <property name="stamp" value="bog 9 1x1" />
  </properties>
 </tile>
 <tile id="78" type="difficult">
  <properties>
   <property name="stamp" value="bog 9 1x1" />
  </properties>
 </tile>
 <tile id="79" type="difficult">
  <properties>
   <property name="stamp" value="bog 10 1x1" />
  </properties>
 </tile>
 <tile id="80" type="difficult">
  <properties>
   <property name="stamp" value="bog 11 1x1" />
  </properties>
 </tile>
 <tile id="81" type="difficult">
  <properties>
   <property name="stamp" value="bog 12 1x1" />
  </properties>
 </tile>
 <tile id="82" type="difficult">
  <properties>
   <property name="stamp" value="bog 12 1x1" />
  </properties>
 </tile>
 <tile id="83" type="difficult">
  <properties>
   <property name="stamp" value="bog 13 1x1" />
  </properties>
 </tile>
 <tile id="84" type="difficult">
  <properties>
   <property name="stamp" value="bog 14 1x1" />
  </properties>
 </tile>
 <tile id="85" type="difficult">
  <properties>
   <property name="stamp" value="bog 15 1x1" />
  </properties>
 </tile>
 <tile id="86" type="difficult">
  <properties>
   <property name="stamp" value="bog 15 1x1" />
  </properties>
 </tile>
 <tile id="87" type="difficult">
  <properties>
   <property name="stamp" value="bog 15 1x1" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="stamp" value="trail 1 1x1" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="stamp" value="trail 2 1x1" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="stamp" value="trail 3 1x1" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="stamp" value="trail 3 1x1" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="stamp" value="trail 4 1x1" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="stamp" value="trail 5 1x1" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="stamp" value="trail 6 1x1" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="stamp" value="trail 6 1x1" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="stamp" value="trail 7 1x1" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="stamp" value="trail 8 1x1" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="stamp" value="trail 9 1x1" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="stamp" value="trail 9 1x1" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="stamp" value="trail 10 1x1" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="stamp" value="trail 11 1x1" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="stamp" value="trail 12 1x1" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="stamp" value="trail 12 1x1" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="stamp" value="trail 13 1x1" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="stamp" value="trail 14 1x1" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="stamp" value="trail 15 1x1" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="stamp" value="trail 15 1x1" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="stamp" value="trail 15 1x1" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="stamp" value="lilies 1x1" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="stamp" value="moss 2x2" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="stamp" value="paving 4x4" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="stamp" value="gloom 5x4" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="stamp" value="sunlight 5x4" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="stamp" value="moss 2x2" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="stamp" value="duckweed 2x2" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="stamp" value="mist 5x3" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="stamp" value="duckweed 2x2" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="stamp" value="lilies 1x1" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="stamp" value="lilies 1x1" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="stamp" value="lilies 1x1" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="stamp" value="tufts 1x1" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="stamp" value="tufts 1x1" />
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
 <tile id="199">
  <properties>
   <property name="stamp" value="fern 1x1" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="stamp" value="fern 1x1" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="stamp" value="fern 1x1" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="stamp" value="toadstools 1x1" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="stamp" value="toadstools 1x1" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="stamp" value="irises 1x1" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="stamp" value="irises 1x1" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="stamp" value="crack 1x1" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="stamp" value="crack 1x1" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="stamp" value="crack 1x1" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="sedge" type="corner" tile="9">
   <wangcolor name="sedge" color="#e0a030" tile="-1" probability="1" />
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
  </wangset>
  <wangset name="mere" type="corner" tile="45">
   <wangcolor name="mere" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="10" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="11" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="12" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="13" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="14" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="15" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="16" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="17" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="19" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="21" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="22" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="23" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="24" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="25" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="26" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="27" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="28" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="29" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="30" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="31" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="32" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="33" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="34" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="35" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="36" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="38" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="39" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="under boards" type="corner" tile="66">
   <wangcolor name="under boards" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="46" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="47" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="48" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="49" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="50" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="51" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="52" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="53" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="55" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="56" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="57" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="58" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="60" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="61" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="63" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="bog" type="corner" tile="87">
   <wangcolor name="bog" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="68" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="69" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="71" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="72" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="73" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="74" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="76" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="77" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="78" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="79" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="81" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="82" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="83" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="84" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="85" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="86" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="trail" type="corner" tile="108">
   <wangcolor name="trail" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="88" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="89" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="91" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="93" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="94" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="95" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="97" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="98" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="100" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="101" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="102" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="103" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="104" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="105" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="107" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
