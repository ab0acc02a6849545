"""The tokens file, its reloading, and listening beyond loopback."""

import os
import queue
import signal
import subprocess
from contextlib import contextmanager

import pytest
from callers import OWN_CONNECTION, Caller, encode, logged_after, path_of, replace
from daemon import running
from grpc import insecure_channel
from raw_calls import failure

ONE, TWO = "hunter2-the-first-token", "hunter2-the-second-token"


@pytest.fixture
def tokens(tmp_path):
    return tmp_path / "tokens"


@pytest.fixture
def start(binary, tokens):
    @contextmanager
    def started(text, *flags):
        tokens.write_bytes(text.encode())
        with running(binary, "--tokens-file", str(tokens), *flags) as daemon:
            yield daemon
            assert daemon.process.poll() is None
            assert "hunter2" not in daemon.log()

    return started


def reload(daemon, tokens, content, phrase="reloaded the tokens"):
    def change():
        replace(tokens, content if isinstance(content, bytes) else content.encode())
        daemon.process.send_signal(signal.SIGHUP)

    return logged_after(daemon, change, phrase)


def codes(daemon, *tokens):
    return [Caller(daemon.channel, token).code() for token in tokens]


def refusal(binary, tmp_path, *flags):
    command = [binary, "--data-dir", tmp_path / "data", *flags]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=30, check=False)
    assert not (tmp_path / "data").exists()
    (line,) = ended.stderr.splitlines()
    return ended.returncode, line


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"], ids=repr)
def test_a_tokens_file_as_people_save_it(start, newline):
    lines = ["\ufeff#ours", "", f" READ\t{ONE}  # a note", f"read {ONE}", f"Write {TWO} rød/ # b"]
    with start(newline.join(lines)) as daemon:
        one, two = Caller(daemon.channel, ONE), Caller(daemon.channel, TWO)
        two.call("CreateScene", scene="rød/1")
        assert failure(two.call, "CreateScene", scene="b")[0] == "PERMISSION_DENIED"
        assert failure(one.call, "DeleteScene", scene="rød/1")[0] == "PERMISSION_DENIED"
        assert one.call("GetScene", scene="rød/1").info.name == "rød/1"
        assert len(daemon.remarks()) == 1


BAD_FILES = [
    (b"", "it is empty"),
    (f"\n{ONE}".encode(), ":2: a line must be ROLE TOKEN"),
    (f"read {ONE} a b".encode(), ":1: a line must be ROLE TOKEN"),
    (f"{ONE} read".encode(), ":1: the first word must be read, write or admin"),
    (f"read {ONE}é".encode(), "printable ASCII"),
    (f'read "{ONE}"'.encode(), "without quotes"),
    (f"read {ONE} red/*".encode(), "without the *"),
    (f"read {ONE} #red".encode(), "cannot start with #"),
    (f"read {ONE} r\xf8d".encode("latin-1"), "UTF-8"),
    (f"read {ONE}\nwrite {ONE}\n".encode(), ":2: an earlier line has the same token"),
    (f"read {ONE}".encode("utf-16"), "UTF-16"),
]


@pytest.mark.parametrize(("content", "cause"), BAD_FILES)
def test_a_bad_tokens_file_is_named_but_not_quoted(binary, tmp_path, tokens, content, cause):
    tokens.write_bytes(content)
    code, line = refusal(binary, tmp_path, "--tokens-file", tokens)
    assert code == 1 and str(tokens) in line and cause in line and "hunter2" not in line


def test_a_short_token_works_with_a_warning(start):
    with start(f"read {ONE}\nread hunter2\n") as daemon:
        assert codes(daemon, "hunter2") == ["OK"]
        assert "tokens:2: a token this short" in daemon.log()


def test_tokens_follow_their_file_unasked(start, tokens):
    with start(f"read {ONE}\n") as daemon:
        logged_after(daemon, lambda: tokens.write_text(f"read {TWO}\n"), "reloaded the tokens")
        assert codes(daemon, ONE, TWO) == ["UNAUTHENTICATED", "OK"]
        reload(daemon, tokens, "# nobody\n")
        assert codes(daemon, None, TWO) == ["UNAUTHENTICATED"] * 2


def test_a_bad_or_half_written_file_keeps_the_old_tokens(start, tokens):
    whole = f"read {TWO}\nwrite {ONE} red/\n"
    with start(whole) as daemon:
        halves = [(whole[:-cut], ":2: it looks cut short") for cut in (2, 6)]
        for content, cause in [*halves, BAD_FILES[0], BAD_FILES[1]]:
            assert "keeping the old tokens" in reload(daemon, tokens, content, cause)
        logged_after(daemon, tokens.unlink, "No such file")
        assert codes(daemon, ONE, TWO, None) == ["OK", "OK", "UNAUTHENTICATED"]
        denied = failure(Caller(daemon.channel, ONE).call, "CreateScene", scene="red")
        assert denied[0] == "PERMISSION_DENIED"


