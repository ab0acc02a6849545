"""The blocking forms. Each method is the asyncio form's own, run to its end."""

from __future__ import annotations

from collections.abc import Coroutine
from typing import TYPE_CHECKING, Any, TypeVar

from hullwire._calls.client import AsyncClient
from hullwire._calls.scene import AsyncScene
from hullwire._calls.streams import (
    AsyncCollideStream,
    AsyncQueryStream,
    AsyncStepStream,
    AsyncStream,
)
from hullwire._calls.unawaited import Blocking, blocking, run, wrapping
from hullwire._calls.watch import AsyncWatch
from hullwire._types.steps import SceneUpdate
from hullwire._wire.blocking_transport import BlockingTransport
from hullwire._wire.channel import Tls
from hullwire._wire.connection import Connection

if TYPE_CHECKING:
    from typing_extensions import Self

AnyStream = TypeVar("AnyStream", bound=AsyncStream)


class _Stream(Blocking[AnyStream]):
    __doc__ = AsyncStream.__doc__

    @property
    def pending(self) -> int:
        """How many requests were sent and not yet received."""
        return self._inner.pending

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        run(self._inner.__aexit__(failure))


class CollideStream(_Stream[AsyncCollideStream]):
    send = blocking(AsyncCollideStream.send)
    receive = blocking(AsyncCollideStream.receive)
    close = blocking(AsyncCollideStream.close)


class QueryStream(_Stream[AsyncQueryStream]):
    send = blocking(AsyncQueryStream.send)
    receive = blocking(AsyncQueryStream.receive)
    close = blocking(AsyncQueryStream.close)


class StepStream(_Stream[AsyncStepStream]):
    __doc__ = AsyncStepStream.__doc__
    send = blocking(AsyncStepStream.send)
    receive = blocking(AsyncStepStream.receive)
    close = blocking(AsyncStepStream.close)


class Watch(Blocking[AsyncWatch]):
    __doc__ = AsyncWatch.__doc__
    receive = blocking(AsyncWatch.receive)
    close = blocking(AsyncWatch.close)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> SceneUpdate:
        try:
            return run(self._inner.__anext__())
        except StopAsyncIteration:
            raise StopIteration from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Scene(Blocking[AsyncScene]):
    __doc__ = AsyncScene.__doc__
    step = blocking(AsyncScene.step)
    query = blocking(AsyncScene.query)
    step_stream = wrapping(AsyncScene.step_stream, StepStream)
    query_stream = wrapping(AsyncScene.query_stream, QueryStream)
    watch = wrapping(AsyncScene.watch, Watch)
    info = blocking(AsyncScene.info)
    bodies = blocking(AsyncScene.bodies)
    contents = blocking(AsyncScene.contents)
    export = blocking(AsyncScene.export)
    delete = blocking(AsyncScene.delete)

    @property
    def name(self) -> str:
        return self._inner.name

    @property
    def tick(self) -> int:
        """Of the last step that this handle knows of."""
        return self._inner.tick


def _scene(opening: Coroutine[Any, Any, AsyncScene]) -> Scene:
    return Scene(run(opening))


class Client(Blocking[AsyncClient]):
    __doc__ = AsyncClient.__doc__
    close = blocking(AsyncClient.close)
    server_info = blocking(AsyncClient.server_info)
    register = blocking(AsyncClient.register)
    register_all = blocking(AsyncClient.register_all)
    get_shape = blocking(AsyncClient.get_shape)
    list_shapes = blocking(AsyncClient.list_shapes)
    delete_shapes = blocking(AsyncClient.delete_shapes)
    collide = blocking(AsyncClient.collide)
    collide_stream = wrapping(AsyncClient.collide_stream, CollideStream)
    explain = blocking(AsyncClient.explain)
    create_scene = wrapping(AsyncClient.create_scene, _scene)
    open_scene = wrapping(AsyncClient.open_scene, _scene)
    import_scene = wrapping(AsyncClient.import_scene, _scene)
    list_scenes = blocking(AsyncClient.list_scenes)
    delete_scene = blocking(AsyncClient.delete_scene)

    @property
    def address(self) -> str:
        return self._inner.address

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def connect(
    address: str | None = None,
    *,
    token: str | None = None,
    tls: Tls | None = None,
    timeout: float = 120,
    connect_timeout: float = 5,
    retry_seconds: float = 10,
) -> Client:
    """Returns a client once the daemon has answered. Any thread may use it.

    address: HOST:PORT or unix:PATH. By default $HULLWIRE_ADDRESS, else 127.0.0.1:7447.
    token: by default $HULLWIRE_TOKEN.
    timeout: the seconds that each call may take, retries included.
    connect_timeout: for a host that is silent. One that refuses fails at once.
    retry_seconds: how long a call that is safe to repeat waits for the daemon to come back.
    """
    connection = Connection(BlockingTransport, address, token, tls, timeout, retry_seconds)
    run(connection.greet(connect_timeout))
    return Client(AsyncClient(connection))
