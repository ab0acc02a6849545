"""The JSON form of the RPCs, held to protobuf's own converter in Python."""

import itertools
import json
import re
import shlex
import subprocess

import numpy as np
import pytest
from busy_scene import busy_steps
from daemon import CONTRACT, ROOT, pb
from google.protobuf import descriptor_pb2, json_format
from http_calls import INFO, JSON, PROTO, path_of, serving
from judge import box
from raw_calls import failure, megabytes, overlapping, send
from scene import Scene

COLLIDE = "CollisionService/Collide"
REGISTER = "ShapeService/RegisterShapes"
STEP = "SceneService/Step"


@pytest.fixture(scope="module")
def site(binary):
    with serving(binary, "--slow-request-ms", "0") as started:
        started.daemon.call(REGISTER, entries=[{"name": "cube", "shape": box(1, 1, 1).message}])
        yield started
        assert len(started.daemon.remarks()) == 2


@pytest.fixture(scope="module")
def contract(tmp_path_factory):
    out = tmp_path_factory.mktemp("contract") / "set"
    subprocess.run(["protoc", f"-I{CONTRACT}", f"-o{out}", *CONTRACT.rglob("*.proto")], check=True)
    return descriptor_pb2.FileDescriptorSet.FromString(out.read_bytes()).file


def parsed(text, kind):
    return json_format.Parse(text, kind())


def test_every_rpc_of_one_request_is_served_as_grpc_serves_it(site, contract):
    methods = [(f.package, s.name, m) for f in contract for s in f.service for m in s.method]
    assert len(methods) > 20
    for package, service, method in methods:
        path = f"/{package}.{service}/{method.name}"
        reply = site.post(path)
        if method.client_streaming:
            assert reply.error()[:2] == (501, "unimplemented")
        elif reply.status == 200 and method.server_streaming:
            assert reply.body.endswith(b"\n\nevent: end\ndata: {}\n\n")
        elif reply.status == 200:
            assert site.post(path, b"", PROTO).body == send(site.daemon, path, b"")
        else:
            code, message = failure(send, site.daemon, path, b"")
            assert reply.error()[1:] == (code.lower(), message)


def test_the_contract_has_nothing_that_json_spells_in_a_way_of_its_own(contract):
    messages = [message for file in contract for message in file.message_type]
    for message in messages:
        messages += message.nested_type
        assert not message.options.map_entry
        assert not any(field.type_name.startswith(".google.") for field in message.field)


@pytest.mark.parametrize("spelling", ["camel", "snake"])
def test_json_steps_give_the_bits_that_grpc_gives(site, spelling):
    over_grpc, over_http = Scene(site.daemon), Scene(site.daemon)
    is_snake = spelling == "snake"
    contacts = 0
    for step in itertools.islice(busy_steps(over_grpc, 5), 20):
        expected = site.daemon.call(STEP, scene=over_grpc.name, **step)
        text = json_format.MessageToJson(
            pb.StepRequest(scene=over_http.name, **step),
            preserving_proto_field_name=is_snake,
            use_integers_for_enums=is_snake,
            including_default_value_fields=is_snake,
        )
        found = parsed(site.post(STEP, text).body, pb.StepResponse)
        found.instance = expected.instance
        assert found.SerializeToString() == expected.SerializeToString()
        contacts += len(found.contacts.distances)
    assert contacts > 20
    asked = {"scene": over_http.name, "include_bodies": True}
    found = parsed(site.post("SceneService/GetScene", asked).body, pb.GetSceneResponse)
    assert found == site.daemon.call("SceneService/GetScene", **asked)


def test_responses_have_the_canonical_spelling(site):
    assert site.call(INFO) == json_format.MessageToDict(site.daemon.call(INFO))


def test_any_float_comes_back_with_its_bits(site):
    bits = np.random.default_rng(1).integers(0, 0x4B000000, 3600, "<u4")
    bits[::2] |= 1 << 31
    bits[:4] = [0, 1 << 31, 1, 0x007FFFFF]
    heights = bits.view("<f4")
    field = {"rows": 60, "columns": 60, "rowSpacing": 1, "columnSpacing": 1}
    field["heights"] = heights.tolist()
    site.call(REGISTER, entries=[{"name": "rough", "shape": {"heightField": field}}])
    stored = site.daemon.call("ShapeService/GetShape", shape="rough").shape.height_field.heights
    assert np.array_equal(np.array(stored, "<f4"), heights)
    shown = site.call("ShapeService/GetShape", shape="rough")["shape"]["heightField"]["heights"]
    assert np.array(shown, "<f4").tobytes() == np.array(stored, "<f4").tobytes()


