"""The client."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from hullwire._calls.scene import AsyncScene
from hullwire._calls.scene_state import SceneState
from hullwire._calls.streams import AsyncCollideStream
from hullwire._types import arrays
from hullwire._types.collisions import (
    CollideOptions,
    Collisions,
    collide_request,
    decode_collisions,
)
from hullwire._types.explanations import Explanation, decode_explanation
from hullwire._types.poses import PoseLike, PosesLike, as_pose, encode_pose
from hullwire._types.scene_info import SIMULATION, SceneInfo, Simulation, decode_scene_info
from hullwire._types.server_info import ServerInfo, decode_server_info
from hullwire._types.shape_info import (
    ShapeInfo,
    ShapeRef,
    ShapeRefs,
    decode_shape_info,
    reference,
    references,
)
from hullwire._types.shape_messages import StoredShape, decode_stored_shape, encode_shape
from hullwire._types.shapes import ShapeLike, as_shape
from hullwire._wire.asyncio_transport import AsyncioTransport
from hullwire._wire.channel import Tls
from hullwire._wire.connection import Connection
from hullwire._wire.contract import Fields, Message

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

IMPORT_CHUNK_BYTES = 1 << 20


async def connect_async(
    address: str | None = None,
    *,
    token: str | None = None,
    tls: Tls | None = None,
    timeout: float = 120,
    connect_timeout: float = 5,
    retry_seconds: float = 10,
) -> AsyncClient:
    """As connect(), for asyncio."""
    connection = Connection(AsyncioTransport, address, token, tls, timeout, retry_seconds)
    await connection.greet(connect_timeout)
    return AsyncClient(connection)


class AsyncClient:
    """A connection to a daemon. Each call's `timeout`, in seconds, overrides the client's."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @property
    def address(self) -> str:
        return self._connection.address.text

    async def close(self) -> None:
        await self._connection.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def server_info(self, *, timeout: float | None = None) -> ServerInfo:
        return decode_server_info(await self._call("GetServerInfo", {}, timeout))

    async def register(
        self,
        shape: ShapeLike,
        name: str = "",
        *,
        replace_names: bool = False,
        timeout: float | None = None,
    ) -> ShapeInfo:
        """Stores a shape, a trimesh object or a mesh file. Doing so again is harmless.

        With `replace_names`, the name may be taken from another shape.
        """
        named = {name: as_shape(shape, "shape")}
        return (await self.register_all(named, replace_names=replace_names, timeout=timeout))[0]

    async def register_all(
        self,
        shapes: Iterable[ShapeLike] | Mapping[str, ShapeLike],
        *,
        replace_names: bool = False,
        timeout: float | None = None,
    ) -> list[ShapeInfo]:
        """Stores all or none. A dict names them, and a compound may use the names before it."""
        if isinstance(shapes, str) or not isinstance(shapes, Iterable):
            raise TypeError(f"shapes is a {type(shapes).__name__}, not a list or a dict")
        entries = []
        for key, shape in shapes.items() if isinstance(shapes, Mapping) else enumerate(shapes):
            name = _text(key, "name") if isinstance(shapes, Mapping) else ""
            defined = as_shape(shape, f"shapes[{key!r}]")
            entries.append({"name": name, "shape": encode_shape(defined)})
        fields = {"entries": entries, "replace_names": bool(replace_names)}
        response = await self._call("RegisterShapes", fields, timeout)
        return [decode_shape_info(info) for info in response.shapes]

    async def get_shape(self, shape: ShapeRef, *, timeout: float | None = None) -> StoredShape:
        fields = {"shape": reference(shape, "shape")}
        return decode_stored_shape(await self._call("GetShape", fields, timeout))

    async def list_shapes(self, *, timeout: float | None = None) -> list[ShapeInfo]:
        pages = await self._pages("ListShapes", timeout)
        return [decode_shape_info(info) for page in pages for info in page.shapes]

    async def delete_shapes(self, shapes: ShapeRefs, *, timeout: float | None = None) -> None:
        """A name removes that name alone; an id or a ShapeInfo, the shape with all its names."""
        fields = {"shapes": references(shapes, "shapes")}
        await self._call("DeleteShapes", fields, timeout, repeatable=False)

    async def collide(
        self,
        shapes: ShapeRefs,
        poses: PosesLike,
        *,
        timeout: float | None = None,
        **options: Unpack[CollideOptions],
    ) -> Collisions:
        """Tests a batch of pairs. There is one body for each pose, and `shapes` repeats over them.

        shape_indices: each body's index into `shapes`, instead.
        pairs: (N, 2) indices of bodies, or "all" to find those that hit. Without it, bodies
            (0, 1), (2, 3) and so on.
        detail: "flags", "deepest", "manifold" (the default) or "polygon".
        margin: a pair hits when its signed distance is at most this: one number, or one for each
            pair. math.inf asks for every distance.
        end_poses: makes it a sweep, in which each pair reports when it first hits.
        closest_approach: a sweep reports when each pair is closest, instead.
        approaching_only: a sweep passes over what hits at the start but is not moved into.
        """
        fields = collide_request(shapes, poses, **options)
        return decode_collisions(await self._call("Collide", fields, timeout))

    def collide_stream(self) -> AsyncCollideStream:
        return AsyncCollideStream(self._connection)

    async def explain(
        self,
        shape_a: ShapeRef,
        pose_a: PoseLike,
        shape_b: ShapeRef,
        pose_b: PoseLike,
        *,
        timeout: float | None = None,
    ) -> Explanation:
        """Shows how the separating axis test decides one pair of hulls or boxes."""
        fields = {
            "shape_a": reference(shape_a, "shape_a"),
            "pose_a": encode_pose(as_pose(pose_a, "pose_a")),
            "shape_b": reference(shape_b, "shape_b"),
            "pose_b": encode_pose(as_pose(pose_b, "pose_b")),
        }
        return decode_explanation(await self._call("Explain", fields, timeout))

    async def create_scene(
        self,
        name: str,
        *,
        margin: float = 0,
        history_seconds: float = 0,
        extrapolation_seconds: float = 0,
        dynamic_contacts_only: bool = False,
        idle_seconds: float = 0,
        durable: bool = False,
        simulation: Simulation | None = None,
        timeout: float | None = None,
    ) -> AsyncScene:
        """Makes a scene, or opens the one that has this name and these SceneOptions."""
        options = {
            "margin": arrays.number(margin, "margin"),
            "history_seconds": arrays.number(history_seconds, "history_seconds"),
            "extrapolation_seconds": arrays.number(extrapolation_seconds, "extrapolation_seconds"),
            "dynamic_contacts_only": bool(dynamic_contacts_only),
            "idle_seconds": arrays.number(idle_seconds, "idle_seconds"),
            "durable": bool(durable),
            "simulation": SIMULATION.encode_optional(simulation, "simulation"),
        }
        fields = {"scene": _text(name, "name"), "options": options}
        return self._handle(await self._call("CreateScene", fields, timeout))

    async def open_scene(self, name: str, *, timeout: float | None = None) -> AsyncScene:
        """A handle on a scene that exists."""
        return self._handle(await self._call("GetScene", {"scene": _text(name, "name")}, timeout))

    async def list_scenes(self, *, timeout: float | None = None) -> list[SceneInfo]:
        pages = await self._pages("ListScenes", timeout)
        return [decode_scene_info(info) for page in pages for info in page.scenes]

    async def delete_scene(self, name: str, *, timeout: float | None = None) -> None:
        """Whichever scene has this name."""
        await self._call("DeleteScene", {"scene": _text(name, "name")}, timeout, repeatable=False)

    async def import_scene(
        self, archive: bytes, name: str = "", *, timeout: float | None = None
    ) -> AsyncScene:
        """Makes a scene from what Scene.export gave, by default under the name that it had."""
        if not isinstance(archive, bytes | bytearray | memoryview):
            raise TypeError(f"archive is a {type(archive).__name__}, not bytes")
        starts = range(0, len(archive) or 1, IMPORT_CHUNK_BYTES)
        chunks: list[Fields] = [{"data": bytes(archive[i : i + starts.step])} for i in starts]
        chunks[0]["scene"] = _text(name, "name")
        (response,) = await self._connection.transfer(
            "ImportScene", chunks, name, self._connection.deadline(timeout), repeatable=False
        )
        return self._handle(response)

    async def _call(
        self, name: str, fields: Fields, timeout: float | None, *, repeatable: bool = True
    ) -> Message:
        deadline = self._connection.deadline(timeout)
        return await self._connection.call(name, fields, deadline, repeatable=repeatable)

    async def _pages(self, name: str, timeout: float | None) -> list[Message]:
        deadline = self._connection.deadline(timeout)
        pages = [await self._connection.call(name, {}, deadline)]
        while token := pages[-1].next_page_token:
            pages.append(await self._connection.call(name, {"page_token": token}, deadline))
        return pages

    def _handle(self, response: Message) -> AsyncScene:
        return AsyncScene(SceneState(self._connection, decode_scene_info(response.info)))


def _text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} is a {type(value).__name__}, not a string")
    return str(value)
