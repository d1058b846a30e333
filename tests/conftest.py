import socket
import subprocess
from gettext import NullTranslations

import pytest
from hypothesis import settings

from lasca.site import assemble, relays
from lasca.text import language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site():
    return assemble.site_files()


@pytest.fixture(scope="session", autouse=True)
def no_public_relays():
    """Keep every test away from the public relays, even one that forgets to name its own.

    In this process the default becomes a port that refuses connections. Another process would have
    the real default, so it is not started. `harness.chromium` guards the browser.
    """
    start = subprocess.Popen.__init__

    def start_unless_public(self, args, *more, **options):
        command = args if isinstance(args, str) else " ".join(map(str, args))
        if "relay check" in command and "--relay" not in command:
            pytest.fail(f"This would contact the public relays. Give it a --relay: {command}")
        start(self, args, *more, **options)

    with socket.socket() as closed, pytest.MonkeyPatch.context() as patch:
        closed.bind(("127.0.0.1", 0))
        patch.setattr(relays, "PUBLIC_RELAYS", (f"ws://127.0.0.1:{closed.getsockname()[1]}",))
        patch.setattr(subprocess.Popen, "__init__", start_unless_public)
        yield


@pytest.fixture(autouse=True)
def plain_wording():
    """Undo the language and notation that an app sets for the whole process."""
    yield
    language.use_numbers(False)
    language.use_catalogue(NullTranslations())
