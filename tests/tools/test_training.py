import numpy as np

from lasca import Position
from lasca.engine.counting import counting_weights
from lasca.engine.network import Network
from lasca.engine.state import Mover
from lasca.rules.board import SQUARES
from lasca.rules.node import Node
from tools.training import __main__ as training
from tools.training.fit import first_parameters, fit, pack
from tools.training.samples import LOGIT, NO_MAN
from tools.training.selfplay import self_play


def position_of(sample):
    columns = {}
    for man in sample["men"][sample["men"] != NO_MAN]:
        square = SQUARES[man >> 2]
        columns[square] = columns.get(square, "") + "wbWB"[man & 3]
    return Position(columns)


def error_in_play(parameters, samples):
    """As the engine itself would evaluate the samples."""
    network = Network(pack(parameters))
    mover = Mover(network)
    totals = [mover.state(Node(position_of(sample))).total for sample in samples]
    scores = np.array([network.evaluate(total, 0) for total in totals])
    return np.mean((1 / (1 + np.exp(-scores / LOGIT)) - samples["outlook"]) ** 2)


def test_samples_are_possible_positions_with_a_step_to_make():
    for sample in self_play(counting_weights(), 30, 1500, seed=1):
        assert not position_of(sample).legal_moves()[0].is_capture
        assert 0 <= sample["outlook"] <= 1


def test_fitting_improves_the_packed_network_on_unseen_games():
    seen, unseen = (self_play(counting_weights(), 30, count, count) for count in (40_000, 1500))
    parameters = first_parameters(0)
    before = error_in_play(parameters, unseen)
    fit(parameters, seen, epochs=10, rate=0.002, seed=0)
    assert error_in_play(parameters, unseen) < 0.9 * before


def test_a_run_is_seeded_and_resumes(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "SCHEDULE", [(20, 2, 3)])

    def weights(folder, generations):
        output = tmp_path / "network.bin"
        training.main(
            [
                "--shard=300",
                f"--generations={generations}",
                f"--work={tmp_path / folder}",
                f"--output={output}",
            ]
        )
        return output.read_bytes()

    assert weights("stopped", 1) != weights("stopped", 2) == weights("straight", 2)
