"""What the daemon says of itself, and that its flags and manual agree."""

import re
import subprocess

from daemon import ROOT, pb, running

LIMITS = [field.name for field in pb.Limits.DESCRIPTOR.fields]


def flag(limit):
    return "--" + limit.replace("_", "-")


def test_version_instruction_sets_and_workers(binary, daemon):
    info = daemon.call("ServerService/GetServerInfo")
    assert (
        subprocess.check_output([binary, "--version"], text=True) == f"hullwired {info.version}\n"
    )
    assert info.available_instruction_sets[0] == "scalar"
    assert info.instruction_set == info.available_instruction_sets[-1]
    with running(binary, "--simd", "scalar", "--workers", "3") as other:
        forced = other.call("ServerService/GetServerInfo")
    assert (forced.instruction_set, forced.workers) == ("scalar", 3)
    assert forced.available_instruction_sets == info.available_instruction_sets


def test_every_limit_is_set_by_its_flag(binary):
    values = {limit: 5 + index for index, limit in enumerate(LIMITS)}
    values |= {"max_message_bytes": 5000, "memory_budget_bytes": 1 << 30}
    with running(binary, *(f"{flag(limit)}={value}" for limit, value in values.items())) as daemon:
        assert daemon.call("ServerService/GetServerInfo").limits == pb.Limits(**values)


def test_the_manual_gives_every_limit_and_its_default(binary, daemon):
    manual = (ROOT / "docs" / "settings.md").read_text()
    documented = dict(re.findall(r"^\| `(--[a-z-]+) \w+` \| `(\w+)`", manual, re.MULTILINE))
    flags = [f"{flag(limit)}={documented[flag(limit)]}" for limit in LIMITS]
    with running(binary, *flags) as as_documented:
        limits = as_documented.call("ServerService/GetServerInfo").limits
    assert limits == daemon.call("ServerService/GetServerInfo").limits
