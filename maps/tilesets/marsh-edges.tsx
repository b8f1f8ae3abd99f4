<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="marsh-edges" tilewidth="96" tileheight="96" tilecount="48" columns="16">
 <tileoffset x="-48" y="-48" />
 <image source="marsh-edges.png" width="1536" height="288" />
 <tile id="0">
  <properties>
   <property name="stamp" value="footing 1 1x1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="stamp" value="footing 2 1x1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="stamp" value="footing 3 1x1" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="stamp" value="footing 4 1x1" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="stamp" value="footing 5 1x1" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="footing 5 1x1" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="stamp" value="footing 5 1x1" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="stamp" value="footing 6 1x1" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="stamp" value="footing 7 1x1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="stamp" value="footing 8 1x1" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="footing 9 1x1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="stamp" value="footing 10 1x1" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="stamp" value="footing 10 1x1" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="footing 10 1x1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="stamp" value="footing 11 1x1" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="stamp" value="footing 12 1x1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="footing 13 1x1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="stamp" value="footing 14 1x1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="footing 15 1x1" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="stamp" value="ruin 1 1x1" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="stamp" value="ruin 2 1x1" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="stamp" value="ruin 3 1x1" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="stamp" value="ruin 4 1x1" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="stamp" value="ruin 5 1x1" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="stamp" value="ruin 5 1x1" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="stamp" value="ruin 5 1x1" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="stamp" value="ruin 6 1x1" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="stamp" value="ruin 7 1x1" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="stamp" value="ruin 8 1x1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="ruin 9 1x1" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="stamp" value="ruin 10 1x1" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="stamp" value="ruin 10 1x1" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="stamp" value="ruin 10 1x1" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="stamp" value="ruin 11 1x1" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="stamp" value="ruin 12 1x1" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="stamp" value="ruin 13 1x1" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="stamp" value="ruin 14 1x1" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="stamp" value="ruin 15 1x1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="footing" type="edge" tile="18">
   <wangcolor name="footing" color="#e0a030" tile="-1" probability="1" />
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
  <wangset name="ruin" type="edge" tile="37">
   <wangcolor name="ruin" color="#e0a030" tile="-1" probability="1" />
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
 </wangsets>
</tileset>
