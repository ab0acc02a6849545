"""The client, scenes and streams.

Each is written once, as coroutines. The blocking forms run those same coroutines over a transport
that never suspends, so they need no event loop, and also work inside one.
"""
