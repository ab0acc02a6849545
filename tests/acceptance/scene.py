"""A scene on a daemon, with short ways to step and ask it."""

import uuid
from typing import Any

import grpc
from daemon import DEADLINE_SECONDS, Daemon, pb

Message = dict[str, Any]


def pairs_of(ids: Any) -> set[tuple[int, int]]:
    return set(zip(ids[::2], ids[1::2], strict=True))


def shot(x: float, **view: Any) -> Message:
    return {"origins": [x, 0, -10], "displacements": [0, 0, 20], "view": view}


class Scene:
    def __init__(self, daemon: Daemon, name: str = "", create: bool = True, **options: Any) -> None:
        self.daemon, self.name = daemon, name or uuid.uuid4().hex
        if create:
            options = {"history_seconds": 1, "extrapolation_seconds": 0.2} | options
            self.instance = self.call("CreateScene", options=options).info.instance

    def call(self, method: str, **fields: Any) -> Any:
        return self.daemon.call(f"SceneService/{method}", scene=self.name, **fields)

    def body(self, body_id: int, shape: Any, pose: Any, **fields: Any) -> Message:
        """The shape is a reference, or a solid to register."""
        if not isinstance(shape, str):
            (shape,) = self.daemon.register([shape.message])
        position = dict(zip("xyz", pose[:3], strict=True))
        placed = {"position": position, "rotation": dict(zip("xyzw", pose[3:], strict=True))}
        return {"id": body_id, "shape": shape, "pose": placed, **fields}

    def step(self, **fields: Any) -> Any:
        return self.call("Step", **fields)

    def refusal(self, method: str = "Step", **fields: Any) -> tuple[str, str]:
        """The status name and message of a call that must fail."""
        try:
            self.call(method, **fields)
        except grpc.RpcError as error:
            return error.code().name, error.details()
        raise AssertionError(f"{method} succeeded")

    def ask(self, **queries: Any) -> Any:
        return self.call("Query", queries=queries).answers

    def shoot(self, x: float, **view: Any) -> Any:
        return self.ask(rays=[shot(x, **view)]).rays[0]

    def bodies(self) -> list[Any]:
        return list(self.call("GetScene", include_bodies=True).bodies)

    def responses(self, method: str, channel: Any = None, **fields: Any) -> Any:
        """Of Watch or ExportScene."""
        rpc = (channel or self.daemon.channel).unary_stream(
            f"/hullwire.v1.SceneService/{method}", None, getattr(pb, f"{method}Response").FromString
        )
        request = getattr(pb, f"{method}Request")(scene=self.name, **fields)
        return rpc(request.SerializeToString(), timeout=DEADLINE_SECONDS)

    def export(self, include_history: bool = True) -> bytes:
        pieces = self.responses("ExportScene", include_history=include_history)
        return b"".join(piece.data for piece in pieces)
