"""A scene's settings and summary."""

from dataclasses import dataclass, fields
from typing import Any

from hullwire._wire.contract import Fields, Message


@dataclass(frozen=True, kw_only=True)
class SceneOptions:
    # Bodies this close already make a contact.
    margin: float = 0
    # How far back, and how far past the last step, queries can look.
    history_seconds: float = 0
    extrapolation_seconds: float = 0
    # Two solid bodies meet only if at least one is dynamic.
    dynamic_contacts_only: bool = False
    # The scene is deleted once nobody has used it for this long. 0: never.
    idle_seconds: float = 0
    # It outlives its daemon: a restart loses nothing, and a crash only its last steps.
    durable: bool = False


@dataclass(frozen=True)
class SceneInfo:
    name: str
    options: SceneOptions
    tick: int
    time: float
    body_count: int
    # A scene that is made again under the same name has another.
    instance: int
    # The earliest time that a query can look at.
    oldest_time: float
    memory_bytes: int
    # 1 at first. It rises whenever steps may have been lost.
    epoch: int


def decode_scene_info(message: Message) -> SceneInfo:
    def copy(source: Message, kind: Any) -> Fields:
        return {field.name: getattr(source, field.name) for field in fields(kind)}

    info = copy(message, SceneInfo)
    info["options"] = SceneOptions(**copy(message.options, SceneOptions))
    return SceneInfo(**info)
