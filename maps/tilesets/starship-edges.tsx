<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="starship-edges" tilewidth="96" tileheight="96" tilecount="64" columns="16">
 <tileoffset x="-48" y="-48" />
 <image source="starship-edges.png" width="1536" height="384" />
 <tile id="0">
  <properties>
   <property name="stamp" value="bulkhead 1 1x1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="stamp" value="bulkhead 2 1x1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="stamp" value="bulkhead 3 1x1" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="stamp" value="bulkhead 4 1x1" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="stamp" value="bulkhead 5 1x1" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="bulkhead 5 1x1" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="stamp" value="bulkhead 5 1x1" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="stamp" value="bulkhead 6 1x1" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="stamp" value="bulkhead 7 1x1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="stamp" value="bulkhead 8 1x1" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="bulkhead 9 1x1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="stamp" value="bulkhead 10 1x1" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="stamp" value="bulkhead 10 1x1" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="bulkhead 10 1x1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="stamp" value="bulkhead 11 1x1" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="stamp" value="bulkhead 12 1x1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="bulkhead 13 1x1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="stamp" value="bulkhead 14 1x1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="bulkhead 15 1x1" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="stamp" value="viewport 3x1" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="stamp" value="viewport upright 1x3" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="stamp" value="sill 3x1" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="stamp" value="sill upright 1x3" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="bulkhead" type="edge" tile="18">
   <wangcolor name="bulkhead" color="#e0a030" tile="-1" probability="1" />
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
