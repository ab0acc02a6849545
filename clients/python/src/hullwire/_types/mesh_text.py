"""Tidies a mesh file for trimesh, which would skip or misread some lines in silence."""

import codecs
import re
from collections.abc import Iterator

STL_HEADER_BYTES = 84
STL_TRIANGLE_BYTES = 50


def tidy(data: bytes, kind: str) -> bytes:
    if kind == "stl":
        count = int.from_bytes(data[STL_HEADER_BYTES - 4 : STL_HEADER_BYTES], "little")
        if len(data) == STL_HEADER_BYTES + STL_TRIANGLE_BYTES * count:
            return data
    if kind == "dae":  # XML declares its own encoding.
        return data
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16").encode()
    data = data.removeprefix(codecs.BOM_UTF8)
    if kind == "stl":
        lines = _stl_lines(data)
    elif kind == "obj":
        lines = _obj_lines(data)
    elif kind == "ply" and re.search(rb"format\s+ascii", data.partition(b"end_header")[0]):
        lines = _ply_lines(data)
    else:
        return data
    return b"".join(b" ".join(words) + b"\n" for words in lines)


def _rows(data: bytes) -> list[list[bytes]]:
    return [words for line in data.splitlines() if (words := line.split())]


def _stl_lines(data: bytes) -> Iterator[list[bytes]]:
    rows = _rows(data.lower())
    if not rows or rows[-1][0] != b"endsolid":
        raise ValueError("it is cut short, or is not STL")
    # Without its name, which may itself hold a keyword.
    return (words[:1] if words[0].endswith(b"solid") else words for words in rows)


def _obj_lines(data: bytes) -> Iterator[list[bytes]]:
    """Its vertices and faces alone, with every index counted from the start."""
    vertex_count = 0
    for line in re.sub(rb"\\[ \t]*(\r\n?|\n)", b" ", data).splitlines():
        keyword, *words = line.partition(b"#")[0].lower().split() or [b""]
        if keyword in (b"v", b"f") and len(words) < 3:
            raise ValueError(f"the line {line.decode(errors='replace')!r} is too short")
        if keyword == b"v":
            vertex_count += 1
            yield [keyword, *(b"%r" % float(word) for word in words[:3])]
        elif keyword == b"f":
            written = (int(word.partition(b"/")[0]) for word in words)
            corners = [index + (vertex_count + 1) * (index < 0) for index in written]
            if min(corners) < 1:
                raise ValueError("a face names a vertex that is not there")
            yield [keyword, *(b"%d" % corner for corner in corners)]


def _ply_lines(data: bytes) -> Iterator[list[bytes]]:
    rows = _rows(data)
    end = rows.index([b"end_header"]) + 1
    declared = sum(int(words[2]) for words in rows[:end] if words[0] == b"element")
    if declared != len(rows) - end:
        raise ValueError(f"its header says {declared} rows, but it holds {len(rows) - end}")
    last_element = max(i for i, words in enumerate(rows[:end]) if words[0] == b"element")
    ends_with_lists = int(rows[last_element][2]) and rows[last_element + 1][1:2] == [b"list"]
    if ends_with_lists and len(rows[-1]) <= int(rows[-1][0]):
        raise ValueError("its last row is cut short")
    return iter(rows)
