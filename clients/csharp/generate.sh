#!/usr/bin/env bash
# Refreshes the C# declarations of the C library from its headers.
set -euo pipefail
cd "$(dirname "$0")"
/usr/bin/python3 bindings.py >package/Runtime/Native/Bindings.g.cs
