import pytest
from hypothesis import settings

from lasca.site import assemble

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site():
    return assemble.site_files()
