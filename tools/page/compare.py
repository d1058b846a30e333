"""Compares this checkout's start with that of other built sites, in turns in one browser.

python -m tools.page.compare FOLDER... [--runs N] [--visits first return]

A first visit is over a fast link, and a return visit is served by the service worker. Each is
measured up to the first accepted move, by the clock and in the CPU time of all the browser's
processes. On a busy machine only the second is steady.
"""

import argparse
import statistics
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import BrowserContext

from lasca.site import assemble
from lasca.site.archives import Files
from tools.page.harness import chromium_with_profile, read_folder, served
from tools.page.startup import STOPWATCH, served_slowly

FAST_LINK = 100, 10  # Megabits a second, and the milliseconds of a round trip.
# An alert holds the page still, so that what follows the first move is not counted.
HALT = "finished.then((milliseconds) => alert(milliseconds))"
INSTALLED = "() => navigator.serviceWorker.controller !== null"
PATIENCE = 300_000


class Cost(NamedTuple):
    clock: float
    cpu: float


def visit(profile: BrowserContext, address: str, stays_to_install: bool = False) -> Cost:
    assert profile.browser
    system, page = profile.browser.new_browser_cdp_session(), profile.new_page()

    def cpu_seconds() -> dict[int, float]:
        processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    page.add_init_script(f"{STOPWATCH};{HALT}")
    devtools, before = profile.new_cdp_session(page), cpu_seconds()
    with page.expect_event("dialog", timeout=PATIENCE) as alert:
        page.goto(address, wait_until="commit")
    cpu = sum(seconds - before.get(process, 0) for process, seconds in cpu_seconds().items())
    cost = Cost(float(alert.value.message) / 1000, cpu)
    alert.value.dismiss()
    if stays_to_install:
        page.wait_for_function(INSTALLED, timeout=PATIENCE)
    page.goto("about:blank")
    # The next visit finds a new game, and no process that still has the compiled interpreter.
    origin = address.removesuffix("/")
    devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"})
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    page.close()
    return cost


def first_visit(profile: BrowserContext, site: Files) -> Cost:
    with served_slowly(site, *FAST_LINK) as address:  # On a new port, so nothing is cached.
        return visit(profile, address)


def report(title: str, visits: dict[str, Callable[[], Cost]], runs: int) -> None:
    """Print the first site's costs as a share of each other's."""
    costs: dict[str, list[Cost]] = {name: [] for name in visits}
    for run in range(runs):
        for name in list(visits)[:: -1 if run % 2 else 1]:
            costs[name].append(visits[name]())
    ours, *others = costs
    for measure in Cost._fields:
        seconds = {name: [getattr(cost, measure) for cost in costs[name]] for name in costs}
        print(f"{title}, {measure}: {statistics.median(seconds[ours]):.2f} s", flush=True)
        for other in others:
            ratios = [a / b for a, b in zip(seconds[ours], seconds[other], strict=True)]
            low, median, high = statistics.quantiles(ratios)
            print(f"  {median:.2f} of {other}'s, and half the pairs from {low:.2f} to {high:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--visits", nargs="+", choices=("first", "return"))
    args = parser.parse_args()
    sites = {"": assemble.site_files()} | {str(path): read_folder(path) for path in args.folders}
    with chromium_with_profile() as profile, ExitStack() as servers:
        if args.visits != ["return"]:
            visits = {name: partial(first_visit, profile, sites[name]) for name in sites}
            report("First visit", dict(visits), args.runs)
        if args.visits != ["first"]:
            addresses = {name: servers.enter_context(served(sites[name])).address for name in sites}
            for address in [*addresses.values()] * 3:  # A browser keeps code that it sees often.
                visit(profile, address, stays_to_install=True)
            visits = {name: partial(visit, profile, addresses[name]) for name in sites}
            report("Return visit", dict(visits), args.runs)


if __name__ == "__main__":
    main()
