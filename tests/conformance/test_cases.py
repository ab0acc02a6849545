"""Runs the cases with nothing but the contract, to tell a wrong case from a wrong client."""

import grpc
import pytest
from cases import CASES, SETUP, mismatch
from daemon import pb
from google.protobuf import json_format

POOL = pb.DESCRIPTOR.pool
METHODS = {
    method.name: method
    for service in ("Server", "Shape", "Collision", "Scene")
    for method in POOL.FindServiceByName(f"hullwire.v1.{service}Service").methods
}
CODES = {code.value[0]: code.name for code in grpc.StatusCode}


def plain(message):
    def convert(field, value):
        if field.enum_type:
            return field.enum_type.values_by_number[value].name
        return plain(value) if field.message_type else value

    fields = {}
    for field in message.DESCRIPTOR.fields:
        value = getattr(message, field.name)
        if field.label == field.LABEL_REPEATED:
            fields[field.name] = [convert(field, entry) for entry in value]
        elif not field.containing_oneof or message.HasField(field.name):
            fields[field.name] = convert(field, value)
    return fields


class Runner:
    def __init__(self, daemon):
        self.channel = daemon.channel
        self.instances = {}

    def send(self, name, requests):
        method = METHODS[name]
        messages = [
            json_format.ParseDict(r, getattr(pb, method.input_type.name)()) for r in requests
        ]
        for message in messages:
            if name != "DeleteScene" and hasattr(message, "instance"):
                message.instance = self.instances[message.scene]
        rpc = self.channel.stream_stream(
            f"/{method.containing_service.full_name}/{name}",
            lambda message: message.SerializeToString(),
            getattr(pb, method.output_type.name).FromString,
        )
        return rpc(iter(messages), timeout=30)

    def answer(self, name, request):
        if name == "Watch":
            self.watch = self.send(name, [request])
        if name.startswith("Watch"):
            return next(self.watch)
        if name == "ImportScene":
            first, *rest = [{"data": chunk["data"]} for chunk in self.archive]
            responses = list(self.send(name, [first | request, *rest]))
        else:
            responses = list(self.send(name, [request]))
        if name == "ExportScene":
            self.archive = [json_format.MessageToDict(chunk) for chunk in responses]
        if name in ("CreateScene", "ImportScene"):
            self.instances.setdefault(responses[0].info.name, responses[0].info.instance)
        return responses[0]

    def run(self, step):
        if "stream" in step:
            responses = self.send(step["call"], [item["request"] for item in step["stream"]])
            for item, response in zip(step["stream"], responses, strict=True):
                judge(item, response, CODES[response.error.code], response.error.message)
            return
        try:
            response = self.answer(step["call"], step["request"])
        except grpc.RpcError as error:
            judge(step, None, error.code().name, error.details())
        else:
            judge(step, response, "OK", "")


def judge(step, response, code, message):
    if "error" not in step:
        assert code == "OK", message
        assert mismatch(step.get("expect"), plain(response)) is None
    elif step["error"]["code"] == "SCENE_LOST":
        assert (code, message.split()[0]) in {
            ("NOT_FOUND", "scene"),
            ("FAILED_PRECONDITION", "instance"),
        }
    else:
        assert code == step["error"]["code"], message
        assert step["error"]["contains"] in message


@pytest.fixture(scope="module")
def runner(daemon):
    runner = Runner(daemon)
    for step in SETUP:
        runner.run(step)
    return runner


@pytest.mark.parametrize("name", CASES)
def test_the_daemon_gives_what_a_case_expects(runner, name):
    for step in CASES[name]:
        runner.run(step)


def test_every_method_has_a_case():
    assert {step["call"] for steps in CASES.values() for step in steps} == {*METHODS, "WatchNext"}


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (1, 1.001),
        (0, float("nan")),
        (0, None),
        ("NaN", 0.0),
        (True, False),
        ([], [1]),
        ([None], []),
        ({"a": {}}, {}),
        ({"a": [1, 2]}, {"a": [1, 3]}),
        ({"$contains": [1, 2]}, [1, 3]),
    ],
)
def test_a_difference_is_noticed(expected, actual):
    assert mismatch(expected, actual)
