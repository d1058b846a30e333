"""Seeded lives of two browsers with wrong clocks, which pass files and backups to and fro."""

import random

import pytest

from lasca import Color
from lasca.match.saved import SavedGame
from lasca.match.seats import Seats
from lasca.notation import pdn
from lasca.storage import trash
from lasca.storage.revisions import details
from tests.support import random_game
from tests.ui.fakes import Player
from tests.ui.games.test_backup import backup_of, restore
from tests.ui.games.test_library import export_all


class Life:
    """Each game has a Site of its own, by which the test knows it whatever its id."""

    def __init__(self, seed):
        self.chance, self.browsers = random.Random(seed), [Player(), Player()]
        self.files = [self.club_file(), self.club_file()]
        self.sites, self.wins, self.count = set(), set(), 0
        self.written = set()  # Each note and name, with its game's site.

    def club_file(self):
        games = [random_game(number, 4) for number in self.chance.sample(range(4), 2)]
        for game in games:
            game.tags = {"Site": f"Club {pdn.write(game).partition('1. ')[2].strip()}"}
        return "\n".join(map(pdn.write, games))

    def step(self):
        player = self.chance.choice(self.browsers)
        player.host.time += self.chance.choice([-3 * 3600, 60, 5 * 3600])
        player.context.go("/games")
        steps = [self.win, self.read, self.read, self.read, self.back_up, self.undelete]
        if games := player.context.library.summaries():
            self.game = player.context.library.open(self.chance.choice(games).id)
            steps += [self.comment, self.vary, self.rename, self.export, self.delete] * 2
        self.chance.choice(steps)(player)
        for each in self.browsers:
            sites = [site for site, _saved in self.games(each)]
            assert len(sites) == len(set(sites)), "A game is there twice."
            self.sites.update(sites)

    def games(self, player):
        library = player.context.library
        opened = [library.open(summary.id) for summary in library.summaries()]
        return [(saved.game.tags["Site"], saved) for saved in opened]

    def new_text(self):
        self.count += 1
        text = f"{self.chance.choice('AMZ')}{self.count}x"
        self.written.add((self.game.game.tags["Site"], text))
        return text

    def win(self, player):
        saved = SavedGame.begin(Seats("here", "1"), 0)
        saved.game.play("c3-d4")
        saved.game.play("e5xc3")
        saved.game.resign(Color.BLACK)
        saved.game.tags["Site"] = f"Home {len(self.wins)}"
        self.wins.add(saved.game.tags["Site"])
        player.context.save(saved)

    def read(self, player):
        file = self.chance.choice(self.files)
        restore(player, file)
        before = {site: pdn.write(saved.game) for site, saved in self.games(player)}
        player.context.go("/games")
        said = restore(player, file) or player.notice
        assert not any(word in said for word in ("Imported", "Restored", "joined")), said
        assert {site: pdn.write(saved.game) for site, saved in self.games(player)} == before

    def analyse(self, player):
        player.context.go(f"/analysis/{self.game.id}")
        nodes = list(player.screen.edited.game.root.tree())
        return [node for node in nodes if node is not player.screen.edited.game.end]

    def comment(self, player):
        node = self.chance.choice(self.analyse(player))
        player.screen.show(node)
        player.app.act("comment")
        player.submit(comment=f"{node.comment} {self.new_text()}")
        player.wait(0)

    def vary(self, player):
        node = self.chance.choice(self.analyse(player))
        player.screen.show(node)
        player.app.act("play_move", str(self.chance.choice(node.position.legal_moves())))
        moves = " ".join(map(str, player.screen.node.moves()))
        self.written.add((self.game.game.tags["Site"], f"<{moves}>"))

    def rename(self, player):
        player.app.act("details", self.game.id)
        player.write(**{self.chance.choice(["White", "Event"]): self.new_text()})
        player.click("Done")

    def export(self, player):
        self.files.append(export_all(player))

    def back_up(self, player):
        self.files.append(backup_of(player))
        player.host.downloads.clear()

    def delete(self, player):
        player.app.act("delete", self.game.id)

    def undelete(self, player):
        if trash.contents(player.context.store, player.host.now()):
            player.context.go("/games/deleted")
            player.app.act("restore")

    def bring_together(self):
        one, other = self.browsers
        for source, target in ((one, other), (other, one)):
            self.undelete(source)
            self.back_up(source)
            restore(target, self.files[-1])

    def all_in(self, player):
        """By site: the main line, the details, and all that was ever written."""
        found = {}
        for site, saved in self.games(player):
            former = player.context.library.summary(saved.id).revisions.former
            texts = {*details(saved.game).values(), *(t for each in former.values() for t in each)}
            for node in saved.game.root.tree():
                texts |= {*node.comment.split(), f"<{' '.join(map(str, node.moves()))}>"}
            found[site] = saved.id, saved.game.moves, details(saved.game), texts - {"*"}
        return found


@pytest.mark.parametrize("seed", range(6))
def test_no_game_is_doubled_nothing_written_is_lost_and_both_browsers_agree(seed):
    life = Life(seed)
    for _ in range(50):
        life.step()
    life.bring_together()
    one, other = map(life.all_in, life.browsers)
    assert one == other
    assert one.keys() == life.sites
    assert [(site, text) for site, text in life.written if text not in one[site][3]] == []
    for player in life.browsers:
        player.context.go("/games")
        assert sum(score.total() for score in player.screen.scores.values()) == len(life.wins)
