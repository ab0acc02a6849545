"""Where the daemon is."""

import ipaddress
import os
import re
from dataclasses import dataclass

DEFAULT_ADDRESS = "127.0.0.1:7447"


@dataclass(frozen=True)
class Address:
    text: str
    # As gRPC spells it.
    target: str
    local: bool

    def how_to_start(self) -> str:
        listen = "" if self.text == DEFAULT_ADDRESS else f" --listen {self.text}"
        if self.local:
            return f"start one with `hullwired{listen}`, or a private one with hullwire.serve()"
        return f"start one there with `hullwired{listen}`"


def choose_address(given: str | None) -> Address:
    if given is not None:
        if not isinstance(given, str):
            raise TypeError(f"address is a {type(given).__name__}, not a string")
        return _parse(given.strip(), "address")
    variable = os.environ.get("HULLWIRE_ADDRESS", "").strip()
    return _parse(variable or DEFAULT_ADDRESS, "HULLWIRE_ADDRESS")


def _parse(text: str, source: str) -> Address:
    def refusal(cause: str) -> ValueError:
        return ValueError(f"{source} {text!r} {cause}; write HOST:PORT or unix:PATH")

    if text == "unix:":
        raise refusal("has no path")
    if text.startswith("unix:"):
        return Address(text, text, local=True)
    if "://" in text:
        raise refusal("is a URL")
    host, colon, port = text.rpartition(":")
    if not colon or text.endswith("]"):
        raise refusal("has no port")
    if not re.fullmatch(r"[\w.-]+|\[[\da-fA-F:.]+(%\w+)?\]", host, re.ASCII):
        raise refusal("has a host that is no name, IPv4 address or [IPv6 address]")
    if not re.fullmatch(r"[0-9]{1,5}", port) or not 0 < int(port) < 65536:
        raise refusal("has a port that is not a number from 1 to 65535")
    return Address(text, f"dns:///{text}", _is_local(host))


def _is_local(host: str) -> bool:
    try:
        number = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host.lower() == "localhost"
    return number.is_loopback or number.is_unspecified
