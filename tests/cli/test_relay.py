import asyncio

import nostr_sdk as nostr
import pytest

from lasca.cli import main, relay
from tests.online.relays import LoopbackRelay, free_port


def test_check_tells_a_good_relay_from_a_strict_and_a_dead_one(capsys):
    strict, dead = free_port(), free_port()
    demanding = nostr.LocalRelayBuilder().addr("127.0.0.1").port(strict).min_pow(40).build()
    asyncio.run(demanding.run())
    with LoopbackRelay() as good:
        assert main(["relay", "check", "--wait", "0", "--play", "2", "--relay", good.address]) == 0
        assert capsys.readouterr().out == f"{good.address}: accepts and keeps games\n"
        assert main(["relay", "serve", "--port", str(good.port)]) == 1
        assert "Cannot listen on port" in capsys.readouterr().err
    options = [f"--relay=ws://127.0.0.1:{port}" for port in (strict, dead)]
    assert main(["relay", "check", "--wait", "0", *options]) == 1
    demanding.shutdown()
    refusal, silence = capsys.readouterr().out.splitlines()
    assert "refuses games" in refusal
    assert "pow" in refusal
    assert "does not answer" in silence


def test_check_notices_a_relay_that_forgets(capsys, monkeypatch):
    with LoopbackRelay() as forgetful:

        async def restart(seconds):
            forgetful.start()

        monkeypatch.setattr(asyncio, "sleep", restart)
        assert main(["relay", "check", "--relay", forgetful.address]) == 1
    assert "does not keep them" in capsys.readouterr().out


STRICT = nostr.RateLimit(max_reqs=9, notes_per_minute=8)
PRIVATE = nostr.LocalRelayBuilderNip42(mode=nostr.LocalRelayBuilderNip42Mode.READ)


@pytest.mark.parametrize(
    ("habit", "said"),
    [
        (lambda builder: builder.rate_limit(STRICT), "of a game with one every 2 s"),
        (lambda builder: builder.nip42(PRIVATE), "accepts games, but"),
    ],
)
def test_check_notices_a_relay_that_cannot_carry_a_game(capsys, monkeypatch, habit, said):
    port, sleep = free_port(), asyncio.sleep
    local = habit(nostr.LocalRelayBuilder().addr("127.0.0.1").port(port)).build()
    asyncio.run(local.run())
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(0))
    assert main(["relay", "check", "--relay", f"ws://127.0.0.1:{port}"]) == 1
    local.shutdown()
    assert said in capsys.readouterr().out


def test_a_missing_library_is_named_by_its_extra(capsys, monkeypatch):
    monkeypatch.setattr(relay, "find_spec", lambda name: None)
    assert main(["relay", "check", "--relay", "ws://127.0.0.1:1"]) == 1
    assert '".[relay]"' in capsys.readouterr().err
