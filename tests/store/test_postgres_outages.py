"""PostgreSQL stopped, paused and restarted, and a replica paused in the middle of a write."""

import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from judge import box
from raw_calls import OpenStream, await_true, failure, name_shape, overlapping
from stores import delete, hits, listing, stop


def answer_once_available(call, *arguments):
    """Each connection that timed out rests for a moment, whatever the others have found."""
    answers = []

    def is_answered():
        try:
            answers.append(call(*arguments))
        except grpc.RpcError as error:
            if error.code() != grpc.StatusCode.UNAVAILABLE:
                raise
        return answers

    await_true(is_answered)
    return answers[0]


@pytest.mark.parametrize("outage", ["stop", pytest.param("pause", marks=pytest.mark.slow)])
def test_cached_shapes_answer_through_an_outage_and_the_rest_is_unavailable(
    shared, postgres, outage
):
    daemon, other = shared.start(), shared.start()
    cube = name_shape(daemon, "cube")
    name_shape(other, "loaded", box(2, 2, 2))
    name_shape(other, "never loaded", box(3, 3, 3))
    assert hits(daemon, "loaded")
    stream = OpenStream(daemon.channel)

    getattr(postgres, outage)()
    doomed = [
        (name_shape, daemon, "new", box(4, 4, 4)),
        (delete, daemon, "cube"),
        (hits, daemon, "never loaded"),
        (hits, daemon, "unknown"),
        (listing, daemon),
    ]
    with ThreadPoolExecutor(16) as threads:
        # Were they to wait in turn, the last would pass its deadline.
        refusals = [threads.submit(failure, *call) for call in doomed * 3]
        while not all(refusal.done() for refusal in refusals):
            assert hits(daemon, cube) and hits(daemon, "loaded")
    assert {refusal.result()[0] for refusal in refusals} == {"UNAVAILABLE"}
    assert stream.ask(overlapping(1)).hits == [True] and hits(daemon, "loaded")
    await_true(lambda: "serving only cached shapes" in daemon.log())

    postgres.resume()
    postgres.start()
    await_true(lambda: "the store answers again" in daemon.log())
    await_true(lambda: failure(hits, daemon, "unknown")[0] == "NOT_FOUND")
    assert answer_once_available(hits, daemon, "never loaded")
    answer_once_available(name_shape, daemon, "new", box(5, 5, 5))
    assert hits(other, "new") and hits(other, "cube")


def test_the_first_call_after_a_crash_of_postgres_succeeds(shared, postgres):
    daemon = shared.start()
    before = {name_shape(daemon, "cube"): ["cube"]}
    postgres.stop(crash=True)
    postgres.start()
    after = {name_shape(daemon, "crate", box(2, 2, 2)): ["crate"]}
    assert listing(daemon) == before | after
    postgres.stop()
    stop(daemon)


@pytest.mark.slow
def test_a_replica_that_is_paused_in_a_write_holds_up_no_other_for_good(shared, postgres):
    paused, other = shared.start(), shared.start()
    waiting = "SELECT count(*) FROM pg_locks WHERE relation = 'forms'::regclass AND granted = "
    psql = [postgres.program("psql"), "-Xq", shared.url]
    with subprocess.Popen(psql, stdin=subprocess.PIPE) as gate, ThreadPoolExecutor() as threads:
        gate.stdin.write(b"BEGIN; LOCK forms;\n")
        gate.stdin.flush()
        await_true(lambda: postgres.sql(waiting + "true", shared.url) == "1")
        interrupted = threads.submit(failure, name_shape, paused, "half", box(1, 2, 3))
        await_true(lambda: interrupted.done() or postgres.sql(waiting + "false", shared.url) == "1")
        paused.process.send_signal(signal.SIGSTOP)
        try:
            # Its other threads run on until the one that takes the signal has had a turn.
            os.waitid(os.P_PID, paused.process.pid, os.WSTOPPED | os.WNOWAIT)
            gate.communicate()
            whole = name_shape(other, "whole")
        finally:
            paused.process.send_signal(signal.SIGCONT)
    assert interrupted.result()[0] == "UNAVAILABLE"
    assert listing(paused) == {whole: ["whole"]}
