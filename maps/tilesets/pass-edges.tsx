<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="pass-edges" tilewidth="96" tileheight="96" tilecount="48" columns="16">
 <tileoffset x="-48" y="-48" />
 <image source="pass-edges.png" width="1536" height="288" />
 <tile id="0">
  <properties>
   <property name="stamp" value="palisade 1 1x1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="stamp" value="palisade 2 1x1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="stamp" value="palisade 3 1x1" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="stamp" value="palisade 4 1x1" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="stamp" value="palisade 5 1x1" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="palisade 5 1x1" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="stamp" value="palisade 5 1x1" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="stamp" value="palisade 6 1x1" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="stamp" value="palisade 7 1x1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="stamp" value="palisade 8 1x1" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="palisade 9 1x1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="stamp" value="palisade 10 1x1" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="stamp" value="palisade 10 1x1" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="palisade 10 1x1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="stamp" value="palisade 11 1x1" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="stamp" value="palisade 12 1x1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="palisade 13 1x1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="stamp" value="palisade 14 1x1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="palisade 15 1x1" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="stamp" value="loophole 2x1" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="stamp" value="loophole upright 1x2" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="palisade" type="edge" tile="18">
   <wangcolor name="palisade" color="#e0a030" tile="-1" probability="1" />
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
 </wangsets>
</tileset>
