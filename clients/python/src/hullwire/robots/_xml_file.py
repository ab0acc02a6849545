"""Reads a robot's XML strictly, with errors that name the file and the line."""

import codecs
import math
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from hullwire._extras import require


class XmlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        etree = require("lxml.etree", "robots")
        parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True)
        data = path.read_bytes().removeprefix(codecs.BOM_UTF8)
        # XML allows no blank line before its declaration, but ROS does.
        data = re.sub(rb"\A(\s+)(<\?xml[^>]*>)", rb"\2\1", data)
        try:
            self.root = etree.fromstring(data, parser)
        except etree.XMLSyntaxError as error:
            raise ValueError(f"{path} is not well-formed XML: {error.msg}") from None
        default_namespace = f"{{{self.root.nsmap.get(None)}}}"
        for element in self.root.iter("*"):
            if element.prefix == "xacro":
                raise self.error(element, "this is a xacro file; expand it with `xacro` first")
            element.tag = element.tag.removeprefix(default_namespace)
        etree.cleanup_namespaces(self.root)
        if self.root.tag != "robot":
            raise self.error(self.root, f"the root is <{self.root.tag}>, not <robot>")

    def error(self, element: Any, cause: str) -> ValueError:
        return ValueError(f"{self.path}, line {element.sourceline}: {cause}")

    def check_case(self, element: Any, words: Collection[str]) -> None:
        """A <Collision> would be passed over like any unknown tag, and its shape with it."""
        for word in (element.tag, *element.attrib):
            if word not in words and word.lower() in words:
                raise self.error(element, f"{word} must be written {word.lower()}")

    def text(self, element: Any, attribute: str) -> str:
        text: str = element.get(attribute, "").strip()
        if not text:
            raise self.error(element, f"<{element.tag}> has no {attribute}")
        return text

    def numbers(self, element: Any, attribute: str, counts: Collection[int]) -> list[float]:
        text = self.text(element, attribute)
        try:
            values = [float(word) for word in text.split()]
        except ValueError:
            values = []
        endless = element.tag == "limit" and not any(map(math.isnan, values))
        if len(values) not in counts or not (endless or all(map(math.isfinite, values))):
            wanted = "3 numbers with spaces between" if 3 in counts else "a number"
            raise self.error(element, f'<{element.tag} {attribute}="{text}"> is not {wanted}')
        return values
