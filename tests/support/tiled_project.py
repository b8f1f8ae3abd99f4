"""Writes the shipped Tiled project from the terrain kinds: python -m tests.support.tiled_project"""

import json

from game.content.maps.tiled.xml.project import CLASSES
from game.content.reading.bundled import MAPS
from game.core.terrain import KINDS, LIGHTS
from game.ui.board.ground.marks import _LOOKS

FILE = MAPS / "inchwise.tiled-project"
ENUMS = {"terrain_kind": [*KINDS, "none"], "light_level": list(LIGHTS)}
_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}
_USES = {"figure": ["object", "tile", "layer"], "zone": ["object", "layer"], "battlefield": ["map"]}
_COLOURS = {kind: look[0] for kind, look in _LOOKS.items()}
_COLOURS |= {"door": "#c97a2b", "light": "#ffe27a", "figure": "#e5484d", "zone": "#3c8cff"}


def _member(name, value):
    enum = {"propertyType": "light_level"} if value in LIGHTS else {}
    return {"name": name, "type": _TYPES[type(value)], "value": value} | enum


def project_text():
    types = [
        {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}
        for name, values in ENUMS.items()
    ]
    types += [
        {
            "name": name,
            "type": "class",
            "color": _COLOURS.get(name, "#a0a0a4").replace("#", "#ff"),
            "drawFill": True,
            "useAs": _USES.get(name, ["layer", "object", "tile", "tileset"]),
            "members": [_member(*each) for each in sorted(members.items())],
        }
        for name, members in CLASSES.items()
    ]
    project = {"folders": ["."], "propertyTypes": [each | {"id": n} for n, each in enumerate(types, 1)]}
    return json.dumps(project, indent=4, sort_keys=True) + "\n"


if __name__ == "__main__":
    FILE.write_text(project_text(), encoding="utf-8")
