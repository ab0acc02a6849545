from pathlib import Path

import grpc
import pytest
from daemon import pb
from relay_process import relaying

NO_PROXY = [("grpc.enable_http_proxy", 0)]


def register(channel, name, **options):
    request = pb.RegisterShapesRequest(entries=[{"name": name, "shape": {"point": {}}}])
    rpc = channel.unary_unary("/hullwire.v1.ShapeService/RegisterShapes")
    try:
        rpc(request.SerializeToString(), **{"timeout": 30, **options})
    except grpc.RpcError as error:
        return error.code().name
    return "OK"


def stored(daemon, name):
    return any(name in shape.names for shape in daemon.call("ShapeService/ListShapes").shapes)


@pytest.mark.parametrize(
    ("fault", "code", "arrives"),
    [("refuse", "UNAVAILABLE", False), ("drop", "UNAVAILABLE", True)],
)
def test_a_fault_strikes_once(daemon, fault, code, arrives):
    with relaying(daemon.address) as relay:
        channel = grpc.insecure_channel(relay.address, NO_PROXY)
        relay.tell(f"{fault} RegisterShapes")
        assert register(channel, fault) == code
        assert stored(daemon, fault) == arrives
        assert register(channel, fault) == "OK"


def test_a_stalled_call_times_out_and_a_cut_ends_a_stream(daemon):
    with relaying(daemon.address) as relay:
        channel = grpc.insecure_channel(relay.address, NO_PROXY)
        assert register(channel, "warm") == "OK"
        relay.tell("stall RegisterShapes")
        assert register(channel, "stall", timeout=0.5) == "DEADLINE_EXCEEDED"
        relay.tell("stall Watch")
        stream = channel.unary_stream("/hullwire.v1.SceneService/Watch")(b"", timeout=30)
        assert register(channel, "warm") == "OK"
        relay.tell("cut")
        assert stream.code().name == "UNAVAILABLE"


def test_mutual_tls_and_a_token_are_checked_and_recorded(daemon):
    with relaying(daemon.address, "--mutual-tls", "--token", "sesame") as relay:

        def connect(*files):
            credentials = [Path(relay.files[file]).read_bytes() for file in files]
            credentials = grpc.ssl_channel_credentials(*credentials)
            return grpc.secure_channel(relay.address, credentials, NO_PROXY)

        assert register(connect("ca"), "tls") == "UNAVAILABLE"
        assert register(connect("other_ca", "key", "certificate"), "tls") == "UNAVAILABLE"
        channel = connect("ca", "key", "certificate")
        assert register(channel, "tls") == "UNAUTHENTICATED"
        assert register(channel, "tls", metadata=[("authorization", "Bearer sesame")]) == "OK"
        call = relay.calls()[-1]
        assert (call["method"], call["client"]) == ("RegisterShapes", "client")
        assert call["metadata"]["authorization"] == "Bearer sesame"
