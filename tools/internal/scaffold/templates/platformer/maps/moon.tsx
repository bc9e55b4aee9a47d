<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="moon" tilewidth="16" tileheight="16" tilecount="48" columns="16">
 <image source="../sprites/tiles.png" width="256" height="48"/>
 <tile id="0" type="rock"/>
 <tile id="1" type="rock"/>
 <tile id="2" type="rock"/>
 <tile id="3" type="rock"/>
 <tile id="4" type="rock"/>
 <tile id="5" type="rock"/>
 <tile id="6" type="rock"/>
 <tile id="7" type="rock"/>
 <tile id="8" type="rock"/>
 <tile id="9" type="rock"/>
 <tile id="10" type="rock"/>
 <tile id="11" type="rock"/>
 <tile id="12" type="rock"/>
 <tile id="13" type="rock"/>
 <tile id="14" type="rock"/>
 <tile id="15" type="rock"/>
 <tile id="16" type="rock"/>
 <tile id="17" type="rock"/>
 <tile id="18" type="rock"/>
 <tile id="19" type="rock"/>
 <tile id="20" type="rock"/>
 <tile id="21" type="rock"/>
 <tile id="22" type="rock"/>
 <tile id="23" type="rock"/>
 <tile id="24" type="rock"/>
 <tile id="25" type="rock"/>
 <tile id="26" type="rock"/>
 <tile id="27" type="rock"/>
 <tile id="28" type="rock"/>
 <tile id="29" type="rock"/>
 <tile id="30" type="rock"/>
 <tile id="31" type="rock"/>
 <tile id="32" type="ledge">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="33" type="slope">
  <properties>
   <property name="slope" value="up"/>
  </properties>
 </tile>
 <tile id="34" type="slope">
  <properties>
   <property name="slope" value="down"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="rock" type="edge" tile="14">
   <wangcolor name="rock" color="#6de8b4" tile="14" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="5" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="9" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="10" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="11" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="12" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="13" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="14" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="15" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="17" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="21" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="23" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="25" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="29" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="30" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="31" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
