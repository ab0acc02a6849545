import socket

import numpy as np
import pytest
from certificates import guard
from relay_process import relaying

import hullwire


@pytest.fixture
def bound_port():
    """A port of ours, on which nothing listens yet."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held, f"127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(scope="module")
def guarded(daemon):
    with relaying(daemon.address, "--mutual-tls", "--token", "sesame") as relay:
        yield relay


def tls_of(relay, **changes):
    files = {field: relay.files[field] for field in ("ca", "certificate", "key")}
    return hullwire.Tls(**files | changes)


def test_no_daemon_says_how_to_start_one(connect, bound_port, tmp_path):
    for address in (bound_port[1], f"unix:{tmp_path}/absent"):
        with pytest.raises(ConnectionError) as raised:
            connect(address)
        start = f"no daemon at {address}; start one with `hullwired --listen {address}`"
        assert str(raised.value).startswith(start)


def test_a_silent_host_is_given_up_on(connect, bound_port):
    held, address = bound_port
    held.listen()
    with pytest.raises(hullwire.UnavailableError, match=r"no daemon.*no answer in 0\.2 s"):
        connect(address, connect_timeout=0.2)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("", "no port"),
        ("localhost", "no port"),
        ("[::1]", "no port"),
        ("::1:7447", "host"),
        ("localhost:0", "port"),
        ("localhost:65536", "port"),
        ("http://localhost:7447", "URL"),
        ("unix:", "no path"),
    ],
)
def test_a_bad_address_is_named(address, cause):
    with pytest.raises(ValueError, match=f"^address .*{cause}.*; write HOST:PORT"):
        hullwire.connect(address)


def test_a_unix_socket_serves(connect, tmp_path_factory):
    address = f"unix:{tmp_path_factory.mktemp('unix')}/socket"
    with hullwire.serve("--listen", address) as daemon:
        assert daemon.address == address
        assert connect(address).list_shapes() == []


def test_the_environment_gives_the_address_and_the_token(connect, guarded, monkeypatch):
    monkeypatch.setenv("HULLWIRE_ADDRESS", f" {guarded.address}\n")
    monkeypatch.setenv("HULLWIRE_TOKEN", "sesame\n")
    client = connect(tls=tls_of(guarded))
    guarded.calls()
    with client.collide_stream() as stream:
        stream.send("ball", np.zeros((2, 3)))
        assert stream.receive().hits.tolist() == [True]
    (call,) = guarded.calls()
    assert (call["client"], call["metadata"]["authorization"]) == ("client", "Bearer sesame")
    monkeypatch.setenv("HULLWIRE_ADDRESS", "nowhere")
    with pytest.raises(ValueError, match="HULLWIRE_ADDRESS 'nowhere'"):
        connect()


def test_tls_needs_no_certificate_of_the_client(connect, daemon):
    with relaying(daemon.address, "--tls") as relay:
        client = connect(relay.address, tls=hullwire.Tls(ca=relay.files["ca"]))
        assert client.get_shape("ball").shape == hullwire.Sphere(0.5)


def test_the_daemons_own_tls_and_roles(connect, tmp_path):
    files = {"ca": "ca.pem", "certificate": "client.pem", "key": "client.key"}
    tls = hullwire.Tls(**{field: tmp_path / name for field, name in files.items()})
    with hullwire.serve(guard(tmp_path)) as daemon:
        writer, reader = (connect(daemon.address, tls=tls, token=t) for t in ("sesame", "reader"))
        writer.register_all({"ball": hullwire.Sphere(0.5)})
        with reader.collide_stream() as stream:
            stream.send("ball", np.zeros((2, 3)))
            assert stream.receive().hits.tolist() == [True]
        with pytest.raises(PermissionError, match="needs the role write"):
            reader.register_all({"orb": hullwire.Sphere(1)})
        with pytest.raises(PermissionError, match="needs a token"):
            connect(daemon.address, tls=tls).server_info()


def test_a_token_is_never_shown(connect, guarded):
    for token, error in (("wrong-secret", PermissionError), ("bad\nsecret", ValueError)):
        with pytest.raises(error) as raised:
            connect(guarded.address, tls=tls_of(guarded), token=token)
        assert "secret" not in str(raised.value)


def test_a_failed_handshake_points_to_tls(connect, guarded):
    stranger = tls_of(guarded, ca=guarded.files["other_ca"])
    for tls in (None, stranger, tls_of(guarded, certificate=None, key=None)):
        with pytest.raises(hullwire.UnavailableError, match="agree on TLS"):
            connect(guarded.address, tls=tls, token="sesame")


def test_bad_tls_files_are_named(guarded):
    for changes, error, words in (
        ({"key": None}, ValueError, "both a certificate and its key"),
        ({"key": guarded.files["ca"]}, ValueError, r"tls\.key: .*ca\.pem holds no private key"),
        ({"ca": "absent.pem"}, FileNotFoundError, r"absent\.pem"),
    ):
        with pytest.raises(error, match=words):
            hullwire.connect(guarded.address, tls=tls_of(guarded, **changes))


def test_a_local_daemon_is_not_reached_through_a_proxy(connect, daemon, bound_port, monkeypatch):
    monkeypatch.setenv("grpc_proxy", f"http://{bound_port[1]}")
    monkeypatch.setenv("no_grpc_proxy", "none.invalid")
    assert connect(daemon.address).server_info().version == hullwire.__version__


def test_a_closed_client_says_so(connect, daemon):
    with connect(daemon.address) as client:
        client.server_info()
    with pytest.raises(ValueError, match="client is closed"):
        client.server_info()
