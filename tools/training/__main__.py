"""Train the network from nothing, by generations of self-play. A stopped run goes on when rerun."""

import argparse
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from lasca.engine.network import WEIGHTS
from tools.training import samples
from tools.training.fit import first_parameters, fit, pack
from tools.training.selfplay import self_play

# Each generation's nodes a move, its new shards, and how many of the latest shards it learns from.
SCHEDULE = (
    (80, 15, 15),
    (80, 12, 12),
    (100, 15, 25),
    (130, 25, 45),
    (150, 25, 60),
    (150, 35, 85),
    (200, 30, 60),
    (200, 45, 70),
    (250, 50, 110),
    (250, 50, 130),
    (250, 50, 150),
)


def make_shard(network: bytes, nodes: int, size: int, seed: int, work: Path, number: int) -> Path:
    path = work / f"shard-{number}.npy"
    if not path.exists():
        samples.save(path, self_play(network, nodes, size, seed * 10_000 + number))
    return path


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.training", description=__doc__)
    parser.add_argument(
        "--generations", type=int, default=len(SCHEDULE), help="any more repeat the last"
    )
    parser.add_argument("--shard", type=int, default=200_000, help="positions in each")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="threads for self-play")
    parser.add_argument("--work", type=Path, default=Path("training-data"))
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    args = parser.parse_args(argv)

    work = args.work / f"seed-{args.seed}-shard-{args.shard}"
    work.mkdir(parents=True, exist_ok=True)
    parameters, shards = first_parameters(args.seed), list[Path]()
    with ThreadPoolExecutor(args.jobs) as pool:
        for generation in range(1, args.generations + 1):
            nodes, new, window = SCHEDULE[min(generation, len(SCHEDULE)) - 1]
            make = partial(make_shard, pack(parameters), nodes, args.shard, args.seed, work)
            made = pool.map(make, range(len(shards), len(shards) + new))
            shards += tqdm(made, f"generation {generation}", new, leave=False, disable=None)
            saved = work / f"generation-{generation}.npy"
            if not saved.exists():
                error = fit(
                    parameters, samples.load(shards[-window:]), 4, 0.002, args.seed + generation
                )
                samples.save(saved, parameters)
                print(f"generation {generation}: mean squared error {error:.5f}", flush=True)
            parameters = np.load(saved)
            saved.with_suffix(".bin").write_bytes(pack(parameters))
    args.output.write_bytes(pack(parameters))


if __name__ == "__main__":
    main()
