"""Files that a restore must refuse, with nothing applied."""

import gzip
import random
from pathlib import Path

import pytest
from backup_file import (
    END,
    FORM_PIECE,
    NAME,
    PIN,
    SCENE_CHUNK,
    SHAPE,
    USE,
    records_of,
    restore,
    sealed,
)
from raw_calls import failure
from stores import hullwire, listing, scene_names

HERE = Path(__file__).parent
GOOD = (HERE / "format_2" / "store.backup").read_bytes()
RECORDS = records_of(GOOD)


def with_last(kind, replacements):
    """Sound checksums around unsound contents, late in the file."""
    index = max(i for i, record in enumerate(RECORDS) if record[0] == kind)
    return sealed([*RECORDS[:index], *replacements(RECORDS[index][1]), *RECORDS[index + 1 :]])


@pytest.fixture
def empty(store):
    daemon = store.start()
    yield daemon
    assert listing(daemon) == {} and scene_names(daemon) == []
    restore(daemon, GOOD, piece=333)
    assert listing(daemon) and scene_names(daemon)


def test_a_file_that_is_cut_or_changed_anywhere_is_refused(empty):
    rng = random.Random(1)
    last_record = len(GOOD) - 40
    places = [*range(1, 26), last_record, len(GOOD) - 1, *rng.sample(range(len(GOOD)), 20)]
    for place in places:
        code, message = failure(restore, empty, GOOD[:place])
        assert code == "INVALID_ARGUMENT" and f"truncated: it stops after {place} bytes" in message
        changed = GOOD[:place] + bytes([GOOD[place] ^ 1 << rng.randrange(8)]) + GOOD[place + 1 :]
        assert failure(restore, empty, changed)[0] == "INVALID_ARGUMENT"


def test_records_that_do_not_fit_together_are_refused(empty):
    unknown = b"s1-" + b"0" * 32
    for backup in [
        with_last(FORM_PIECE, lambda piece: [(FORM_PIECE, piece + b"\0")]),
        with_last(FORM_PIECE, lambda _: []),
        with_last(SHAPE, lambda shape: [(SHAPE, shape[:70] + b"?" + shape[71:])]),
        with_last(NAME, lambda name: [(NAME, name), (USE, unknown)]),
        with_last(NAME, lambda name: [(NAME, name[:-1])]),
        with_last(SCENE_CHUNK, lambda chunk: [(SCENE_CHUNK, chunk[:-1])]),
        with_last(END, lambda _: [(99, b""), (END, b"")]),
        with_last(NAME, lambda name: [(NAME, name[:-35] + unknown)]),
        with_last(USE, lambda _: [(USE, unknown)]),
        with_last(PIN, lambda _: [(PIN, unknown)]),
    ]:
        code, message = failure(restore, empty, backup)
        assert code == "INVALID_ARGUMENT" and message.startswith("the backup is damaged: ")


def test_the_command_says_what_is_wrong_with_a_file(new_store, tmp_path):
    daemon, file = new_store("sqlite").start(), tmp_path / "file"
    for contents, cause in [
        (b"", "the file is empty"),
        (b"hello", "not a hullwire backup"),
        (gzip.compress(GOOD), "unpack it first"),
        ((HERE.parent / "daemon" / "format_1.hws").read_bytes(), "one scene's archive"),
        (GOOD.replace(b"\n", b"\r\n"), "altered as text"),
        (GOOD.replace(b"\r\n", b"\n"), "altered as text"),
        (b"\xef\xbb\xbf" + GOOD, "altered as text"),
        (GOOD + b"\n", "more follows its end"),
        (GOOD[:-1], "truncated"),
        (sealed(RECORDS, version=2), "from a newer release, in format 2"),
    ]:
        file.write_bytes(contents)
        message = hullwire(daemon, "restore", file, code=1 if "newer" in cause else 2)
        assert message.startswith(f"hullwire: {file}: ") and cause in message
    assert listing(daemon) == {}
