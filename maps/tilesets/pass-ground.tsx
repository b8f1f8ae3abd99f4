<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="pass-ground" tilewidth="96" tileheight="96" tilecount="272" columns="16">
 <image source="pass-ground.png" width="1536" height="1632" />
 <tile id="0">
  <properties>
   <property name="stamp" value="snow 1x1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="stamp" value="snow 1x1" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="stamp" value="snow 1x1" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="stamp" value="snow 1x1" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="stamp" value="snow 1x1" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="stamp" value="snow 1x1" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="stamp" value="snow 1x1" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="stamp" value="snow 1x1" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="stamp" value="snow 1x1" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="stamp" value="snow 1x1" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="stamp" value="road 1 1x1" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="stamp" value="road 1 1x1" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="stamp" value="road 2 1x1" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="stamp" value="road 2 1x1" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="stamp" value="road 3 1x1" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="stamp" value="road 3 1x1" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="stamp" value="road 3 1x1" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="stamp" value="road 4 1x1" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="stamp" value="road 4 1x1" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="stamp" value="road 5 1x1" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="stamp" value="road 6 1x1" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="stamp" value="road 6 1x1" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="stamp" value="road 6 1x1" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="stamp" value="road 7 1x1" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="stamp" value="road 7 1x1" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="stamp" value="road 8 1x1" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="stamp" value="road 8 1x1" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="stamp" value="road 9 1x1" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="stamp" value="road 9 1x1" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="stamp" value="road 9 1x1" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="stamp" value="road 10 1x1" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="stamp" value="road 11 1x1" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="stamp" value="road 11 1x1" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="stamp" value="road 12 1x1" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="stamp" value="road 12 1x1" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="stamp" value="road 12 1x1" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="stamp" value="road 13 1x1" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="stamp" value="road 13 1x1" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="stamp" value="road 14 1x1" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="stamp" value="road 14 1x1" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="stamp" value="road 15 1x1" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="stamp" value="road 15 1x1" />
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
   <property name="stamp" value="chasm 1 1x1" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="stamp" value="chasm 1 1x1" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="stamp" value="chasm 2 1x1" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="stamp" value="chasm 2 1x1" />
  </properties>
 </tile>
 <tile id="50" type="pit">
  <properties>
   <property name="stamp" value="chasm 3 1x1" />
  </properties>
 </tile>
 <tile id="51" type="pit">
  <properties>
   <property name="stamp" value="chasm 3 1x1" />
  </properties>
 </tile>
 <tile id="52" type="pit">
  <properties>
   <property name="stamp" value="chasm 3 1x1" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="stamp" value="chasm 4 1x1" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="stamp" value="chasm 4 1x1" />
  </properties>
 </tile>
 <tile id="55" type="pit">
  <properties>
   <property name="stamp" value="chasm 5 1x1" />
  </properties>
 </tile>
 <tile id="56" type="pit">
  <properties>
   <property name="stamp" value="chasm 6 1x1" />
  </properties>
 </tile>
 <tile id="57" type="pit">
  <properties>
   <property name="stamp" value="chasm 6 1x1" />
  </properties>
 </tile>
 <tile id="58" type="pit">
  <properties>
   <property name="stamp" value="chasm 6 1x1" />
  </properties>
 </tile>
 <tile id="59" type="pit">
  <properties>
   <property name="stamp" value="chasm 7 1x1" />
  </properties>
 </tile>
 <tile id="60" type="pit">
  <properties>
   <property name="stamp" value="chasm 7 1x1" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="stamp" value="chasm 8 1x1" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="stamp" value="chasm 8 1x1" />
  </properties>
 </tile>
 <tile id="63" type="pit">
  <properties>
   <property name="stamp" value="chasm 9 1x1" />
  </properties>
 </tile>
 <tile id="64" type="pit">
  <properties>
   <property name="stamp" value="chasm 9 1x1" />
  </properties>
 </tile>
 <tile id="65" type="pit">
  <properties>
   <property name="stamp" value="chasm 9 1x1" />
  </properties>
 </tile>
 <tile id="66" type="pit">
  <properties>
   <property name="stamp" value="chasm 10 1x1" />
  </properties>
 </tile>
 <tile id="67" type="pit">
  <properties>
   <property name="stamp" value="chasm 11 1x1" />
  </properties>
 </tile>
 <tile id="68" type="pit">
  <properties>
   <property name="stamp" value="chasm 11 1x1" />
  </properties>
 </tile>
 <tile id="69" type="pit">
  <properties>
   <property name="stamp" value="chasm 12 1x1" />
  </properties>
 </tile>
 <tile id="70" type="pit">
  <properties>
   <property name="stamp" value="chasm 12 1x1" />
  </properties>
 </tile>
 <tile id="71" type="pit">
  <properties>
   <property name="stamp" value="chasm 12 1x1" />
  </properties>
 </tile>
 <tile id="72" type="pit">
  <properties>
   <property name="stamp" value="chasm 13 1x1" />
  </properties>
 </tile>
 <tile id="73" type="pit">
  <properties>
   <property name="stamp" value="chasm 13 1x1" />
  </properties>
 </tile>
 <tile id="74" type="pit">
  <properties>
   <property name="stamp" value="chasm 14 1x1" />
  </properties>
 </tile>
 <tile id="75" type="pit">
  <properties>
   <property name="stamp" value="chasm 14 1x1" />
  </properties>
 </tile>
 <tile id="76" type="pit">
  <properties>
   <property name="stamp" value="chasm 15 1x1" />
  </properties>
 </tile>
 <tile id="77" type="pit">
  <properties>
   <property name="stamp" value="chasm 15 1x1" />
  </properties>
 </tile>
 <tile id="78" type="pit">
  <properties>
   <property name="stamp" value="chasm 15 1x1" />
  </properties>
 </tile>
 <tile id="79" type="pit">
  <properties>
   <property name="stamp" value="chasm 15 1x1" />
  </properties>
 </tile>
 <tile id="80" type="pit">
  <properties>
   <property name="stamp" value="chasm 15 1x1" />
  </properties>
 </tile>
 <tile id="81" type="pit">
  <properties>
   <property name="stamp" value="chasm 15 1x1" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="stamp" value="under bridge 1 1x1" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="stamp" value="under bridge 2 1x1" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="stamp" value="under bridge 3 1x1" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="stamp" value="under bridge 3 1x1" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="stamp" value="under bridge 4 1x1" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="stamp" value="under bridge 5 1x1" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="stamp" value="under bridge 6 1x1" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="stamp" value="under bridge 6 1x1" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="stamp" value="under bridge 7 1x1" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="stamp" value="under bridge 8 1x1" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="stamp" value="under bridge 9 1x1" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="stamp" value="under bridge 9 1x1" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="stamp" value="under bridge 10 1x1" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="stamp" value="under bridge 11 1x1" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="stamp" value="under bridge 12 1x1" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="stamp" value="under bridge 12 1x1" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="stamp" value="under bridge 13 1x1" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="stamp" value="under bridge 14 1x1" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="stamp" value="under bridge 15 1x1" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="stamp" value="under bridge 15 1x1" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="stamp" value="under bridge 15 1x1" />
  </properties>
 </tile>
 <tile id="103" type="climb">
  <properties>
   <property name="stamp" value="cliff 1 1x1" />
  </properties>
 </tile>
 <tile id="104" type="climb">
  <properties>
   <property name="stamp" value="cliff 1 1x1" />
  </properties>
 </tile>
 <tile id="105" type="climb">
  <properties>
   <property name="stamp" value="cliff 2 1x1" />
  </properties>
 </tile>
 <tile id="106" type="climb">
  <properties>
   <property name="stamp" value="cliff 2 1x1" />
  </properties>
 </tile>
 <tile id="107" type="climb">
  <properties>
   <property name="stamp" value="cliff 3 1x1" />
  </properties>
 </tile>
 <tile id="108" type="climb">
  <properties>
   <property name="stamp" value="cliff 3 1x1" />
  </properties>
 </tile>
 <tile id="109" type="climb">
  <properties>
   <property name="stamp" value="cliff 3 1x1" />
  </properties>
 </tile>
 <tile id="110" type="climb">
  <properties>
   <property name="stamp" value="cliff 4 1x1" />
  </properties>
 </tile>
 <tile id="111" type="climb">
  <properties>
   <property name="stamp" value="cliff 4 1x1" />
  </properties>
 </tile>
 <tile id="112" type="climb">
  <properties>
   <property name="stamp" value="cliff 5 1x1" />
  </properties>
 </tile>
 <tile id="113" type="climb">
  <properties>
   <property name="stamp" value="cliff 6 1x1" />
  </properties>
 </tile>
 <tile id="114" type="climb">
  <properties>
   <property name="stamp" value="cliff 6 1x1" />
  </properties>
 </tile>
 <tile id="115" type="climb">
  <properties>
   <property name="stamp" value="cliff 6 1x1" />
  </properties>
 </tile>
 <tile id="116" type="climb">
  <properties>
   <property name="stamp" value="cliff 7 1x1" />
  </properties>
 </tile>
 <tile id="117" type="climb">
  <properties>
   <property name="stamp" value="cliff 7 1x1" />
  </properties>
 </tile>
 <tile id="118" type="climb">
  <properties>
   <property name="stamp" value="cliff 8 1x1" />
  </properties>
 </tile>
 <tile id="119" type="climb">
  <properties>
   <property name="stamp" value="cliff 8 1x1" />
  </properties>
 </tile>
 <tile id="120" type="climb">
  <properties>
   <property name="stamp" value="cliff 9 1x1" />
  </properties>
 </tile>
 <tile id="121" type="climb">
  <properties>
   <property name="stamp" value="cliff 9 1x1" />
  </properties>
 </tile>
 <tile id="122" type="climb">
  <properties>
   <property name="stamp" value="cliff 9 1x1" />
  </properties>
 </tile>
 <tile id="123" type="climb">
  <properties>
   <property name="stamp" value="cliff 10 1x1" />
  </properties>
 </tile>
 <tile id="124" type="climb">
  <properties>
   <property name="stamp" value="cliff 11 1x1" />
  </properties>
 </tile>
 <tile id="125" type="climb">
  <properties>
   <property name="stamp" value="cliff 11 1x1" />
  </properties>
 </tile>
 <tile id="126" type="climb">
  <properties>
   <property name="stamp" value="cliff 12 1x1" />
  </properties>
 </tile>
 <tile id="127" type="climb">
  <properties>
   <property name="stamp" value="cliff 12 1x1" />
  </properties>
 </tile>
 <tile id="128" type="climb">
  <properties>
   <property name="stamp" value="cliff 12 1x1" />
  </properties>
 </tile>
 <tile id="129" type="climb">
  <properties>
   <property name="stamp" value="cliff 13 1x1" />
  </properties>
 </tile>
 <tile id="130" type="climb">
  <properties>
   <property name="stamp" value="cliff 13 1x1" />
  </properties>
 </tile>
 <tile id="131" type="climb">
  <properties>
   <property name="stamp" value="cliff 14 1x1" />
  </properties>
 </tile>
 <tile id="132" type="climb">
  <properties>
   <property name="stamp" value="cliff 14 1x1" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="stamp" value="cliff 15 1x1" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="stamp" value="cliff 15 1x1" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="stamp" value="cliff 15 1x1" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="stamp" value="cliff 15 1x1" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="stamp" value="cliff 15 1x1" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="stamp" value="cliff 15 1x1" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="stamp" value="scree 1 1x1" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="stamp" value="scree 2 1x1" />
  </properties>
 </tile>
 <tile id="141" type="difficult">
  <properties>
   <property name="stamp" value="scree 3 1x1" />
  </properties>
 </tile>
 <tile id="142" type="difficult">
  <properties>
   <property name="stamp" value="scree 3 1x1" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="stamp" value="scree 4 1x1" />
  </properties>
 </tile>
 <tile id="144" type="difficult">
  <properties>
   <property name="stamp" value="scree 5 1x1" />
  </properties>
 </tile>
 <tile id="145" type="difficult">
  <properties>
   <property name="stamp" value="scree 6 1x1" />
  </properties>
 </tile>
 <tile id="146" type="difficult">
  <properties>
   <property name="stamp" value="scree 6 1x1" />
  </properties>
 </tile>
 <tile id="147" type="difficult">
  <properties>
   <property name="stamp" value="scree 7 1x1" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="stamp" value="scree 8 1x1" />
  </properties>
 </tile>
 <tile id="149" type="difficult">
  <properties>
   <property name="stamp" value="scree 9 1x1" />
  </properties>
 </tile>
 <tile id="150" type="difficult">
  <properties>
   <property name="stamp" value="scree 9 1x1" />
  </properties>
 </tile>
 <tile id="151" type="difficult">
  <properties>
   <property name="stamp" value="scree 10 1x1" />
  </properties>
 </tile>
 <tile id="152" type="difficult">
  <properties>
   <property name="stamp" value="scree 11 1x1" />
  </properties>
 </tile>
 <tile id="153" type="difficult">
  <properties>
   <property name="stamp" value="scree 12 1x1" />
  </properties>
 </tile>
 <tile id="154" type="difficult">
  <properties>
   <property name="stamp" value="scree 12 1x1" />
  </properties>
 </tile>
 <tile id="155" type="difficult">
  <properties>
   <property name="stamp" value="scree 13 1x1" />
  </properties>
 </tile>
 <tile id="156" type="difficult">
  <properties>
   <property name="stamp" value="scree 14 1x1" />
  </properties>
 </tile>
 <tile id="157" type="difficult">
  <properties>
   <property name="stamp" value="scree 15 1x1" />
  </properties>
 </tile>
 <tile id="158" type="difficult">
  <properties>
   <property name="stamp" value="scree 15 1x1" />
  </properties>
 </tile>
 <tile id="159" type="difficult">
  <properties>
   <property name="stamp" value="scree 15 1x1" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="stamp" value="hollow 5x4" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="stamp" value="glare 5x4" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="stamp" value="mist 2x3" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="stamp" value="ripples 4x3" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="stamp" value="ruts 6x2" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="stamp" value="footprints 3x1" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="stamp" value="footprints upright 1x3" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="stamp" value="dead grass 1x1" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="stamp" value="dead grass 1x1" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="stamp" value="dead grass 1x1" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="stamp" value="dead grass 1x1" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="stamp" value="pebbles 1x1" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="stamp" value="pebbles 1x1" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="stamp" value="pebbles 1x1" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="stamp" value="bones 1x1" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="snow" type="corner" tile="9">
   <wangcolor name="snow" color="#e0a030" tile="-1" probability="1" />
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
  <wangset name="road" type="corner" tile="45">
   <wangcolor name="road" color="#e0a030" tile="-1" probability="1" />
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
  <wangset name="chasm" type="corner" tile="81">
   <wangcolor name="chasm" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="46" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="48" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="49" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="53" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="54" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="56" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="57" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="58" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="61" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="62" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="63" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="64" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="66" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="67" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="68" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="70" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="71" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="72" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="73" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="74" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="75" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="under bridge" type="corner" tile="102">
   <wangcolor name="under bridge" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="83" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="85" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="86" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="87" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="88" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="89" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="90" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="91" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="92" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="93" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="94" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="95" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="96" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="97" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="98" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="99" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="101" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="102" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cliff" type="corner" tile="138">
   <wangcolor name="cliff" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="103" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="105" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="106" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="107" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="108" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="109" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="110" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="111" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="112" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="113" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="114" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="115" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="118" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="119" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="120" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="121" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="122" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="123" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="124" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="125" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="126" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="127" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="128" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="129" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="130" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="132" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="136" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="138" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="scree" type="corner" tile="159">
   <wangcolor name="scree" color="#e0a030" tile="-1" probability="1" />
   <wangtile tileid="139" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="140" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="141" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="142" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="143" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="144" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="145" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="146" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="147" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="148" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="149" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="150" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="151" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="152" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="153" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="154" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="155" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="156" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="157" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="159" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
