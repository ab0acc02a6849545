"""Which calls need a thread, and that none holds up another."""

import os
import time
from pathlib import Path

import numpy as np
import pytest
import workloads
from daemon import DEADLINE_SECONDS, running
from judge import hull
from raw_calls import COLLIDE, OpenStream, await_true, cpu_ticks, name_shape, overlapping, send

ONE_PAIR = overlapping(1, detail="DETAIL_FLAGS")


def threads(daemon):
    return list(Path(f"/proc/{daemon.process.pid}/task").iterdir())


def wake_ups(daemon):
    statuses = (thread.joinpath("status").read_text() for thread in threads(daemon))
    return sum(int(status.split("\nvoluntary_ctxt_switches:")[1].split()[0]) for status in statuses)


def test_idle_streams_have_no_threads_and_wake_none(binary):
    with running(binary, "--workers", "1") as daemon:
        name_shape(daemon, "cube")
        before = len(threads(daemon))
        streams = [OpenStream(daemon.channel) for _ in range(100)]
        assert all(stream.ask(ONE_PAIR).hits == [True] for stream in streams)
        assert len(threads(daemon)) < before + 20

        def is_quiet():
            try:
                start = wake_ups(daemon), cpu_ticks(daemon)
                time.sleep(0.3)
                return wake_ups(daemon) - start[0] < 30 and cpu_ticks(daemon) - start[1] < 3
            except (FileNotFoundError, ProcessLookupError):  # a thread has just ended
                return False

        await_true(is_quiet)
        assert all(stream.close() == [] for stream in streams)


@pytest.mark.parametrize("cores", [1, None])
def test_long_requests_hold_up_no_small_one(binary, cores):
    def confine():
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:cores])

    with running(binary, "--simd", "scalar", "--workers", "1", preexec_fn=confine) as daemon:
        name_shape(daemon, "cube")
        name_shape(daemon, "ball", hull(workloads.directions(np.random.default_rng(1), 200)))
        stream = OpenStream(daemon.connect())
        stream.ask(ONE_PAIR)
        many_seconds = overlapping(300_000, "ball", detail="DETAIL_DEEPEST")
        start = cpu_ticks(daemon)
        rpc = daemon.channel.unary_unary(COLLIDE)
        long_calls = [rpc.future(many_seconds, timeout=DEADLINE_SECONDS) for _ in range(6)]
        await_true(lambda: cpu_ticks(daemon) > start + 10)
        assert stream.ask(ONE_PAIR).hits == [True]
        assert send(daemon, COLLIDE, ONE_PAIR)
        # Each is still running, or it could not be cancelled.
        assert all(call.cancel() for call in long_calls)
        stream.close()
