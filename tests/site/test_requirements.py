import tomllib
from pathlib import Path

from packaging.requirements import Requirement

import build

PROJECT = tomllib.loads(Path(build.ROOT, "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_users_install_ranges_and_the_tests_run_on_a_pin_within_each():
    pins = dict(pin.split("==") for pin in build.requirements("site", "test", "train"))
    extras = PROJECT["optional-dependencies"]
    for wanted in map(Requirement, PROJECT["dependencies"] + extras["env"] + extras["relay"]):
        assert {limit.operator for limit in wanted.specifier} == {">=", "<"}, wanted
        assert pins[wanted.name] in wanted.specifier
