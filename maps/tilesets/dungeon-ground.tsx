<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="dungeon-ground" tilewidth="96" tileheight="96" tilecount="256" columns="16">
 <image source="dungeon-ground.png" width="1536" height="1536" />
 <tile id="0">
  <properties>
   <property name="stamp" value="flagstones 7x5" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="stamp" value="crypt floor 4x3" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="stamp" value="lair floor 5x4" />
  </properties>
 </tile>
 <tile id="55" type="wall">
  <properties>
   <property name="stamp" value="masonry 0 1x1" />
  </properties>
 </tile>
 <tile id="56" type="wall">
  <properties>
   <property name="stamp" value="masonry 1 1x1" />
  </properties>
 </tile>
 <tile id="57" type="wall">
  <properties>
   <property name="stamp" value="masonry 4 1x1" />
  </properties>
 </tile>
 <tile id="58" type="wall">
  <properties>
   <property name="stamp" value="masonry 5 1x1" />
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="stamp" value="masonry 7 1x1" />
  </properties>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="stamp" value="masonry 16 1x1" />
  </properties>
 </tile>
 <tile id="73" type="wall">
  <properties>
   <property name="stamp" value="masonry 17 1x1" />
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="stamp" value="masonry 17 1x1" />
  </properties>
 </tile>
 <tile id="75" type="wall">
  <properties>
   <property name="stamp" value="masonry 17 1x1" />
  </properties>
 </tile>
 <tile id="76" type="wall">
  <properties>
   <property name="stamp" value="masonry 17 1x1" />
  </properties>
 </tile>
 <tile id="77" type="wall">
  <properties>
   <property name="stamp" value="masonry 20 1x1" />
  </properties>
 </tile>
 <tile id="78" type="wall">
  <properties>
   <property name="stamp" value="masonry 21 1x1" />
  </properties>
 </tile>
 <tile id="79" type="wall">
  <properties>
   <property name="stamp" value="masonry 23 1x1" />
  </properties>
 </tile>
 <tile id="80" type="wall">
  <properties>
   <property name="stamp" value="masonry 28 1x1" />
  </properties>
 </tile>
 <tile id="81" type="wall">
  <properties>
   <property name="stamp" value="masonry 29 1x1" />
  </properties>
 </tile>
 <tile id="82" type="wall">
  <properties>
   <property name="stamp" value="masonry 31 1x1" />
  </properties>
 </tile>
 <tile id="83" type="wall">
  <properties>
   <property name="stamp" value="masonry 31 1x1" />
  </properties>
 </tile>
 <tile id="84" type="wall">
  <properties>
   <property name="stamp" value="masonry 31 1x1" />
  </properties>
 </tile>
 <tile id="85" type="wall">
  <properties>
   <property name="stamp" value="masonry 31 1x1" />
  </properties>
 </tile>
 <tile id="86" type="wall">
  <properties>
   <property name="stamp" value="masonry 64 1x1" />
  </properties>
 </tile>
 <tile id="87" type="wall">
  <properties>
   <property name="stamp" value="masonry 65 1x1" />
  </properties>
 </tile>
 <tile id="88" type="wall">
  <properties>
   <property name="stamp" value="masonry 68 1x1" />
  </properties>
 </tile>
 <tile id="89" type="wall">
  <properties>
   <property name="stamp" value="masonry 68 1x1" />
  </properties>
 </tile>
 <tile id="90" type="wall">
  <properties>
   <property name="stamp" value="masonry 68 1x1" />
  </properties>
 </tile>
 <tile id="91" type="wall">
  <properties>
   <property name="stamp" value="masonry 68 1x1" />
  </properties>
 </tile>
 <tile id="92" type="wall">
  <properties>
   <property name="stamp" value="masonry 69 1x1" />
  </properties>
 </tile>
 <tile id="93" type="wall">
  <properties>
   <property name="stamp" value="masonry 71 1x1" />
  </properties>
 </tile>
 <tile id="94" type="wall">
  <properties>
   <property name="stamp" value="masonry 80 1x1" />
  </properties>
 </tile>
 <tile id="95" type="wall">
  <properties>
   <property name="stamp" value="masonry 81 1x1" />
  </properties>
 </tile>
 <tile id="96" type="wall">
  <properties>
   <property name="stamp" value="masonry 84 1x1" />
  </properties>
 </tile>
 <tile id="97" type="wall">
  <properties>
   <property name="stamp" value="masonry 85 1x1" />
  </properties>
 </tile>
 <tile id="98" type="wall">
  <properties>
   <property name="stamp" value="masonry 87 1x1" />
  </properties>
 </tile>
 <tile id="99" type="wall">
  <properties>
   <property name="stamp" value="masonry 92 1x1" />
  </properties>
 </tile>
 <tile id="100" type="wall">
  <properties>
   <property name="stamp" value="masonry 93 1x1" />
  </properties>
 </tile>
 <tile id="101" type="wall">
  <properties>
   <property name="stamp" value="masonry 95 1x1" />
  </properties>
 </tile>
 <tile id="102" type="wall">
  <properties>
   <property name="stamp" value="masonry 112 1x1" />
  </properties>
 </tile>
 <tile id="103" type="wall">
  <properties>
   <property name="stamp" value="masonry 113 1x1" />
  </properties>
 </tile>
 <tile id="104" type="wall">
  <properties>
   <property name="stamp" value="masonry 116 1x1" />
  </properties>
 </tile>
 <tile id="105" type="wall">
  <properties>
   <property name="stamp" value="masonry 117 1x1" />
  </properties>
 </tile>
 <tile id="106" type="wall">
  <properties>
   <property name="stamp" value="masonry 119 1x1" />
  </properties>
 </tile>
 <tile id="107" type="wall">
  <properties>
   <property name="stamp" value="masonry 124 1x1" />
  </properties>
 </tile>
 <tile id="108" type="wall">
  <properties>
   <property name="stamp" value="masonry 124 1x1" />
  </properties>
 </tile>
 <tile id="109" type="wall">
  <properties>
   <property name="stamp" value="masonry 124 1x1" />
  </properties>
 </tile>
 <tile id="110" type="wall">
  <properties>
   <property name="stamp" value="masonry 124 1x1" />
  </properties>
 </tile>
 <tile id="111" type="wall">
  <properties>
   <property name="stamp" value="masonry 125 1x1" />
  </properties>
 </tile>
 <tile id="112" type="wall">
  <properties>
   <property name="stamp" value="masonry 127 1x1" />
  </properties>
 </tile>
 <tile id="113" type="wall">
  <properties>
   <property name="stamp" value="masonry 193 1x1" />
  </properties>
 </tile>
 <tile id="114" type="wall">
  <properties>
   <property name="stamp" value="masonry 197 1x1" />
  </properties>
 </tile>
 <tile id="115" type="wall">
  <properties>
   <property name="stamp" value="masonry 199 1x1" />
  </properties>
 </tile>
 <tile id="116" type="wall">
  <properties>
   <property name="stamp" value="masonry 199 1x1" />
  </properties>
 </tile>
 <tile id="117" type="wall">
  <properties>
   <property name="stamp" value="masonry 199 1x1" />
  </properties>
 </tile>
 <tile id="118" type="wall">
  <properties>
   <property name="stamp" value="masonry 199 1x1" />
  </properties>
 </tile>
 <tile id="119" type="wall">
  <properties>
   <property name="stamp" value="masonry 209 1x1" />
  </properties>
 </tile>
 <tile id="120" type="wall">
  <properties>
   <property name="stamp" value="masonry 213 1x1" />
  </properties>
 </tile>
 <tile id="121" type="wall">
  <properties>
   <property name="stamp" value="masonry 215 1x1" />
  </properties>
 </tile>
 <tile id="122" type="wall">
  <properties>
   <property name="stamp" value="masonry 221 1x1" />
  </properties>
 </tile>
 <tile id="123" type="wall">
  <properties>
   <property name="stamp" value="masonry 223 1x1" />
  </properties>
 </tile>
 <tile id="124" type="wall">
  <properties>
   <property name="stamp" value="masonry 241 1x1" />
  </properties>
 </tile>
 <tile id="125" type="wall">
  <properties>
   <property name="stamp" value="masonry 241 1x1" />
  </properties>
 </tile>
 <tile id="126" type="wall">
  <properties>
   <property name="stamp" value="masonry 241 1x1" />
  </properties>
 </tile>
 <tile id="127" type="wall">
  <properties>
   <property name="stamp" value="masonry 241 1x1" />
  </properties>
 </tile>
 <tile id="128" type="wall">
  <properties>
   <property name="stamp" value="masonry 245 1x1" />
  </properties>
 </tile>
 <tile id="129" type="wall">
  <properties>
   <property name="stamp" value="masonry 247 1x1" />
  </properties>
 </tile>
 <tile id="130" type="wall">
  <properties>
   <property name="stamp" value="masonry 253 1x1" />
  </properties>
 </tile>
 <tile id="131" type="wall">
  <properties>
   <property name="stamp" value="masonry 255 1x1" />
  </properties>
 </tile>
 <tile id="132" type="wall">
  <properties>
   <property name="stamp" value="masonry 255 1x1" />
  </properties>
 </tile>
 <tile id="133" type="wall">
  <properties>
   <property name="stamp" value="masonry 255 1x1" />
  </properties>
 </tile>
 <tile id="134" type="wall">
  <properties>
   <property name="stamp" value="masonry 255 1x1" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="stamp" value="wall shadow 0 1x1" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="stamp" value="wall shadow 1 1x1" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="stamp" value="wall shadow 4 1x1" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="stamp" value="wall shadow 5 1x1" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="stamp" value="wall shadow 7 1x1" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="stamp" value="wall shadow 16 1x1" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="stamp" value="wall shadow 17 1x1" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="stamp" value="wall shadow 20 1x1" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="stamp" value="wall shadow 21 1x1" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="stamp" value="wall shadow 23 1x1" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="stamp" value="wall shadow 28 1x1" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="stamp" value="wall shadow 29 1x1" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="stamp" value="wall shadow 31 1x1" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="stamp" value="wall shadow 64 1x1" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="stamp" value="wall shadow 65 1x1" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="stamp" value="wall shadow 68 1x1" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="stamp" value="wall shadow 69 1x1" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="stamp" value="wall shadow 71 1x1" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="stamp" value="wall shadow 80 1x1" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="stamp" value="wall shadow 81 1x1" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="stamp" value="wall shadow 84 1x1" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="stamp" value="wall shadow 85 1x1" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="stamp" value="wall shadow 87 1x1" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="stamp" value="wall shadow 92 1x1" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="stamp" value="wall shadow 93 1x1" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="stamp" value="wall shadow 95 1x1" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="stamp" value="wall shadow 112 1x1" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="stamp" value="wall shadow 113 1x1" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="stamp" value="wall shadow 116 1x1" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="stamp" value="wall shadow 117 1x1" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="stamp" value="wall shadow 119 1x1" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="stamp" value="wall shadow 124 1x1" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="stamp" value="wall shadow 125 1x1" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="stamp" value="wall shadow 127 1x1" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="stamp" value="wall shadow 193 1x1" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="stamp" value="wall shadow 197 1x1" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="stamp" value="wall shadow 199 1x1" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="stamp" value="wall shadow 209 1x1" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="stamp" value="wall shadow 213 1x1" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="stamp" value="wall shadow 215 1x1" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="stamp" value="wall shadow 221 1x1" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="stamp" value="wall shadow 223 1x1" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="stamp" value="wall shadow 241 1x1" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="stamp" value="wall shadow 245 1x1" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="stamp" value="wall shadow 247 1x1" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="stamp" value="wall shadow 253 1x1" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="stamp" value="wall shadow 255 1x1" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="stamp" value="chasm 1 1x1" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="stamp" value="chasm 2 1x1" />
  </properties>
 </tile>
 <tile id="184" type="pit">
  <properties>
   <property name="stamp" value="chasm 3 1x1" />
  </properties>
 </tile>
 <tile id="185" type="pit">
  <properties>
   <property name="stamp" value="chasm 3 1x1" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="stamp" value="chasm 4 1x1" />
  </properties>
 </tile>
 <tile id="187" type="pit">
  <properties>
   <property name="stamp" value="chasm 5 1x1" />
  </properties>
 </tile>
 <tile id="188" type="pit">
  <properties>
   <property name="stamp" value="chasm 6 1x1" />
  </properties>
 </tile>
 <tile id="189" type="pit">
  <properties>
   <property name="stamp" value="chasm 6 1x1" />
  </properties>
 </tile>
 <tile id="190" type="pit">
  <properties>
   <property name="stamp" value="chasm 7 1x1" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="stamp" value="chasm 8 1x1" />
  </properties>
 </tile>
 <tile id="192" type="pit">
  <properties>
   <property name="stamp" value="chasm 9 1x1" />
  </properties>
 </tile>
 <tile id="193" type="pit">
  <properties>
   <property name="stamp" value="chasm 9 1x1" />
  </properties>
 </tile>
 <tile id="194" type="pit">
  <properties>
   <property name="stamp" value="chasm 10 1x1" />
  </properties>
 </tile>
 <tile id="195" type="pit">
  <properties>
   <property name="stamp" value="chasm 11 1x1" />
  </properties>
 </tile>
 <tile id="196" type="pit">
  <properties>
   <property name="stamp" value="chasm 12 1x1" />
  </properties>
 </tile>
 <tile id="197" type="pit">
  <properties>
   <property name="stamp" value="chasm 12 1x1" />
  </properties>
 </tile>
 <tile id="198" type="pit">
  <properties>
   <property name="stamp" value="chasm 13 1x1" />
  </properties>
 </tile>
 <tile id="199" type="pit">
  <properties>
   <property name="stamp" value="chasm 14 1x1" />
  </properties>
 </tile>
 <tile id="200" type="pit">
  <properties>
   <property name="stamp" value="chasm 15 1x1" />
  </properties>
 </tile>
 <tile id="201" type="pit">
  <properties>
   <property name="stamp" value="chasm 15 1x1" />
  </properties>
 </tile>
 <tile id="202" type="pit">
  <properties>
   <property name="stamp" value="chasm 15 1x1" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="stamp" value="grime 4x3" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="stamp" value="old blood 1x1" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="stamp" value="dust 4x3" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="stamp" value="moss 2x2" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="stamp" value="moss 2x2" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="stamp" value="puddle 2x1" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="stamp" value="crack 1x1" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="stamp" value="crack 1x1" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="stamp" value="crack 1x1" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="stamp" value="crack 1x1" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="stamp" value="grit 1x1" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="stamp" value="grit 1x1" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="stamp" value="grit 1x1" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="stamp" value="grit 1x1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="masonry" type="mixed" tile="134">
   <wangcolor name="masonry" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="55" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="56" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="57" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="58" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="71" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="72" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="73" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="74" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="75" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="76" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="77" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="78" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="79" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="80" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="81" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="82" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="83" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="84" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="85" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="86" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="87" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="88" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="89" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="90" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="91" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="92" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="93" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="94" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="95" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="96" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="97" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="98" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="99" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="100" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="101" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="102" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="103" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="104" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="105" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="106" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="107" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="108" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="109" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="110" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="111" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="112" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="113" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="114" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="115" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="116" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="117" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="118" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="119" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="120" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="121" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="122" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="123" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="124" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="125" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="126" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="127" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="128" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="129" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="130" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="131" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="132" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="133" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="134" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="wall shadow" type="mixed" tile="181">
   <wangcolor name="wall shadow" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="135" wangid="0,0,0,0,0,0,0,0" />
   <wangtile tileid="136" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="137" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="138" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="139" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="140" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="141" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="142" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="143" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="144" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="145" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="146" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="147" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="148" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="149" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="150" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="151" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="152" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="153" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="154" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="155" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="156" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="157" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="158" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="159" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="160" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="161" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="162" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="163" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="164" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="165" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="166" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="167" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="168" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="169" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="170" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="171" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="172" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="173" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="174" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="175" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="176" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="177" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="178" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="179" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="180" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="181" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="chasm" type="corner" tile="202">
   <wangcolor name="chasm" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="182" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="183" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="184" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="185" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="186" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="187" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="188" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="189" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="191" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="192" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="193" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="194" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="195" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="196" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="197" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="198" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="199" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="200" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="201" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="202" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
