"""Running a relay on this machine, with the optional package nostr-sdk."""

import asyncio

import nostr_sdk as nostr  # type: ignore[import-untyped]

from lasca import LascaError


def serve(port: int, posts_a_minute: int) -> int:
    async def run() -> None:
        limit = nostr.RateLimit(max_reqs=500, notes_per_minute=posts_a_minute)
        relay = nostr.LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
        try:
            await relay.run()
        except nostr.NostrSdkError as error:
            raise LascaError(f"Cannot listen on port {port}: {error}.") from error
        print(f"The relay is at ws://127.0.0.1:{port}. Ctrl+C stops it.", flush=True)
        await asyncio.Event().wait()

    asyncio.run(run())
    return 0