@pytest.mark.parametrize("kind", [JSON, PROTO])
def test_a_large_response_arrives_whole(site, kind):
    request = overlapping(3000)
    expected = send(site.daemon, path_of(COLLIDE), request)
    assert len(expected) > 400_000
    if kind == PROTO:
        assert site.post(COLLIDE, request, PROTO).body == expected
    else:
        reply = site.post(COLLIDE, json_format.MessageToJson(pb.CollideRequest.FromString(request)))
        assert parsed(reply.body, pb.CollideResponse) == pb.CollideResponse.FromString(expected)


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        ('"18446744073709551615"', 2**64 - 1),
        ("18446744073709551615", 2**64 - 1),
        ("9007199254740993.0", 2**53 + 1),
        ("1.50e2", 150),
        ('"1200E-2"', 12),
        ("-0", 0),
        ("0.0e99", 0),
        ("null", 0),
    ],
)
def test_an_integer_may_be_written_in_any_exact_way(site, text, tag):
    assert site.post(COLLIDE, f'{{"tag": {text}}}').json().get("tag", "0") == str(tag)


@pytest.mark.parametrize(
    "text",
    [
        '\ufeff{"tag": 7}',
        '\r\n{\r\n\t"tag": 7\r\n}\r\n\r\n',
        '{"\\u0074ag": "7", "bodies": null, "margins": [], "margin": 1e-60}',
        '{"tag": 7, "pairs": null, "allPairs": true, "margin": "Infinity"}',
    ],
)
def test_json_as_people_save_it(site, text):
    kind = {"Content-Type": "Application/JSON; charset=utf-8"}
    assert site.post(COLLIDE, text, kind).json() == {"tag": "7"}


def test_names_stay_text(site):
    name = '<b>"a\\b"</b> é😀'
    site.call(REGISTER, entries=[{"name": name, "shape": {"point": {}}}])
    assert site.call("ShapeService/GetShape", shape=name)["info"]["names"] == [name]
    assert site.daemon.call("ShapeService/GetShape", shape=name).info.names == [name]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the body is empty"),
        ("[]", "the request is a list; it must be an object"),
        ("null", "the request is null; it must be an object"),
        ("{} {}", "the request is not valid JSON: parse error at line 1, column 4"),
        ("{}\0{}", "the body has a zero byte"),
        ("{}".encode("utf-16"), "JSON must be UTF-8, not UTF-16"),
        ("{tag: 1}", "the request is not valid JSON"),
        ('{"margins": [1,\n]}', "margins[1] is not valid JSON: parse error at line 2"),
        ('{"bodies": {"shapes": ["a', "bodies.shapes[0] is not valid JSON"),
        (b'{"bodies": {"shapes": ["\xff"]}}', "bodies.shapes[0] is not valid JSON"),
        ('{"bodies": {"shapes": ["\\ud800"]}}', "bodies.shapes[0] is not valid JSON"),
        ('{"margin": NaN}', "margin is not valid JSON"),
        ('{"margin": 1e999}', "margin is not valid JSON: number overflow"),
        ('{"Tag": 1}', 'the request has "Tag", which is no field of CollideRequest; it has tag, '),
        ('{"bodies": {"pose": {}}}', 'bodies has "pose", which is no field of Placements'),
        ('{"endPoses": {}, "end_poses": {}}', "end_poses is given twice"),
        ('{"pairs": {}, "allPairs": false}', "all_pairs cannot be given with pairs"),
        ('{"bodies": []}', "bodies is a list; it must be an object"),
        ('{"bodies": 3}', "bodies is a number; it must be an object"),
        ('{"margins": 1}', "margins is a number; it must be a list"),
        ('{"margins": [[1]]}', "margins[0] is a list; it must be a number"),
        ('{"margins": [1, null]}', "margins[1] is null; it must be a number"),
        ('{"margins": [1, {}]}', "margins[1] is an object; it must be a number"),
        ('{"margin": true}', "margin is a boolean; it must be a number"),
        ('{"margin": "inf"}', 'margin is "inf", which is no number'),
        ('{"margin": "1,5"}', 'margin is "1,5", which is no number'),
        ('{"margin": ""}', 'margin is "", which is no number'),
        ('{"margin": 3.5e38}', 'margin is "3.5e38", which is too large for a float'),
        ('{"allPairs": "true"}', "all_pairs is a string; it must be true or false"),
        ('{"bodies": {"shapes": [1]}}', "bodies.shapes[0] is a number; it must be a string"),
        ('{"tag": 1.0000000000000000001}', "which is no whole number"),
        ('{"tag": -1}', 'tag is "-1", which is not between 0 and 18446744073709551615'),
        ('{"tag": 18446744073709551616}', "which is not between 0 and"),
        ('{"tag": "1e2000000000"}', "which is not between 0 and"),
        ('{"pairs": {"bodies": [0, 4294967296]}}', 'pairs.bodies[1] is "4294967296", which is not'),
        ('{"detail": "FLAGS"}', 'detail is "FLAGS", which is none of DETAIL_UNSPECIFIED, DETAIL_'),
        ('{"detail": 77}', "detail is 77, which is no Detail"),
        ('{"margin": "NaN"}', "margin"),
    ],
)
def test_bad_json_names_the_field_and_the_cause(site, text, message):
    status, code, found = site.post(COLLIDE, text).error()
    assert (status, code) == (400, "invalid_argument")
    assert message in found


