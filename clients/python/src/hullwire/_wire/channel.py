"""Opens a gRPC channel, plain or with TLS."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import grpc

from hullwire._wire.address import Address


@dataclass(frozen=True, kw_only=True)
class Tls:
    """Paths of PEM files. Without `ca`, gRPC's public roots are trusted.

    `certificate` and `key` identify this client, for mutual TLS.
    """

    ca: str | os.PathLike[str] | None = None
    certificate: str | os.PathLike[str] | None = None
    key: str | os.PathLike[str] | None = None


def open_channel(api: Any, address: Address, tls: Tls | None) -> Any:
    """`api` is the module grpc or grpc.aio."""
    options = [
        ("grpc.max_receive_message_length", -1),
        # Otherwise a new client would inherit another's failure, and its wait before trying again.
        ("grpc.use_local_subchannel_pool", 1),
        ("grpc.initial_reconnect_backoff_ms", 100),
        ("grpc.max_reconnect_backoff_ms", 500),
        ("grpc.enable_retries", 0),
        # A batch's response then comes in one frame, without waiting for the window to grow.
        ("grpc.http2.max_frame_size", 4 << 20),
        ("grpc.http2.lookahead_bytes", 8 << 20),
        ("grpc.enable_http_proxy", int(not address.local)),
    ]
    if tls is None:
        return api.insecure_channel(address.target, options)
    return api.secure_channel(address.target, _credentials(tls), options)


def _credentials(tls: Tls) -> grpc.ChannelCredentials:
    if not isinstance(tls, Tls):
        raise TypeError(f"tls is a {type(tls).__name__}, not a hullwire.Tls")
    if (tls.certificate is None) != (tls.key is None):
        raise ValueError("tls needs both a certificate and its key, or neither")

    def read(field: str, marker: str) -> bytes | None:
        path = getattr(tls, field)
        if path is None:
            return None
        pem = Path(path).read_bytes()
        if f"{marker}-----".encode() not in pem:
            raise ValueError(f"tls.{field}: {path} holds no {marker.lower()} in PEM form")
        return pem

    return grpc.ssl_channel_credentials(
        read("ca", "CERTIFICATE"), read("key", "PRIVATE KEY"), read("certificate", "CERTIFICATE")
    )
