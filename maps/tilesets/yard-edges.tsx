<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="yard-edges" tilewidth="96" tileheight="96" tilecount="80" columns="16">
 <tileoffset x="-48" y="-48" />
 <image source="yard-edges.png" width="1536" height="480" />
 <tile id="0">
  <properties>
   <property name="stamp" value="office 1 1x1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="stamp" value="office 2 1x1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="stamp" value="office 3 1x1" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="stamp" value="office 4 1x1" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="stamp" value="office 5 1x1" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="office 6 1x1" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="stamp" value="office 7 1x1" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="stamp" value="office 8 1x1" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="stamp" value="office 9 1x1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="stamp" value="office 10 1x1" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="office 11 1x1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="stamp" value="office 12 1x1" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="stamp" value="office 13 1x1" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="office 14 1x1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="stamp" value="office 15 1x1" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="stamp" value="railing 1 1x1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="railing 2 1x1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="stamp" value="railing 3 1x1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="railing 4 1x1" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="stamp" value="railing 5 1x1" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="stamp" value="railing 6 1x1" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="stamp" value="railing 7 1x1" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="stamp" value="railing 8 1x1" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="stamp" value="railing 9 1x1" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="stamp" value="railing 10 1x1" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="stamp" value="railing 11 1x1" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="stamp" value="railing 12 1x1" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="stamp" value="railing 13 1x1" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="stamp" value="railing 14 1x1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="railing 15 1x1" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="stamp" value="window 2x1" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="stamp" value="window upright 1x2" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="stamp" value="threshold 3x1" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="stamp" value="threshold upright 1x3" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="office" type="edge" tile="14">
   <wangcolor name="office" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="4" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="5" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="6" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="7" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="8" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="9" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="10" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="11" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="12" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="13" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="14" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="railing" type="edge" tile="29">
   <wangcolor name="railing" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="15" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="16" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="17" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="18" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="19" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="20" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="21" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="22" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="23" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="24" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="25" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="26" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="27" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="28" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="29" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
