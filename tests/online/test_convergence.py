"""Whatever is lost, delayed, repeated, reordered or forged, honest devices end with one game."""

from collections import Counter
from dataclasses import replace
from random import Random

from lasca.notation import pdn
from lasca.online import merge
from lasca.online.letter import Report
from lasca.online.roster import Vouching
from lasca.online.ticket import Role
from lasca.online.view import Act, GameStep, Statement, Wish
from lasca.rules.board import Color
from tests.online.world import World, new_key

ACTIONS = {"move": 24, "undo": 3, "grant": 6, "refuse": 1, "offer": 2, "answer": 2, "resign": 0.3}
MISHAPS = {"reload": 1.5, "signal": 1.5, "relay": 1, "long wait": 0.6, "stranger": 3}


def act(device, action, random, made):
    match, online = device.match, device.online
    own = online.side
    if action == "move" and match.moves_here:
        move = random.choice(match.game.position.legal_moves())
        made.add((own.value, match.game.end.depth, move))
        match.play(move)
    elif action == "undo":
        match.undo()
    elif action == "grant":
        online.grant_takeback()
    elif action == "refuse" and online.asks_takeback(own.opponent):
        online.say(Wish.NO_TAKEBACK)
    elif action == "offer" and not match.draw_offer:
        match.offer_draw(own)
    elif action == "answer" and match.draw_offer is own.opponent:
        random.choice([match.accept_draw, match.decline_draw, match.decline_draw])()
    elif action == "resign":
        match.resign(own)


def forgery(device, random, keys):
    """A report on the device's game, cut short anywhere and carried on by either side."""
    steps, ticket = device.online.view.steps, device.ticket
    steps = steps[: max(0, len(steps) - random.choice([0, 0, 1, 1, 2, 3]))]
    for _ in range(random.randrange(4)):
        game = merge.replay(steps, ticket)
        if game.outcome:
            break
        step = GameStep(random.choice(list(Act)), random.choice("wb"))
        if step.act is Act.MOVE or random.random() < 0.5:
            move, tenths = (
                random.choice(game.position.legal_moves()),
                merge.tenths_left(game, ticket),
            )
            step = GameStep(Act.MOVE, game.position.turn.value, str(move), tenths)
        steps = (*steps, step) if merge.is_legal((*steps, step), (), ticket) else steps

    def some_keys():
        return frozenset(random.sample(keys, random.randrange(3)))

    wishes = frozenset((random.choice(list(Wish)[:-2]), len(steps) - n) for n in (0, 1) if steps)
    said = Statement(1, "Eve", wishes, frozenset(list(enumerate(steps))[-2:]))
    vouching = Vouching(random.choice(keys), *(some_keys() for _ in range(4)))
    return Report(steps, said, vouching, random.choice([None, *Role]))


def post(world, event):
    for relay in world:
        if relay.is_up:
            relay.keep(event)


def play_through_trouble(seed):
    random, world, made = Random(seed), World(), set()
    anna, boris = world.pair(
        skew=random.choice([0, -4000, 4000]), clock=random.choice(["off", "3+2"])
    )
    devices = [anna, boris]
    devices += [world.second_device(device) for device in devices[: random.randrange(3)]]
    onlooker, eve = world.join(anna.invitation, "Clara"), new_key()
    keys = [eve.public, *(device.online.exchange.key.public for device in devices)]
    world.delays = lambda: [
        random.expovariate(1.5) for _ in range(random.choices([0, 1, 2], [1, 7, 2])[0])
    ]
    weights = ACTIONS | MISHAPS
    for action in random.choices(list(weights), list(weights.values()), k=90):
        at = random.randrange(len(devices))
        if action == "reload":
            devices[at] = devices[at].reload()
        elif action == "signal":
            devices[at].host.has_signal ^= True
        elif action == "relay":
            relay = random.choice(list(world))
            relay.stop() if relay.is_up else setattr(relay, "is_up", True)
        elif action == "long wait":
            world.wait(120)
        elif action == "stranger":  # She has the invitation, and an altered program.
            post(world, world.sealed_by(anna, forgery(devices[at], random, keys), eve))
        else:  # Often on several devices at once, so that their acts cross.
            for device in random.sample(devices, random.randint(1, len(devices))):
                act(device, action, random, made)
                action = action if random.random() < 0.7 else random.choice(list(ACTIONS)[:-1])
        world.wait(random.choice([0, 0.5, 3, 6]))
    world.delays = lambda: [0.05]
    world.start()
    for device in devices:
        device.host.has_signal = True
    world.wait(450)  # Longer than any clock has left, so no flag is about to fall.
    return [*devices, onlooker], made


