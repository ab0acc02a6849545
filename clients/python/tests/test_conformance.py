"""Runs tests/conformance through both forms of the client, and holds it against the contract."""

import pytest
from case_forms import arguments, plain, queries, shape
from cases import CASES, SETUP, mismatch

import hullwire
from hullwire._wire.contract import METHODS, Method


class Runner:
    def __init__(self, client):
        self.client = client
        self.scenes = {}
        self.responses = []

    def keep(self, scene):
        self.scenes.setdefault(scene.name, scene)
        return {"info": plain(scene.info())}

    def answer(self, call, request):
        client, name = self.client, request.get("scene", "")
        match call:
            case "GetServerInfo":
                return plain(client.server_info())
            case "RegisterShapes":
                shapes = {e.get("name", ""): shape(e["shape"]) for e in request["entries"]}
                replace = request.get("replace_names", False)
                return {"shapes": plain(client.register_all(shapes, replace_names=replace))}
            case "GetShape":
                return plain(client.get_shape(request["shape"]))
            case "ListShapes":
                return {"shapes": plain(client.list_shapes())}
            case "DeleteShapes":
                return client.delete_shapes(request["shapes"])
            case "Collide":
                return plain(client.collide(**arguments(request)))
            case "Explain":
                return plain(client.explain(**arguments(request)))
            case "CreateScene":
                return self.keep(client.create_scene(name, **arguments(request)))
            case "GetScene":
                return plain(client.open_scene(name).contents())
            case "ListScenes":
                return {"scenes": plain(client.list_scenes())}
            case "DeleteScene":
                return client.delete_scene(name)
            case "Step":
                return plain(self.scenes[name].step(**arguments(request)))
            case "Query":
                return as_response(self.scenes[name].query(*queries(request["queries"])))
            case "Watch":
                self.watch = self.scenes[name].watch(**arguments(request))
                return self.answer("WatchNext", {})
            case "WatchNext":
                return plain(self.watch.receive(timeout=30))
            case "ExportScene":
                self.archive = self.scenes[name].export(**arguments(request))
                return None
            case "ImportScene":
                return self.keep(client.import_scene(self.archive, name))
        raise AssertionError(f"no such call: {call}")

    def stream(self, call, items):
        owner = self.scenes.get(items[0]["request"].get("scene"), self.client)
        with getattr(owner, f"{call.removeprefix('Stream').lower()}_stream")() as stream:
            for item in items:
                if call == "StreamQuery":
                    stream.send(*queries(item["request"]["queries"]))
                else:
                    stream.send(**arguments(item["request"]))
            for item in items:
                self.judge(item, lambda: as_response(stream.receive()))

    def judge(self, step, act):
        if "error" not in step:
            response = act()
            assert mismatch(step.get("expect"), response) is None
            self.responses.append((step.get("call"), response))
            return
        with pytest.raises(hullwire.HullwireError) as raised:
            act()
        lost = isinstance(raised.value, hullwire.SceneLostError)
        code = "SCENE_LOST" if lost else raised.value.code
        assert code == step["error"]["code"], raised.value
        assert type(raised.value).__name__ == code.title().replace("_", "") + "Error"
        assert step["error"]["contains"] in str(raised.value)

    def run(self, steps):
        for step in steps:
            if "stream" in step:
                self.stream(step["call"], step["stream"])
            else:
                self.judge(step, lambda step=step: self.answer(step["call"], step["request"]))


def as_response(result):
    if isinstance(result, hullwire.Answers):
        return {"tick": result.tick, "answers": plain(result)}
    return plain(result)


@pytest.fixture(scope="module")
def daemons():
    """A fresh one for each form of the client."""
    with hullwire.serve("--max-page-size=2") as one, hullwire.serve("--max-page-size=2") as other:
        for daemon in (one, other):
            with daemon.connect() as client:
                Runner(client).run(SETUP)
        yield one, other


@pytest.mark.parametrize("name", CASES)
def test_case(daemons, connect, name, request):
    daemon = daemons[request.node.callspec.params["connect"] == "asyncio"]
    Runner(connect(daemon.address)).run(CASES[name])


def fields_of(descriptor):
    names = {field.full_name for field in descriptor.fields}
    nested = [fields_of(field.message_type) for field in descriptor.fields if field.message_type]
    return names.union(*nested)


def fields_set(message):
    for field, value in message.ListFields():
        yield field.full_name
        if field.message_type:
            for entry in [value] if hasattr(value, "ListFields") else value:
                yield from fields_set(entry)


def fields_shown(descriptor, response):
    for entry in response if isinstance(response, list) else [response]:
        for field in descriptor.fields:
            if isinstance(entry, dict) and field.name in entry:
                yield field.full_name
                if field.message_type:
                    yield from fields_shown(field.message_type, entry[field.name])


def test_every_method_and_field_of_the_contract_is_reachable(monkeypatch):
    called, sent, encode = set(), set(), Method.encode

    def record(method, fields):
        called.add(method)
        sent.update(fields_set(method._request(**fields)))
        return encode(method, fields)

    monkeypatch.setattr(Method, "encode", record)
    with hullwire.serve("--max-page-size=2") as daemon, daemon.connect() as client:
        runner = Runner(client)
        for steps in (SETUP, *CASES.values()):
            runner.run(steps)
        runner.scenes["first"].delete()
    shown = set()
    for call, response in runner.responses:
        if call in METHODS:
            shown.update(fields_shown(METHODS[call]._response.DESCRIPTOR, response))

    def missing(side, reached):
        every = set().union(*(fields_of(getattr(m, side).DESCRIPTOR) for m in METHODS.values()))
        return {name.removeprefix("hullwire.v1.") for name in every - reached}

    assert called == set(METHODS.values())
    # Streams answer in order, so they need no tags; and every page is the largest.
    assert missing("_request", sent) == {
        *("CollideRequest.tag", "QueryRequest.tag"),
        *("ListShapesRequest.page_size", "ListScenesRequest.page_size"),
    }
    # These become exceptions, or are the handle's business.
    assert missing("_response", shown) == {
        *("CollideResponse.tag", "QueryResponse.tag"),
        *("CollideResponse.error", "QueryResponse.error", "StepResponse.error"),
        *("QueryResponse.instance", "StepResponse.instance", "WatchResponse.instance"),
        *("QueryResponse.epoch", "StepResponse.epoch", "WatchResponse.epoch"),
        *("ListShapesResponse.next_page_token", "ListScenesResponse.next_page_token"),
        "ExportSceneResponse.data",
    }
