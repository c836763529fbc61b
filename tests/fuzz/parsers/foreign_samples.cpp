#include "tests/fuzz/parsers/foreign_samples.h"

namespace mattock::fuzz {

std::vector<std::string> crawlSamples()
{
    return {R"(default-depth: D:2-7, !Orc:$
NAME: pool
TAGS: wet \
      small
WEIGHT: 20 (D:1), 5
DEPTH: D:3-, 9
SHUFFLE: 12, ab/cd
SUBST: ? = W:20 . x:5, ! : 0^
{{ function shine()
end }}
: if crawl.coinflip() then
MONS: rat
: else
SUBST: 1 = .
: end
MAP
xxx+xxx
x{?1!2x
x.a$c}x
xxxxxxx
ENDMAP
)"};
}

std::vector<std::string> digitSamples()
{
    return {"Hall;;\n1;1;1\n1;0.0;\n1;1;1\n\nCell\n111\n101\n111\n", "[[1, 1, 1], [1, 0, 1], [1, 1, 1]]",
            "map = [\n\t[1,1,1], // top\n\t[1,0,1]\n];\n", "1 1 1\n1 0 1\n",
            "1,+,1,-1\n1,0,0,1\n\n1,0,<,1\n1,1,1,1\n"};
}

std::vector<std::string> ldtkSamples()
{
    return {
        R"({"jsonVersion": "1.5.3",
"defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "walls", "color": "#000000"}]}]},
"worlds": [{"levels": [{"identifier": "Hall", "layerInstances": [
  {"__identifier": "Things", "__type": "Entities", "entityInstances": [
    {"__identifier": "Light", "__pivot": [0.5, 1], "px": [24, 32], "width": 16, "height": 16, "fieldInstances": [
      {"__identifier": "radius", "__type": "Int", "__value": 3}, {"__identifier": "Type", "__type": "String", "__value": "torch"}]}]},
  {"__identifier": "Ground", "__type": "IntGrid", "__cWid": 3, "__cHei": 3, "__gridSize": 16, "layerDefUid": 1,
   "intGridCsv": [1,1,1,1,0,1,1,1,1]}]}]}]})",
        R"({"jsonVersion": "1.5.3", "defs": {"tilesets": [{"uid": 2, "enumTags": [{"enumValueId": "Water", "tileIds": [3]}]}]},
"levels": [{"identifier": "Hall", "layerInstances": [
  {"__identifier": "Things", "__type": "Entities", "__pxTotalOffsetX": 8, "entityInstances": [
    {"__identifier": "Gate", "iid": "a", "__pivot": [0, 0], "px": [0, 0], "width": 8, "height": 8},
    {"__identifier": "Lever", "iid": "b", "__pivot": [0, 0], "px": [0, 8], "width": 8, "height": 8, "fieldInstances": [
      {"__identifier": "Opens", "__type": "Array<EntityRef>", "__value": [{"entityIid": "a"}]}]}]},
  {"__identifier": "Walls", "__type": "Tiles", "__cWid": 3, "__cHei": 3, "__gridSize": 8, "__tilesetDefUid": 2, "__pxTotalOffsetY": 8,
   "gridTiles": [{"px": [0, 0], "t": 0}, {"px": [16, 16], "t": 3}]}]}]})"};
}

std::vector<std::string> movingAiSamples()
{
    return {"type octile\nheight 3\nwidth 4\nmap\n@@@@\nT.GW\n@OS@\n"};
}

std::vector<std::string> ogmoSamples()
{
    const std::string start =
        R"({"ogmoVersion": "3.4.0", "width": 16, "values": {"music": "drip"}, "layers": [
{"name": "Things", "offsetX": 0, "entities": [
  {"name": "goblin", "x": 8, "y": 8, "originX": 0, "width": 8, "nodes": [{"x": 0, "y": 0}], "values": {"health": 3}}]},
{"name": "Walls", "offsetY": 8, "gridCellWidth": 8, "gridCellHeight": 8, "gridCellsX": 2, "gridCellsY": 2, )";
    return {start + R"("grid2D": [["1", "1"], ["1", "0"]]}]})", start + R"("data": [0, 1, 2, -1]}]})",
            start + R"("dataCoords": [[0, 0], [1, 0], [0, 1], [-1]]}]})"};
}

std::vector<std::string> textSamples()
{
    const std::string annotated = "Key: ^ is a trap, e\u0301 = goblin\n# ----\nA\n+--+\n| "
                                  "^|\n+--+\n\n┌+─┐\n│e\u0301.│\n\n│..│\n└──┘\n";
    return {"## Hall\n\n```\n###+###\n#<.~.>#\n#######\n```\n\nCell 2:\n  # # #\n  + . #\n  # # #\n",
            "rooms = [\n  \"..###.\",\n  \"..#-/.\", // door\n  \"..###.\",\n]\n",
            "#\t#\t#\n#\t.\t+\n#\t#\t#\n----------\n###\n#%#\n", "xxxxx\nx{0}x\nxx+xx\n", annotated};
}

