"""Who may call what: every method, every role, and tokens with a prefix."""

import re
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest
from callers import METHODS, Caller, encode, path_of
from daemon import ROOT, running
from judge import box
from raw_calls import failure, field

ROLES = ["read", "write", "admin"]
DENIED = "PERMISSION_DENIED"
OPEN = {"/grpc.health.v1.Health/Check", "/grpc.health.v1.Health/Watch"}
ON_A_SCENE = [path for path in METHODS if "scene" in METHODS[path].input_type.fields_by_name]
ARCHIVE = (Path(__file__).parent / "format_1.hws").read_bytes()
CUBE = box(1, 1, 1).message


def documented_roles():
    manual = (ROOT / "docs" / "security.md").read_text()
    rows = re.findall(r"^\| `(read|write|admin)` \|(.*)", manual, re.MULTILINE)
    return {name: role for role, row in rows for name in re.findall(r"`(\w+)`", row)}


@pytest.fixture(scope="module")
def guarded(binary, tmp_path_factory):
    tokens = tmp_path_factory.mktemp("access") / "tokens"
    lines = [f"{role} secret-of-all-{role}\n{role} secret-of-red-{role} red/\n" for role in ROLES]
    tokens.write_text("".join(lines))
    with running(binary, "--tokens-file", str(tokens), "--log-level", "debug") as daemon:
        yield daemon
        assert "secret-of" not in daemon.log()


@pytest.fixture
def caller(guarded):
    return lambda role, scenes="all": Caller(guarded.channel, f"secret-of-{scenes}-{role}")


def test_the_walk_covers_every_service_that_the_daemon_has(caller):
    listing = caller("read").call("v1.ServerReflection/ServerReflectionInfo", list_services="*")
    served = {service.name for service in listing.list_services_response.service}
    assert served == {path.split("/")[1] for path in METHODS}


@pytest.mark.parametrize("path", METHODS)
def test_every_method_has_a_rule_and_only_health_is_open(guarded, caller, path):
    for token in (None, "secret-of-nobody", "secret-of-all-admi", "secret-of-all-admin2"):
        code, message = Caller(guarded.channel, token).outcome(path)
        assert code == ("OK" if path in OPEN else "UNAUTHENTICATED"), message
        assert "secret-of" not in message
    if path in OPEN:
        return
    needed = documented_roles().get(METHODS[path].name)
    assert needed, "the table of roles in docs/security.md lacks it"
    for role in ROLES:
        code = caller(role).code(path)
        assert code not in ("UNAUTHENTICATED", "UNIMPLEMENTED")
        assert (code == DENIED) == (ROLES.index(role) < ROLES.index(needed)), role


@pytest.mark.parametrize(
    ("headers", "code"),
    [
        (["bearer  secret-of-all-read"], "OK"),
        (["secret-of-all-read"], "UNAUTHENTICATED"),
        (["Basic secret-of-all-read"], "UNAUTHENTICATED"),
        (["Bearer"], "UNAUTHENTICATED"),
        (["Bearer SECRET-OF-ALL-READ"], "UNAUTHENTICATED"),
        (["Bearer secret-of-all-read", "Bearer secret-of-all-admin"], "UNAUTHENTICATED"),
    ],
    ids=repr,
)
def test_the_header_is_one_bearer_token(guarded, headers, code):
    caller = Caller(guarded.channel)
    caller.metadata = [("authorization", header) for header in headers]
    assert caller.code() == code


@pytest.mark.parametrize("path", ON_A_SCENE)
def test_a_prefix_holds_wherever_a_scene_is_named(caller, path):
    red, admin = caller("admin", "red"), caller("admin")
    admin.call("CreateScene", scene="blue/1")
    admin.call("CreateScene", scene="red/1")
    own, other = encode(path, scene="red/1"), encode(path, scene="blue/1")
    group = b"\xe3\x07" + own + b"\xe4\x07"

    for name in ("blue/1", "blue/absent", "red", "Red/1", "a/red/1", ""):
        code, message = red.outcome(path, encode(path, scene=name))
        assert code == DENIED and '"red/"' in message
    assert red.code(path, own + other) == DENIED
    assert red.code(path, other + group) == DENIED
    assert red.code(path, own + b"\xff" + other) == "INVALID_ARGUMENT"

    # The check and the method must agree on which of two names counts.
    absent = encode(path, scene="red/absent")
    twice = red.outcome(path, other + absent)
    if path != path_of("CreateScene"):
        assert twice == red.outcome(path, absent)
        assert "red/absent" in twice[1] or path == path_of("ImportScene")
    else:
        red.call("DeleteScene", scene="red/absent")
    assert red.code(path, own) != DENIED
    assert admin.call("GetScene", scene="blue/1").info.tick == 0


