"""HTTP keeps to the tokens and certificates that gRPC does."""

import shutil
import signal
import ssl
import time
from contextlib import closing

import pytest
from callers import METHODS, Caller, logged_after
from http_calls import INFO, Site, head, read_to_end, serving
from test_tls import expire, flags, make_certificates, openssl

TOKENS = "read reader\nwrite writer\nwrite tenant red/\nadmin keeper\n"


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


@pytest.fixture(scope="module")
def site(binary, tmp_path_factory):
    tokens = tmp_path_factory.mktemp("tokens") / "tokens"
    tokens.write_text(TOKENS)
    with serving(binary, f"--tokens-file={tokens}") as started:
        yield started


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    return make_certificates(tmp_path_factory.mktemp("old"))["ca"].parent


@pytest.fixture(scope="module")
def new(tmp_path_factory):
    return make_certificates(tmp_path_factory.mktemp("new"))["ca"].parent


def visitor(site, trusted, identity=None, version=ssl.TLSVersion.TLSv1_3):
    context = ssl.create_default_context(cafile=trusted / "ca.pem")
    # The throwaway certificates have no key usage, which newer Pythons ask for.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    context.maximum_version = version
    if identity:
        context.load_cert_chain(identity / "client.pem", identity / "client.key")
    return Site(site.daemon, context)


@pytest.mark.parametrize("token", [None, "wrong", "reader", "tenant", "writer", "keeper"])
def test_each_rpc_admits_over_http_whom_it_admits_over_grpc(site, token):
    refusals = {401: "UNAUTHENTICATED", 403: "PERMISSION_DENIED"}
    for path in METHODS:
        reply = site.post(path, headers=bearer(token))
        if path.startswith("/hullwire.") and reply.status != 501:
            expected = Caller(site.daemon.channel, token).code(path[1:])
            assert refusals.get(reply.status) == (
                expected if expected in refusals.values() else None
            )


def test_a_token_keeps_to_its_scenes(site):
    def create(name):
        return site.post("SceneService/CreateScene", {"scene": name}, bearer("tenant")).status

    assert (create("red/1"), create("blue/1")) == (200, 403)
    assert site.post("SceneService/Watch", {"scene": "blue/1"}, bearer("tenant")).status == 403
    with site.events("SceneService/Watch", {"scene": "red/1"}, bearer("tenant")) as events:
        assert next(events)[0] == "message"


def test_metrics_need_a_token_but_health_and_the_page_do_not(site):
    refused = site.get("/metrics?access_token=reader")
    assert (refused.status, refused.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert [site.get("/metrics", bearer(t)).status for t in ("wrong", "reader")] == [401, 200]
    assert [site.get(path).status for path in ("/healthz", "/readyz", "/")] == [200] * 3


def test_a_strangers_body_is_not_waited_for(site):
    assert read_to_end(site.socket(head(INFO, 100 << 20))).startswith(b"HTTP/1.1 401")


def test_https_admits_no_plain_text(binary, old):
    with serving(binary, *flags(old, mutual=False)) as site:
        assert "serving HTTP on https://" in site.daemon.log()
        assert b"HTTP" not in read_to_end(site.socket(b"GET /healthz HTTP/1.0\r\n\r\n"))
        secure = visitor(site, old)
        origins = [f"{scheme}://localhost:{site.port}" for scheme in ("https", "http")]
        assert [secure.post(INFO, headers={"Origin": o}).status for o in origins] == [200, 403]
        left = secure.metrics().total("hullwire_certificate_expiry_timestamp_seconds") - time.time()
        assert left / 86400 == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize("order", [("key", "pem"), ("pem", "key")])
def test_https_takes_one_file_as_an_editor_saved_it(binary, old, tmp_path, order):
    text = "".join((old / f"server.{part}").read_text() + "\n" for part in order)
    both, authority = tmp_path / "both.pem", tmp_path / "ca.pem"
    both.write_text(text, "utf-8-sig", newline="\r\n")
    authority.write_text((old / "ca.pem").read_text(), "utf-8-sig", newline="\r\n")
    files = [f"--tls-cert={both}", f"--tls-key={both}", f"--tls-client-ca={authority}"]
    with serving(binary, *files) as site:
        assert visitor(site, old, old).post(INFO).status == 200


@pytest.mark.parametrize("version", [ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3])
def test_mutual_tls_leaves_strangers_only_health(binary, old, new, tmp_path, version):
    expired, for_servers = (shutil.copytree(old, tmp_path / name) for name in ("expired", "server"))
    expire(expired, "client")
    request = "-key client.key -subj /CN=client -addext extendedKeyUsage=serverAuth"
    openssl(for_servers, f"req -x509 {request} -CA ca.pem -CAkey ca.key -out client.pem")
    causes = {None: "got none", new: "issuer", expired: "expired", for_servers: "purpose"}
    with serving(binary, *flags(old)) as site:
        member = visitor(site, old, old, version)
        assert member.post(INFO).status == member.get("/metrics").status == 200
        for identity, cause in causes.items():
            stranger = visitor(site, old, identity, version)
            for reply in (stranger.post(INFO), stranger.get("/"), stranger.get("/metrics")):
                assert reply.error()[:2] == (401, "unauthenticated")
                assert cause in reply.error()[2]
            assert stranger.get("/healthz").status == stranger.get("/readyz").status == 200


def test_new_https_connections_take_reloaded_certificates(binary, old, new, tmp_path):
    live = shutil.copytree(old, tmp_path / "live")
    with serving(binary, *flags(live)) as site, closing(visitor(site, old, old).connect()) as kept:

        def reload(change, phrase):
            def change_and_signal():
                change()
                site.daemon.process.send_signal(signal.SIGHUP)

            logged_after(site.daemon, change_and_signal, phrase)

        kept.connect()
        reload(lambda: shutil.copytree(new, live, dirs_exist_ok=True), "reloaded the certificates")
        assert [visitor(site, new, who).post(INFO).status for who in (new, old)] == [200, 401]
        kept.request("GET", "/metrics")
        assert kept.getresponse().status == 200

        reload(lambda: (live / "server.key").write_text("torn"), "server.key")
        assert visitor(site, new, new).metrics().total("hullwire_reload_failures_total") > 0
