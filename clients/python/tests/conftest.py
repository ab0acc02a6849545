import asyncio
import inspect
import os
from pathlib import Path

import numpy as np
import pytest

import hullwire

PROJECT = Path(__file__).resolve().parents[3]
os.environ.setdefault("HULLWIRED", str(PROJECT / "build/release/bin/hullwired"))
os.environ.pop("HULLWIRE_ADDRESS", None)
os.environ.pop("HULLWIRE_TOKEN", None)


class Awaited:
    """Runs each call of an asyncio object on a loop, so that one test serves both forms."""

    def __init__(self, inner, loop):
        self.inner = inner
        self.loop = loop

    def __getattr__(self, name):
        member = getattr(self.inner, name)
        if not callable(member):
            return member

        async def call(*args, **kwargs):
            result = member(*args, **kwargs)
            result = await result if inspect.isawaitable(result) else result
            is_async = type(result).__name__.startswith("Async")
            return Awaited(result, self.loop) if is_async else result

        return lambda *args, **kwargs: self.loop.run_until_complete(call(*args, **kwargs))

    def __enter__(self):
        return self.__aenter__()

    def __exit__(self, *failure):
        self.__aexit__(*failure)


@pytest.fixture(scope="session")
def loop():
    loop = asyncio.new_event_loop()
    yield loop
    loop.close()


@pytest.fixture(params=["blocking", "asyncio"])
def connect(request, loop):
    """hullwire.connect, or connect_async behind the same face."""
    opened = []

    def connect(*args, **options):
        if request.param == "blocking":
            opened.append(hullwire.connect(*args, **options))
        else:
            opened.append(Awaited(hullwire, loop).connect_async(*args, **options))
        return opened[-1]

    yield connect
    for client in opened:
        client.close()


@pytest.fixture(scope="session")
def daemon():
    with hullwire.serve() as daemon:
        with daemon.connect() as client:
            client.register_all({"ball": hullwire.Sphere(0.5), "cube": hullwire.Box([0.5] * 3)})
        yield daemon


@pytest.fixture
def client(daemon):
    with daemon.connect() as client:
        yield client


@pytest.fixture
def scene_name(request):
    return request.node.name


@pytest.fixture
def rng():
    return np.random.default_rng(int(os.environ.get("HULLWIRE_TEST_SEED", "1")))