@pytest.mark.parametrize("path", sorted(set(METHODS) - set(ON_A_SCENE)))
def test_a_prefix_bars_what_reaches_every_scene(caller, path):
    name = METHODS[path].name
    barred = name == "DeleteShapes" or documented_roles().get(name) == "admin"
    assert (caller("admin", "red").code(path) == DENIED) == barred


def test_a_refused_request_fails_alone_on_its_stream(caller):
    caller("write").call("CreateScene", scene="red/stream")
    steps = [encode(path_of("Step"), scene=name) for name in ("blue/1", "red/stream", "blue/1")]
    responses = caller("write", "red").open("StreamStep", steps)
    assert [response.error.code for response in responses] == [7, 0, 7]


def test_a_list_shows_nothing_beyond_the_prefix(binary, tmp_path):
    (tmp_path / "tokens").write_text("write all\nread red red/\n")
    with running(binary, "--tokens-file", str(tmp_path / "tokens")) as daemon:
        for name in ("blue/1", "red", "red/", "red/1", "red/2", "red0", "white"):
            Caller(daemon.channel, "all").call("CreateScene", scene=name)
        red = Caller(daemon.channel, "red")
        first = red.call("ListScenes", page_size=2)
        last = red.call("ListScenes", page_size=1, page_token=first.next_page_token)
        assert [scene.name for scene in (*first.scenes, *last.scenes)] == ["red/", "red/1", "red/2"]
        assert last.next_page_token == ""
        for after, count in ((b"a", 3), (b"red0", 0)):
            token = "after-" + urlsafe_b64encode(after).decode().rstrip("=")
            assert len(red.call("ListScenes", page_token=token).scenes) == count


def test_an_import_cannot_take_a_name_beyond_the_prefix(caller):
    red, admin = caller("write", "red"), caller("admin")
    before = len(admin.call("ListScenes").scenes)
    archive = field(2, ARCHIVE)
    assert red.code("ImportScene", archive) == DENIED
    assert red.code("ImportScene", field(1, b"red/new") + archive, field(1, b"blue/2")) == DENIED
    assert len(admin.call("ListScenes").scenes) == before
    assert red.code("ImportScene", field(1, b"red/new"), archive) == "OK"
    assert red.call("GetScene", scene="red/new").info.name == "red/new"


def test_a_prefix_shares_shapes_but_gives_out_only_its_own_names(caller):
    red, admin = caller("write", "red"), caller("admin")
    (crate,) = admin.call("RegisterShapes", entries=[{"name": "crate", "shape": CUBE}]).shapes
    plank = box(1, 1, 9).message
    for name in ("crate", "unused"):
        entries = [{"name": "red/plank", "shape": plank}, {"name": name, "shape": plank}]
        code, message = failure(red.call, "RegisterShapes", entries=entries, replace_names=True)
        assert code == DENIED and "entries[1].name" in message
    assert failure(red.call, "GetShape", shape="red/plank")[0] == "NOT_FOUND"
    red.call("RegisterShapes", entries=[{"shape": CUBE}, {"name": "red/plank", "shape": plank}])
    assert red.call("GetShape", shape="crate").info.id == crate.id


def test_strangers_cannot_use_up_the_streams(binary, tmp_path):
    (tmp_path / "tokens").write_text("read good\n")
    with running(binary, "--tokens-file", str(tmp_path / "tokens"), "--max-streams=4") as daemon:
        stranger = Caller(daemon.channel)
        watches = [stranger.open("Health/Watch", [b""])]
        next(watches[0])
        code, message = stranger.outcome("Health/Watch")
        assert code == "RESOURCE_EXHAUSTED" and "watches of health" in message
        assert Caller(daemon.channel, "good").code("StreamQuery") == "INVALID_ARGUMENT"
