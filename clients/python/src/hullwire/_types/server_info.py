"""What the daemon says of itself."""

from dataclasses import dataclass

from hullwire._wire.contract import Message


@dataclass(frozen=True)
class ServerInfo:
    version: str
    instruction_set: str
    available_instruction_sets: list[str]
    workers: int
    # By the name of the daemon's flag, as in limits["max_message_bytes"].
    limits: dict[str, int]


def decode_server_info(message: Message) -> ServerInfo:
    limits = message.limits
    return ServerInfo(
        version=message.version,
        instruction_set=message.instruction_set,
        available_instruction_sets=list(message.available_instruction_sets),
        workers=message.workers,
        limits={field.name: getattr(limits, field.name) for field in limits.DESCRIPTOR.fields},
    )
