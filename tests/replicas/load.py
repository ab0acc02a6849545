"""Writers that compete for the ticks of scenes, and resume as the contract says."""

import itertools
import queue
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import grpc
from checker import Acknowledgement
from daemon import DEADLINE_SECONDS, Daemon, pb
from script import Script

SERVICE = "/hullwire.v1.SceneService/"
PATIENCE_SECONDS = 60


def connect(address: str) -> Any:
    options = ["enable_http_proxy", "use_local_subchannel_pool", "max_reconnect_backoff_ms"]
    pairs = [(f"grpc.{name}", value) for name, value in zip(options, (0, 1, 200), strict=True)]
    return grpc.insecure_channel(address, pairs)


class Match:
    """One scene, and all that its writers have been told."""

    def __init__(self, name: str, durable: bool) -> None:
        self.name = name
        self.options = {"history_seconds": 1, "extrapolation_seconds": 0.2, "durable": durable}
        self.told: list[Acknowledgement] = []
        self.failures: Counter[str] = Counter()
        self.is_gone = False
        self.marks = itertools.count(1)

    def call(self, channel: Any, method: str, request: Any) -> Any:
        response = getattr(pb, f"{method}Response").FromString
        rpc = channel.unary_unary(SERVICE + method, type(request).SerializeToString, response)
        key = [("hullwire-scene", self.name)]
        return rpc(request, timeout=DEADLINE_SECONDS, metadata=key, wait_for_ready=True)

    def epochs(self) -> set[int]:
        return {one.place[0] for one in self.told}

    def steps_since(self, start: float) -> list[Acknowledgement]:
        return [one for one in self.told if one.sent > start]


class Writer:
    def __init__(self, match: Match, script: Script, channel: Any, streams: bool) -> None:
        self._match, self._script, self._channel, self._streams = match, script, channel, streams
        self._requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._responses: Iterator[Any] | None = None
        self._info: Any = None
        # The step that has had no answer yet, its mark, and when it was first sent.
        self._pending: tuple[Any, int, float] | None = None

    def run(self, stop: threading.Event, pause: float) -> None:
        while not stop.wait(pause) and not self._match.is_gone:
            try:
                self._try_to_step()
            except grpc.RpcError as error:
                self._hang_up()
                self._fail(error.code(), error.details())
        self._hang_up()

    def _try_to_step(self) -> None:
        match = self._match
        if self._info is None:
            request = pb.GetSceneRequest(scene=match.name)
            self._info = match.call(self._channel, "GetScene", request).info
        if self._pending is None:
            mark = next(match.marks)
            step = self._script.step(self._info.tick + 1, mark)
            step.scene, step.epoch = match.name, self._info.epoch
            self._pending = step, mark, time.monotonic()
        step, mark, proposed = self._pending
        sent = time.monotonic()
        response = self._send(step)
        if response.HasField("error"):
            (code,) = (code for code in grpc.StatusCode if code.value[0] == response.error.code)
            self._fail(code, response.error.message)
            return
        match.told.append(Acknowledgement(mark, proposed, sent, time.monotonic(), response))
        self._info.tick, self._pending = response.tick, None

    def _send(self, step: Any) -> Any:
        if not self._streams:
            return self._match.call(self._channel, "Step", step)
        if self._responses is None:
            self._requests = queue.SimpleQueue()
            rpc = self._channel.stream_stream(
                SERVICE + "StreamStep", pb.StepRequest.SerializeToString, pb.StepResponse.FromString
            )
            key = [("hullwire-scene", self._match.name)]
            self._responses = rpc(iter(self._requests.get, None), metadata=key, timeout=600)
        self._requests.put(step)
        return next(self._responses)

    def _hang_up(self) -> None:
        self._requests.put(None)
        self._responses = None

    def _fail(self, code: Any, message: str) -> None:
        self._match.failures[code.name] += 1
        if code.name == "ABORTED" or message.startswith("epoch "):
            self._info = self._pending = None
        elif code.name == "NOT_FOUND" and not self._match.options["durable"]:
            self._match.is_gone = True
        else:
            # The proxy can only reset a call whose replica has gone.
            was_reset = code.name == "CANCELLED" and "RST_STREAM" in message
            assert code.name == "UNAVAILABLE" or was_reset, (code, message)


class Load:
    def __init__(self, script: Script) -> None:
        self.matches: list[Match] = []
        self._script = script
        self._stop = threading.Event()
        self._threads = ThreadPoolExecutor(1000)
        self._writers: list[Future] = []

    def __enter__(self) -> "Load":
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._threads.shutdown(wait=False)

    def start_match(self, address: str, name: str, durable: bool = True) -> Match:
        match, channel = Match(name, durable), connect(address)
        request = pb.CreateSceneRequest(scene=name, options=match.options)

        def is_created() -> bool:
            try:
                return bool(match.call(channel, "CreateScene", request))
            except grpc.RpcError as error:
                assert error.code() == grpc.StatusCode.UNAVAILABLE, error
                return False

        self.wait_until(is_created)
        self.matches.append(match)
        self.add_writer(match, address, streams=True, pause=0.04)
        self.add_writer(match, address, streams=False, pause=0.2)
        return match

    def add_writer(self, match: Match, address: str, streams: bool, pause: float) -> None:
        writer = Writer(match, self._script, connect(address), streams)
        self._writers.append(self._threads.submit(writer.run, self._stop, pause))

    def propose_stale(self, match: Match, replica: Daemon) -> list[Any]:
        """The futures of steps for the ticks at which the first epoch may stand."""
        last = max(one.place[1] for one in match.told if one.place[0] == 1)
        rpc = replica.channel.unary_unary(SERVICE + "Step", pb.StepRequest.SerializeToString)
        steps = [self._script.step(last + ahead, next(match.marks)) for ahead in (1, 2, 3)]
        for step in steps:
            step.scene, step.epoch = match.name, 1
        return [rpc.future(step, timeout=DEADLINE_SECONDS) for step in steps]

    def wait_until(self, condition: Callable[[], Any]) -> None:
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            for writer in self._writers:
                if writer.done():
                    writer.result()
            assert time.monotonic() < give_up, [(m.name, m.failures) for m in self.matches]
            time.sleep(0.05)

    def await_steps(self, count: int = 5) -> None:
        """So many more in every scene that is left."""
        start = time.monotonic()
        self.wait_until(
            lambda: all(m.is_gone or len(m.steps_since(start)) >= count for m in self.matches)
        )

    def finish(self) -> None:
        self._stop.set()
        for writer in self._writers:
            writer.result(PATIENCE_SECONDS)
