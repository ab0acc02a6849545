"""TLS and mutual TLS, and certificates that change under a running daemon."""

import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from callers import OWN_CONNECTION, Caller, logged_after, replace, tls_channel
from daemon import ROOT, running

sys.path.append(str(ROOT / "tests" / "conformance"))

from certificates import make_certificates

REFUSED = "UNAVAILABLE"
RELOADED = "reloaded the certificates"


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return make_certificates(tmp_path_factory.mktemp("old"))["ca"].parent


@pytest.fixture(scope="module")
def new(tmp_path_factory):
    return make_certificates(tmp_path_factory.mktemp("new"))["ca"].parent


@pytest.fixture
def live(old, tmp_path):
    return shutil.copytree(old, tmp_path / "live")


def flags(folder, mutual=True):
    pair = [f"--tls-cert={folder}/server.pem", f"--tls-key={folder}/server.key"]
    return [*pair, f"--tls-client-ca={folder}/ca.pem"] if mutual else pair


def reach(daemon, trusted, identity=None, token=None):
    certificate = identity and identity / "client.pem"
    with tls_channel(daemon.address, trusted / "ca.pem", certificate) as channel:
        return Caller(channel, token).code()


def openssl(folder, command):
    subprocess.run(["openssl", *command.split()], cwd=folder, check=True, capture_output=True)


def expire(folder, name):
    openssl(folder, f"req -new -key {name}.key -subj /CN={name} -out request")
    openssl(folder, f"x509 -req -in request -CA ca.pem -CAkey ca.key -days -1 -out {name}.pem")


def test_tls_admits_no_plain_text(binary, old, new):
    with running(binary, *flags(old, mutual=False)) as daemon:
        assert Caller(daemon.channel).code() == REFUSED
        assert [reach(daemon, old), reach(daemon, new)] == ["OK", REFUSED]
        assert len(daemon.remarks()) == 1


def test_mutual_tls_admits_only_its_own_clients(binary, old, new, live):
    expire(live, "client")
    with running(binary, *flags(old)) as daemon:
        outcomes = [reach(daemon, old, identity) for identity in (old, new, live, None)]
        assert outcomes == ["OK", REFUSED, REFUSED, REFUSED]


def test_with_both_a_client_needs_a_certificate_and_a_token(binary, old, live):
    (live / "tokens").write_text("read good\n")
    with running(binary, *flags(old), f"--tokens-file={live}/tokens") as daemon:
        assert reach(daemon, old, old, "good") == "OK"
        assert reach(daemon, old, old) == "UNAUTHENTICATED"
        assert reach(daemon, old, None, "good") == REFUSED


def test_a_unix_socket_has_no_tls(binary, old, tmp_path):
    with running(binary, *flags(old), "--listen", f"unix:{tmp_path}/s"):
        assert Caller(grpc.insecure_channel(f"unix:{tmp_path}/s", OWN_CONNECTION)).code() == "OK"


@pytest.mark.parametrize("newline", ["\r\n", "\r"], ids=repr)
def test_pem_as_people_save_it(binary, old, live, newline):
    parts = [(old / name).read_text() for name in ("server.key", "server.pem", "ca.pem")]
    both = "\ufeff" + "Bag Attributes\n\n".join(parts).replace("\n", newline).rstrip()
    for name in ("server.pem", "server.key"):
        (live / name).write_bytes(both.encode())
    (live / "ca.pem").write_text((old / "other-ca.pem").read_text() + parts[2])
    with running(binary, *flags(live)) as daemon:
        assert reach(daemon, old, old) == "OK"


def test_certificates_follow_a_swapped_link_and_connections_stay(binary, old, new, tmp_path):
    # As Kubernetes mounts a secret.
    (tmp_path / "..data").symlink_to(old)
    for name in ("server.pem", "server.key", "ca.pem"):
        (tmp_path / name).symlink_to(f"..data/{name}")
    (tmp_path / "next").symlink_to(new)
    with running(binary, *flags(tmp_path), "--listen", "127.0.0.1:0") as daemon:
        connected = Caller(tls_channel(daemon.address, old / "ca.pem", old / "client.pem"))
        assert connected.code() == "OK"
        logged_after(daemon, lambda: os.replace(tmp_path / "next", tmp_path / "..data"), RELOADED)
        assert connected.code() == "OK"
        ports = [line.split()[-1] for line in daemon.log().splitlines() if "listening on" in line]
        assert len(ports) == 2
        for daemon.address in ports:
            outcomes = [reach(daemon, *pair) for pair in ((new, new), (old, new), (new, old))]
            assert outcomes == ["OK", REFUSED, REFUSED]


def test_no_handshake_fails_while_certificates_are_reloaded(binary, old):
    with running(binary, *flags(old)) as daemon, ThreadPoolExecutor(4) as pool:
        outcomes = set()
        while daemon.log().count(RELOADED) < 3:
            daemon.process.send_signal(signal.SIGHUP)
            outcomes |= set(pool.map(lambda _: reach(daemon, old, old), range(8)))
        assert outcomes == {"OK"}


def cut(name, end):
    return lambda folder: replace(folder / name, ((folder / name).read_bytes() * 2)[:end])


def remade(command, name):
    def damage(folder):
        openssl(folder, f"{command} -out made")
        os.replace(folder / "made", folder / name)

    return damage


def weak_key(folder):
    openssl(folder, "req -x509 -nodes -newkey rsa:512 -subj /CN=a -keyout server.key -out made")
    os.replace(folder / "made", folder / "server.pem")


DAMAGES = {
    "server.pem: it holds no certificate": cut("server.pem", 0),
    "server.pem: certificate 1 is damaged or cut short": cut("server.pem", 200),
    "server.pem: certificate 2 is damaged or cut short": cut("server.pem", -100),
    "ca.pem: certificate 2 is damaged or cut short": cut("ca.pem", -5),
    "server.key: it holds no whole private key": cut("server.key", 100),
    "server.key: No such file": lambda folder: (folder / "server.key").unlink(),
    "server.key: it is not the key of": remade("pkey -in client.key", "server.key"),
    "server.key: the key must have no passphrase": remade(
        "pkey -in server.key -aes128 -passout pass:a", "server.key"
    ),
    "server.pem: it holds no certificate in PEM form": remade(
        "x509 -in server.pem -outform DER", "server.pem"
    ),
    "server.pem: the certificate expired on": lambda folder: expire(folder, "server"),
    "server.pem: OpenSSL refuses it: ee key too small": weak_key,
}


@pytest.mark.parametrize("cause", DAMAGES)
def test_bad_certificates_stop_the_start(binary, live, cause):
    DAMAGES[cause](live)
    command = [binary, "--data-dir", live / "data", "--listen", "127.0.0.1:0", *flags(live)]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=30, check=False)
    assert ended.returncode == 1 and f"hullwired: {live}/{cause}" in ended.stderr


def test_bad_certificates_leave_the_old_ones_until_they_are_mended(binary, old, new, live):
    def copy(*names):
        for name in names:
            replace(live / name, (new / name).read_bytes())
        daemon.process.send_signal(signal.SIGHUP)

    with running(binary, *flags(live)) as daemon:
        line = logged_after(daemon, lambda: copy("server.pem"), "it is not the key of")
        assert "keeping the old certificates" in line
        assert reach(daemon, old, old) == "OK"
        logged_after(daemon, lambda: cut("server.pem", 200)(live), "cut short")
        assert reach(daemon, old, old) == "OK"
        logged_after(daemon, lambda: copy("server.key", "server.pem"), RELOADED)
        assert reach(daemon, new, old) == "OK"