def check_convergence(seed):
    devices, made = play_through_trouble(seed)
    view, game = devices[0].online.view, devices[0].match.game
    for device in devices:
        stored = device.context.library.open(device.match.saved.id).game
        assert device.online.view.steps == view.steps, seed
        assert (stored.moves, stored.outcome) == (game.moves, game.outcome), seed
        assert [n.clock for n in stored.end.line()] == [n.clock for n in game.end.line()], seed
        assert [stored.tags[str(side)] for side in Color] == ["Anna", "Boris"], seed
        assert device.match.draw_offer is devices[0].match.draw_offer, seed
        for side in Color:
            assert device.online.asks_takeback(side) == devices[0].online.asks_takeback(side), seed
    assert pdn.read(pdn.write(game)).moves == game.moves
    assert {("wb"[ply % 2], ply, move) for ply, move in enumerate(game.moves)} <= made, seed
    return view


def test_all_devices_converge_on_one_legal_game_whatever_a_third_party_posts():
    acts, seeds = Counter(), range(20)
    for view in map(check_convergence, seeds):
        acts.update(step.act for step in view.steps)
        acts["crossings"] += len(view.white.dropped | view.black.dropped)
    assert all(acts[each] for each in (Act.TAKEBACK, Act.AGREE, Act.RESIGN, "crossings")), acts
    assert acts[Act.FLAG] + acts[Act.CLAIM]
    assert acts[Act.MOVE] > 5 * len(seeds)


def check_against_a_forger(seed):
    """The opponent signs anything at all, with their own key or with one that they vouch for."""
    random, world, made = Random(seed), World(), set()
    pair = world.pair(clock=random.choice(["off", "3+2"]))
    world.wait(5)
    victim, forger = pair[:: random.choice([1, -1])]
    forger.shut()
    own, seat, puppet = victim.online.side, victim.online.exchange.key, new_key()
    keys = [puppet.public, seat.public, forger.online.exchange.key.public]
    own_steps, wishes, final, outcomes = set(), set(), None, Counter()
    for _ in range(60):
        if random.random() < 0.5:
            report = forgery(victim, random, keys)
            if not victim.online.exchange.roster.is_fixed:  # An unused seat is the inviter's gift.
                report = replace(report, vouching=forger.online.exchange.vouching)
            post(world, world.sealed_by(forger, report, random.choice([None, None, puppet])))
        else:
            action = random.choices(list(ACTIONS), list(ACTIONS.values()))[0]
            act(victim, action, random, made)
            own_steps |= set(enumerate(victim.online.view.steps))
        wishes |= {wish for wish, _at in victim.online.view.said_by(own).wishes}
        world.wait(random.choice([1, 1, 1, 40]))
        exchange = victim.online.exchange
        assert (exchange.side, exchange.key, exchange.is_seated) == (own, seat, True), seed
        for at, step in enumerate(exchange.view.steps):
            if step.by == own.value and step.act not in (Act.FLAG, Act.CLAIM, Act.AGREE):
                assert (at, step) in own_steps, seed
            elif step.act in (Act.AGREE, Act.TAKEBACK):
                assert (Wish.DRAW if step.act is Act.AGREE else Wish.TAKEBACK) in wishes or (
                    step.by == own.value
                ), seed
        assert final in (None, exchange.view.steps), seed
        final = exchange.view.steps if exchange.is_final else None
        victim = victim.reload() if random.random() < 0.05 else victim
    outcomes.update(step.act for step in victim.online.view.steps if step.by != own.value)
    outcomes["final"] += bool(final)
    return outcomes


def test_an_opponent_who_signs_anything_never_acts_for_the_player_nor_undoes_an_end():
    seen = sum(map(check_against_a_forger, range(25)), Counter())
    assert all(seen[each] for each in (Act.MOVE, Act.RESIGN, "final")), seen


def test_a_reply_to_a_move_that_its_own_side_has_dropped_still_stands(world):
    anna, boris = world.pair()
    laptop = world.second_device(anna)
    laptop.host.has_signal = False
    laptop.play("c3-d4")
    anna.move("a3-b4")
    boris.host.has_signal = False
    boris.play("c5xa3")
    laptop.host.has_signal = True
    world.wait(60)
    assert anna.moves == "c3-d4"
    boris.host.has_signal = True
    world.wait(60)
    assert anna.moves == laptop.moves == boris.moves == "a3-b4 c5xa3"
