"""Rewrites objects with their templates filled in and their shapes named."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.content.maps.tiled.place import Place, quoted
from game.content.maps.tiled.xml import documents
from game.content.maps.tiled.xml.properties import copy_marks
from game.content.maps.tiled.xml.tilesets import Numbering, UsedTiles

_MOST_POINTS = 500_000
_SHAPES = ("polygon", "polyline", "ellipse", "capsule", "point", "text")


class Objects:
    def __init__(self, catalogue: UsedTiles) -> None:
        self._catalogue = catalogue
        self._points = 0
        self._templates: dict[Path, tuple[Element, Numbering]] = {}

    def write(self, place: Place, group: Element, target: Element, numbering: Numbering | None) -> None:
        """Writes the objects. With no numbering they are a tile's collision shapes, which have no tiles."""
        for count, node in enumerate(group.findall("object"), 1):
            at = place.at(f"object {node.get('id') or count}")
            target.append(self._object(at, node, numbering))

    def _object(self, place: Place, own: Element, numbering: Numbering | None) -> Element:
        sources = [own]
        if source := own.get("template"):
            template, its_numbering = self._template(place, source)
            sources.insert(0, template)
            if numbering and "gid" not in own.attrib:
                numbering = its_numbering
        node = Element("object", {key: value for each in sources for key, value in each.items() if value})
        target = Element("object", name=node.get("name", "").strip(), place=place.name, shape="rectangle")
        for name in ("x", "y", "width", "height", "rotation"):
            target.set(name, str(place.real(node, name)))
        target.set("opacity", str(place.number("opacity", node.get("opacity", "1"), 0, 1)))
        target.set("visible", str(place.flag(node, "visible", default=True)))
        gid = numbering.renumber(place, place.integer(node, "gid", 0, least=0)) if numbering else 0
        target.set("gid", str(gid))
        copy_marks(place, target, *sources, below=self._catalogue.marked(gid))
        if shapes := [child for each in sources for child in each if child.tag in _SHAPES]:
            shape = shapes[-1]
            target.set("shape", shape.tag)
            if shape.tag in ("polygon", "polyline"):
                points = shape.get("points", "").split() or ["0,0"]
                self._points += len(points)
                if self._points > _MOST_POINTS:
                    raise place.error(f"the map's shapes have more than the limit of {_MOST_POINTS:,} points")
                SubElement(target, shape.tag, points=_checked(place, points))
        return target

    def _template(self, place: Place, source: str) -> tuple[Element, Numbering]:
        path = documents.find(place, "template", source)
        if path not in self._templates:
            inside = place.inside(path)
            root = documents.load(inside, "template")
            if (node := root.find("object")) is None:
                raise inside.error("the template holds no object")
            self._templates[path] = (node, Numbering(inside, root, self._catalogue))
        return self._templates[path]


def _checked(place: Place, points: list[str]) -> str:
    for point in points:
        if point.count(",") != 1:
            raise place.error(f"a point must be written x,y, not {quoted(point)}")
        for number in point.split(","):
            place.number("a point's coordinate", number)
    return " ".join(points)