def test_mangled_json_is_never_taken_for_what_it_is_not(site):
    bodies = {"shapes": ["cube"], "poses": {"positions": [0, 0, 0, 0.5, 25e-2, -0.125]}}
    whole = json.dumps({"tag": "12", "bodies": bodies, "detail": 2, "margins": [1.5]})
    rng, accepted = np.random.default_rng(2), 0
    for _ in range(400):
        at = rng.integers(len(whole))
        text = whole[:at] + rng.choice([*'{}[]",:-.e07 ', ""]) + whole[at + rng.integers(2) :]
        reply = site.post(COLLIDE, text)
        assert reply.status in (200, 400, 404), text
        if reply.status == 200:
            accepted += 1
            request = parsed(re.sub(r'"(\d+)e(\d+)"', r"\1e\2", text), pb.CollideRequest)
            expected = send(site.daemon, path_of(COLLIDE), request.SerializeToString())
            assert parsed(reply.body, pb.CollideResponse).SerializeToString() == expected, text
    assert accepted > 20


def test_huge_or_deep_json_costs_little_more_than_its_size(binary):
    size = 16 << 20
    with serving(binary, "--max-message-bytes", str(size + 100)) as site:
        before = megabytes(site.daemon, "VmHWM")
        for start, unit, message in [
            (b'{"margins":', b"[0,", "margins[1] is a list"),
            (b"{", b"\n", "a string, number or gap of more than 1048576 bytes"),
            (b'{"', b"k", "a string, number or gap of more than 1048576 bytes"),
        ]:
            assert message in site.post(COLLIDE, start + unit * (size // len(unit))).error()[2]
        assert megabytes(site.daemon, "VmHWM") - before < 5 * size / 1e6


def test_json_that_encodes_past_the_limit_is_refused(binary):
    with serving(binary, "--max-message-bytes", "100000") as site:
        request = {"bodies": {"poses": {"positions": [0] * 15000}}}
        assert site.post(COLLIDE, request).error() == (
            429,
            "resource_exhausted",
            "bodies.poses.positions[12500] takes the encoded request "
            "past the limit of 100000 bytes",
        )


def test_the_manuals_commands_print_what_it_shows(binary):
    blocks = re.findall(r"```console\n(.*?)```", (ROOT / "docs/http.md").read_text(), re.DOTALL)
    examples = re.findall(r"^\$ (.*\n(?: .*\n)*)((?:[^$\n].*\n|\n)*)", "".join(blocks), re.M)
    assert len(examples) >= 5
    with serving(binary) as site:
        for command, shown in examples:
            words = shlex.split(command.replace("7448", str(site.port)).replace("\\\n", ""))
            with subprocess.Popen([*words, "--noproxy", "*"], stdout=subprocess.PIPE) as curl:
                # A stream goes on until its reader stops it.
                lines = shown.count("\n") if "-sN" in words else None
                printed = b"".join(itertools.islice(curl.stdout, lines)).decode()
                curl.kill()
            assert re.fullmatch(re.escape(shown).replace(r"\.\.\.", ".+"), printed), printed