std::vector<std::string> tilesetSamples()
{
    return {
        R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset name="rock" tilewidth="16" tileheight="16" margin="0" spacing="0">
 <image source="sheet.png"/>
 <wangsets>
  <wangset name="walls" type="corner">
   <wangcolor name="wall" color="#ff0000"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,0,0,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
)",
        R"({"name": "rock", "tilewidth": 16, "tileheight": 16, "image": "sheet.png", "wangsets": [{"type": "edge",
"colors": [{"name": "a"}, {"name": "b"}], "wangtiles": [{"tileid": 1, "wangid": [1, 0, 2, 0, 1, 0, 1, 0]}]}]})"};
}

std::vector<std::string> tmjSamples()
{
    return {
        R"({"tilewidth": 16, "tileheight": 16, "infinite": true, "tilesets": [{"firstgid": 1, "name": "rock"}],
"layers": [{"type": "group", "name": "all", "layers": [
  {"type": "tilelayer", "name": "Walls", "chunks": [{"x": -2, "y": 4, "width": 2, "height": 2, "data": [1.0, 0, 2147483649, 1]}]},
  {"type": "objectgroup", "name": "Monsters", "objects": [{"x": -16, "y": 64, "polygon": [{"x": 0, "y": 0}]}]}]}]})",
        R"({"tilewidth": 16, "tileheight": 16, "width": 2, "height": 1, "properties": {"tint": "#ff102030"}, "propertytypes": {"tint": "color"},
"tilesets": [{"firstgid": 1, "tiles": {"0": {"type": "floor"}}, "tileproperties": {"1": {"solid": true}}}],
"layers": [{"type": "tilelayer", "name": "Level", "offsetx": 16, "data": [1, 2]},
  {"type": "objectgroup", "objects": [{"type": "water", "x": 0, "y": 0, "width": 32, "height": 16, "capsule": true},
    {"type": "chest", "x": 16, "y": 0, "properties": [{"name": "prize", "type": "class", "value": {"gems": [{"type": "int", "value": 1}]}}]}]}]})"};
}

std::vector<std::string> tmxSamples()
{
    return {R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="rock" tilewidth="16" tileheight="16" margin="0" spacing="0" objectalignment="center">
  <image source="sheet.png"/>
  <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
  <tile id="2" type="chest"><objectgroup><object/></objectgroup></tile>
 </tileset>
 <tileset firstgid="9" source="absent.tsx"/>
 <layer name="Ground"><data encoding="base64">AQAAAAIAAAACAAAAAQAAAA==</data></layer>
 <group name="upper" offsetx="4">
  <layer name="Water"><data><tile/><tile gid="9"/><tile/><tile/></data></layer>
  <objectgroup name="Things">
   <object gid="3" x="8" y="24" rotation="90"/>
   <object id="4" type="gate" x="0" y="0"/>
   <object type="lever" x="0" y="16"><properties><property name="Opens" type="object" value="4"/></properties></object>
   <object type="water" x="0" y="0" width="30" height="20" rotation="30"><ellipse/></object>
   <object type="wall" x="0" y="0"><polyline points="0,0 20,9"/></object>
   <object template="absent.tx" type="light" x="16" y="0" width="16" height="16"/>
  </objectgroup>
 </group>
</map>
)",
            R"(<map infinite="1"><layer name="Walls"><data encoding="base64" compression="zlib">
<chunk x="-16" y="0" width="2" height="1">eJxjZGBgYARiAAAUAAM=</chunk></data></layer></map>)"};
}

std::vector<std::string> universalVttSamples()
{
    const std::string start = R"({
"resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 6, "y": 5}},
"portals": [{"position": {"x": 0.5, "y": 2.5}}],
"lights": [{"position": {"x": 2.5, "y": 2.5}, "range": 4, "intensity": 1, "color": "ffffb060"}],
"environment": {"ambient_light": "ff1a1a24"},
"line_of_sight": [[{"x": 1, "y": 1}, {"x": 5, "y": 1}, {"x": 5, "y": 4}, )";
    return {
        start + R"({"x": 1, "y": 4}, {"x": 1, "y": 1}]]})", start + R"({"x": 0.2, "y": 3.7}]]})",
        start
            + R"({"x": 3, "y": 1}]], "objects_line_of_sight": [[{"x": 1, "y": 2}, {"x": 2, "y": 2}, {"x": 2, "y": 4}, {"x": 1, "y": 2}]],
"secret_portals": [{"position": {"x": 4.5, "y": 2.5}}]})"};
}

std::vector<std::string> watabouSamples()
{
    return {R"({"title": "Hall", "story": "Damp.",
"rects": [{"x": -2, "y": 1, "w": 5, "h": 5, "rotunda": true}, {"x": 0, "y": 0, "w": 1, "h": 1}],
"doors": [{"x": 0, "y": 0, "type": 6}], "notes": [{"text": "A key.", "ref": "1", "pos": {"x": 0.5, "y": 2.5}}],
"columns": [{"x": 0, "y": 2}], "water": [{"x": 0, "y": 3}]})"};
}

} // namespace mattock::fuzz