def test_a_withdrawn_token_loses_its_open_calls_and_no_other_does(start, tokens):
    kept = f"write {ONE}-kept\n"
    query = encode(path_of("Query"), scene="red/1")

    def open_stream(token):
        requests = queue.SimpleQueue()
        responses = Caller(daemon.channel, token).open("StreamQuery", iter(requests.get, None))
        requests.put(query)
        assert next(responses).error.code == 0
        return requests, responses

    with start(f"write {ONE}\nwrite {TWO}\n{kept}") as daemon:
        one = Caller(daemon.channel, ONE)
        one.call("CreateScene", scene="red/1")
        never_sent = one.open("DeleteScene", iter(queue.SimpleQueue().get, None))
        watch = one.open("SceneService/Watch", [encode(path_of("GetScene"), scene="red/1")])
        next(watch)
        revoked, narrowed, untouched = (open_stream(t) for t in (ONE, TWO, f"{ONE}-kept"))

        reload(daemon, tokens, f"{kept}write {TWO} blue/\n")
        for call in (watch, revoked[1]):
            assert failure(next, call) == ("UNAUTHENTICATED", "the token was revoked")
        assert failure(next, never_sent)[0] == "UNAUTHENTICATED"
        narrowed[0].put(query)
        assert failure(next, narrowed[1])[0] == "UNAVAILABLE"
        assert Caller(daemon.channel, TWO).code("StreamQuery", query) == "PERMISSION_DENIED"
        untouched[0].put(query)
        assert next(untouched[1]).error.code == 0
        assert " error " not in daemon.log()


def test_tokens_from_a_pipe_are_read_once(binary):
    reading, writing = os.pipe()
    os.write(writing, f"read {ONE}\n".encode())
    os.close(writing)
    with running(binary, "--tokens-file", f"/dev/fd/{reading}", pass_fds=[reading]) as daemon:
        logged_after(daemon, lambda: daemon.process.send_signal(signal.SIGHUP), "reloaded")
        assert codes(daemon, ONE, TWO) == ["OK", "UNAUTHENTICATED"]
    os.close(reading)


def test_a_unix_socket_needs_a_token_too(start, tmp_path):
    with start(f"read {ONE}\n", "--listen", f"unix:{tmp_path}/s"):
        channel = insecure_channel(f"unix:{tmp_path}/s", OWN_CONNECTION)
        assert [Caller(channel, token).code() for token in (ONE, None)] == ["OK", "UNAUTHENTICATED"]


def test_sighup_does_not_stop_a_daemon_with_nothing_to_reload(binary):
    with running(binary) as daemon:
        daemon.process.send_signal(signal.SIGHUP)
        assert codes(daemon, None, ONE) == ["OK", "OK"]
        daemon.process.terminate()
        assert daemon.process.wait(30) == 0


@pytest.mark.parametrize(
    "flags",
    [
        ["--listen", "0.0.0.0:0"],
        ["--listen", "127.0.0.1:0", "--listen", "[::]:0"],
        ["--listen", "0:0"],
        ["--listen", "[::ffff:0.0.0.0]:0", "--insecure=false"],
        ["--listen", "0.0.0.0:0", "--tls-cert", "a", "--tls-key", "b"],
        ["--listen", "127.0.0.1:0", "--http-listen", "0.0.0.0:0"],
    ],
    ids=" ".join,
)
def test_beyond_loopback_it_needs_authentication_or_insecure(binary, tmp_path, flags):
    code, line = refusal(binary, tmp_path, *flags)
    assert code == 2 and "is not loopback" in line and "--insecure" in line


def test_what_is_allowed_but_unsafe_is_a_warning(binary, start):
    with running(binary, "--listen", "localhost:0", "--listen", "127.1.2.3:0") as daemon:
        assert "warning" not in daemon.log()
    with running(binary, "--listen", "0.0.0.0:0", "--insecure") as daemon:
        assert "gives every right to anyone" in daemon.log()
    with start(f"read {ONE}\n", "--listen", "0.0.0.0:0", "--insecure") as daemon:
        assert "tokens cross the network in the clear" in daemon.log()
        loopback = insecure_channel(daemon.address.replace("0.0.0.0", "127.0.0.1"), OWN_CONNECTION)
        assert Caller(loopback).code() == "UNAUTHENTICATED"
