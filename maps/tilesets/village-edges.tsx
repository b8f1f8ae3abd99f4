<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="village-edges" tilewidth="96" tileheight="96" tilecount="96" columns="16">
 <tileoffset x="-48" y="-48" />
 <image source="village-edges.png" width="1536" height="576" />
 <tile id="0">
  <properties>
   <property name="stamp" value="cottage 1 1x1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="stamp" value="cottage 2 1x1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="stamp" value="cottage 3 1x1" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="stamp" value="cottage 4 1x1" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="stamp" value="cottage 5 1x1" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="cottage 5 1x1" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="stamp" value="cottage 5 1x1" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="stamp" value="cottage 6 1x1" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="stamp" value="cottage 7 1x1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="stamp" value="cottage 8 1x1" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="cottage 9 1x1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="stamp" value="cottage 10 1x1" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="stamp" value="cottage 10 1x1" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="cottage 10 1x1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="stamp" value="cottage 11 1x1" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="stamp" value="cottage 12 1x1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="cottage 13 1x1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="stamp" value="cottage 14 1x1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="cottage 15 1x1" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="stamp" value="dry stone 1 1x1" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="stamp" value="dry stone 2 1x1" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="stamp" value="dry stone 3 1x1" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="stamp" value="dry stone 4 1x1" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="stamp" value="dry stone 5 1x1" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="stamp" value="dry stone 5 1x1" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="stamp" value="dry stone 5 1x1" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="stamp" value="dry stone 6 1x1" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="stamp" value="dry stone 7 1x1" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="stamp" value="dry stone 8 1x1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="dry stone 9 1x1" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="stamp" value="dry stone 10 1x1" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="stamp" value="dry stone 10 1x1" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="stamp" value="dry stone 10 1x1" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="stamp" value="dry stone 11 1x1" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="stamp" value="dry stone 12 1x1" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="stamp" value="dry stone 13 1x1" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="stamp" value="dry stone 14 1x1" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="stamp" value="dry stone 15 1x1" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="stamp" value="fence 1 1x1" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="stamp" value="fence 2 1x1" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="stamp" value="fence 3 1x1" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="stamp" value="fence 4 1x1" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="stamp" value="fence 5 1x1" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="stamp" value="fence 5 1x1" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="stamp" value="fence 5 1x1" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="stamp" value="fence 6 1x1" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="stamp" value="fence 7 1x1" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="stamp" value="fence 8 1x1" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="stamp" value="fence 9 1x1" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="stamp" value="fence 10 1x1" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="stamp" value="fence 10 1x1" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="stamp" value="fence 10 1x1" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="stamp" value="fence 11 1x1" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="stamp" value="fence 12 1x1" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="stamp" value="fence 13 1x1" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="stamp" value="fence 14 1x1" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="stamp" value="fence 15 1x1" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="stamp" value="window 2x1" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="stamp" value="window upright 1x2" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="stamp" value="threshold 3x1" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="stamp" value="threshold upright 1x3" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="cottage" type="edge" tile="18">
   <wangcolor name="cottage" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="4" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="5" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="9" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="10" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="11" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="12" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="13" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="14" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="15" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="16" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="17" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="18" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="dry stone" type="edge" tile="37">
   <wangcolor name="dry stone" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="19" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="20" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="21" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="22" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="23" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="24" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="25" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="26" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="27" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="28" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="29" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="30" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="31" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="32" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="33" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="34" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="35" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="36" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="37" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="fence" type="edge" tile="56">
   <wangcolor name="fence" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="38" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="39" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="40" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="41" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="42" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="43" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="44" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="45" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="46" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="47" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="48" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="49" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="50" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="51" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="52" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="53" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="54" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="55" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="56" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
