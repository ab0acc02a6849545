"""The contract's messages, with each bulk column as bytes.

A packed column of fixed-width numbers has the wire form of `bytes`, so NumPy reads and writes it
with no loop. The classes are built at import from compiled descriptors, in a pool of their own:
unlike generated modules, that suits every protobuf release, and cannot clash with a user's stubs.
"""

from collections.abc import Iterable
from importlib import resources
from typing import Any, TypeAlias

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

Message: TypeAlias = Any
# What a message's constructor takes, at any depth. None leaves a field out.
Fields: TypeAlias = dict[str, Any]

_Field = descriptor_pb2.FieldDescriptorProto
_FIXED_WIDTH = (_Field.TYPE_DOUBLE, _Field.TYPE_FLOAT, _Field.TYPE_FIXED32, _Field.TYPE_BOOL)


def _make_columns_bytes(messages: Iterable[descriptor_pb2.DescriptorProto]) -> None:
    for message in messages:
        _make_columns_bytes(message.nested_type)
        for field in message.field:
            # It stays repeated, because a packed column may come in several pieces.
            if field.label == _Field.LABEL_REPEATED and field.type in _FIXED_WIDTH:
                field.type = _Field.TYPE_BYTES


def _message_class(pool: Any, name: str) -> Any:
    descriptor = pool.FindMessageTypeByName(name.lstrip("."))
    factory: Any = message_factory
    if hasattr(factory, "GetMessageClass"):
        return factory.GetMessageClass(descriptor)
    return factory.MessageFactory(pool).GetPrototype(descriptor)  # Before protobuf 4.22.


class Method:
    def __init__(self, path: str, request: Any, response: Any) -> None:
        self.path = path
        self._request = request
        self._response = response

    def encode(self, fields: Fields) -> bytes:
        data: bytes = self._request(**fields).SerializeToString()
        return data

    def decode(self, data: bytes) -> Message:
        return self._response.FromString(data)


def _load_methods() -> dict[str, Method]:
    compiled = resources.files(__package__).joinpath("contract.binpb").read_bytes()
    pool: Any = descriptor_pool.DescriptorPool()
    methods = {}
    for file in descriptor_pb2.FileDescriptorSet.FromString(compiled).file:
        _make_columns_bytes(file.message_type)
        pool.AddSerializedFile(file.SerializeToString())
        for service in file.service:
            for method in service.method:
                methods[method.name] = Method(
                    f"/{file.package}.{service.name}/{method.name}",
                    _message_class(pool, method.input_type),
                    _message_class(pool, method.output_type),
                )
    return methods


METHODS = _load_methods()
