"""Lists, posts, accepts and answers the lobby's challenges, whichever screen is open."""

import os
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from lasca.host import Host, Timer
from lasca.match.match import Match
from lasca.message import Message
from lasca.online import challenge as formats
from lasca.online import seating
from lasca.online.challenge import ACCEPTANCE, CHALLENGE, DAY, Acceptance, Challenge, Pool
from lasca.online.exchange import Exchange, begin
from lasca.online.postbox import Postbox, Posting
from lasca.online.ticket import Role
from lasca.storage.library import Library
from lasca.storage.store import DEVICES, Store
from lasca.tab.lobby_state import LobbyState, OwnAcceptance, OwnChallenge
from lasca.tab.matches import Matches

MOST_LISTED = 20
MOST_UNANSWERED = 5  # So many accepted challenges may wait for their makers to come back.
_SECONDS_FOR_RIVALS = 1.5  # Two who accept at once have heard of each other by then.
_SECONDS_FOR_ANSWER = 20
_SECONDS_BETWEEN_CHECKS = 20

ACCEPTED = Message("Someone has accepted your challenge.")
STARTED = Message("The challenge that you accepted has started.")
_EXPIRED = Message("Nobody accepted your challenge in time.")
_TAKEN = Message("Someone else accepted that challenge first.")
_WITHDRAWN = Message("The challenge that you accepted was withdrawn.")
_UNANSWERED = Message("That player did not answer.")
_UNSENT = Message("Cannot reach the game servers.")


class LobbyCalls(NamedTuple):
    """How the lobby reaches the player."""

    tell: Callable[[Message], object]
    # This shows a new game. It takes the match, what to say of it, and whether to go there at once.
    show_game: Callable[[Match, Message, bool], object]


class Lobby:
    """The lobby, which is connected while the player looks or something awaits an answer."""

    def __init__(
        self, host: Host, store: Store, library: Library, matches: Matches, calls: LobbyCalls
    ) -> None:
        self._host, self._store, self._library = host, store, library
        self._matches, self._calls = matches, calls
        self.postbox = Postbox(
            host,
            matches.relays,
            formats.READING_KEY,
            lambda: self._filters,
            self.follow,
            formats.LONGEST_CONTENT,
        )
        self._filters: list[dict[str, object]] = []
        self._asked_at = 0.0  # When the filters last changed.
        self._heard_at: dict[str, float] = {}  # When the wait for rivals began, by own key.
        self._timer: Timer | None = None
        self._pool = Pool([], 0)
        self.is_on_screen = self.is_looking = False

    # What the screen shows.

    @property
    def state(self) -> LobbyState:
        """What is stored of the lobby. It is read afresh each time, since other tabs share it."""
        return LobbyState.read(self._store)

    @property
    def own_challenge(self) -> OwnChallenge | None:
        return next((own for own in self.state.challenges if own.challenge.is_open), None)

    @property
    def is_withdrawing(self) -> bool:
        """Whether a challenge has been withdrawn here, and no relay knows that yet."""
        withdrawn = (own for own in self.state.challenges if own.challenge.is_withdrawn)
        return any(not self.postbox.copies(own.key, CHALLENGE) for own in withdrawn)

    @property
    def accepting(self) -> OwnAcceptance | None:
        """The acceptance whose outcome the player is waiting for."""
        return next((x for x in self.state.acceptances if not (x.game_id or x.has_failed)), None)

    @property
    def may_accept(self) -> bool:
        return sum(not own.has_failed for own in self.state.acceptances) < MOST_UNANSWERED

    @property
    def is_read(self) -> bool:
        return self.postbox.read_at is not None and self.postbox.read_at >= self._asked_at

    @property
    def others_challenges(self) -> list[Challenge]:
        state = self.state
        own = {each.challenge.key for each in state.challenges}
        own |= {each.challenge.key for each in state.acceptances if not each.has_failed}
        household = self._household
        return [
            each
            for each in self._pool.open_challenges()
            if each.key not in own and each.mark != formats.mark_for(each.key, household)
        ][:MOST_LISTED]

    @property
    def _household(self) -> str:
        """The secret that the player's linked devices share, or a random one if none is linked."""
        return self._store.read(DEVICES, lambda entry: str(entry["secret"])) or os.urandom(16).hex()

    # What the player does. Posting and accepting need the network to have been loaded.

    def look(self) -> None:
        self.is_looking = True
        self.follow()

    def leave(self) -> None:
        self.is_on_screen = self.is_looking = False
        self.follow()

    def post_challenge(self, time_control: str, level: int) -> None:
        if self.own_challenge:
            return
        key, now, state = self._host.network.new_key_pair(), self._host.now(), self.state
        seconds, increment = map(int, (time_control or "0+0").split("+"))
        is_white = bool(os.urandom(1)[0] % 2)
        challenge = Challenge(key.public, int(now), is_white, seconds, increment, level)
        challenge = replace(challenge, mark=formats.mark_for(key.public, self._household))
        state.challenges = [*state.challenges[-3:], OwnChallenge(key.secret, challenge, now)]
        self._change(state)

    def withdraw(self) -> None:
        state = self.state
        for own in state.challenges:
            own.challenge = replace(own.challenge, is_withdrawn=not own.challenge.guest)
        self._change(state)

    def accept(self, challenger: str, level: int) -> None:
        challenge = next((each for each in self.others_challenges if each.key == challenger), None)
        if not challenge:
            self._calls.tell(Message("That challenge is no longer open."))
        elif self.may_accept and not self.accepting:
            key, state = self._host.network.new_key_pair(), self.state
            acceptance = Acceptance(round(self._host.now() * 1000), key.public, challenger, level)
            failed = [own for own in state.acceptances if own.has_failed][:-MOST_UNANSWERED]
            state.acceptances = [own for own in state.acceptances if own not in failed]
            state.acceptances.append(OwnAcceptance(key.secret, acceptance, challenge))
            self._change(state)

    # What follows from the player's actions, and from what the relays send.

    def follow(self) -> None:
        """Answer whatever has come, and post and listen for whatever is still open."""
        state = self.state
        self._pool = Pool(self.postbox.parcels, self._host.now())
        state.challenges = [own for own in state.challenges if self._follow_challenge(own)]
        state.acceptances = [own for own in state.acceptances if self._follow_acceptance(own)]
        state.write(self._store)
        self._post(state)
        self._listen(state)

    def _change(self, state: LobbyState) -> None:
        state.write(self._store)
        self._listen(state)
        self.follow()

    def _follow_challenge(self, own: OwnChallenge) -> bool:
        """Give an open challenge to the first who accepts, and say whether to keep the record."""
        now, challenge = self._host.now(), own.challenge
        if not challenge.is_open:
            is_known = self._pool.challenges.get(challenge.key) == challenge
            return not (is_known and self.postbox.is_done) and now < challenge.posted + 60 * DAY
        if challenge.seconds and now - own.seen_at > formats.SECONDS_FRESH:  # Its page was closed.
            own.challenge = replace(challenge, is_withdrawn=True)
            return True
        if challenge.seconds and now - own.seen_at >= _SECONDS_BETWEEN_CHECKS:
            own.seen_at = now
        if self.is_read and (rivals := self._pool.acceptances(challenge)):
            if self._has_waited_for_rivals(challenge.key):
                own.challenge = replace(challenge, guest=rivals[0].key)
                match = self._begin_game(own, rivals[0])
                self._calls.show_game(match, ACCEPTED, self.is_on_screen or bool(challenge.seconds))
        elif self.is_read and now > challenge.closes_at:
            own.challenge = replace(challenge, is_withdrawn=True)
            self._calls.tell(_EXPIRED)
        return True

    def _follow_acceptance(self, own: OwnAcceptance) -> bool:
        """Begin the game or give it up, and say whether to keep the record."""
        key, challenge = own.acceptance.key, own.challenge
        answer = self._pool.challenges.get(challenge.key, challenge)
        age = self._host.now() - own.acceptance.time / 1000
        first = min([own.acceptance, *self._pool.acceptances(challenge)])
        is_posted = self.is_read and self.postbox.copies(own.key, ACCEPTANCE) > 0
        if self._has_begun(own):  # The challenger has answered in the game itself.
            return False
        if answer.guest == key:
            self._succeed(own)
        elif not answer.is_open:
            self._fail(own, _TAKEN if answer.guest else _WITHDRAWN)
        elif first.key != key:
            self._fail(own, _TAKEN)  # The record stays, as the challenger may still choose it.
        elif is_posted and not (challenge.seconds or own.has_failed):
            if self._has_waited_for_rivals(key):
                self._succeed(own)
        elif age > _SECONDS_FOR_ANSWER and not own.game_id:
            self._fail(own, _UNANSWERED if is_posted else _UNSENT)
        return answer.is_open and age < (formats.SECONDS_FRESH if challenge.seconds else 30 * DAY)

    def _has_begun(self, own: OwnAcceptance) -> bool:
        saved = self._library.open(own.game_id) if own.game_id else None
        exchange = Exchange.of(saved) if saved else None
        return exchange is not None and exchange.has_begun

    def _has_waited_for_rivals(self, key: str) -> bool:
        now = self._host.now()
        if key not in self._heard_at:
            self._heard_at[key] = now
            self._host.later(_SECONDS_FOR_RIVALS + 0.01, self.postbox.changed)
        return now - self._heard_at[key] >= _SECONDS_FOR_RIVALS

    def _succeed(self, own: OwnAcceptance) -> None:
        if not own.game_id:
            match = self._begin_game(own, own.acceptance)
            is_waiting = self.is_on_screen or bool(own.challenge.seconds)
            own.game_id, own.has_failed = match.saved.id, False
            self._calls.show_game(match, STARTED, is_waiting)

    def _fail(self, own: OwnAcceptance, why: Message) -> None:
        if own.game_id:  # The game was begun here, but nobody will ever answer in it.
            self._library.discard(own.game_id)
            self._matches.catch_up_all()
        if not own.has_failed:
            self._calls.tell(why)
        own.game_id, own.has_failed = "", True

    def _begin_game(self, own: OwnChallenge | OwnAcceptance, acceptance: Acceptance) -> Match:
        challenge, now = own.challenge, self._host.now()
        role = Role.INVITER if isinstance(own, OwnChallenge) else Role.GUEST
        other = acceptance if role is Role.INVITER else challenge
        # The game may have waited for its challenger ever since the challenge was posted.
        since = challenge.posted if role is Role.INVITER else now
        secret = self._host.network.shared_secret(own.secret, other.key)
        exchange = seating.meet(challenge.ticket(acceptance.key, secret), role, own.key, since)
        exchange.friend_level = other.level
        return self._matches.add_online(begin(exchange, now))

    def _post(self, state: LobbyState) -> None:
        posts = []
        for own in state.challenges:
            content = formats.pack(own.challenge)
            posts.append(
                Posting(own.key, CHALLENGE, content, (CHALLENGE,), own.challenge.seconds_kept)
            )
        for each in state.acceptances:
            if not each.has_failed:
                topics = ACCEPTANCE, formats.topic_for(each.challenge.key)
                kept = formats.SECONDS_FRESH if each.challenge.seconds else 60 * DAY
                posts.append(
                    Posting(each.key, ACCEPTANCE, formats.pack(each.acceptance), topics, kept)
                )
        self.postbox.post(posts)

    def _listen(self, state: LobbyState) -> None:
        postbox = self.postbox
        records: list[OwnChallenge | OwnAcceptance] = [*state.challenges, *state.acceptances]
        challengers = sorted({own.challenge.key for own in records})
        authors = sorted({*challengers, *(own.key.public for own in records)})
        filters: list[dict[str, object]] = []
        if records:
            topics = list(map(formats.topic_for, challengers))
            filters += [{"authors": authors, "limit": 40}, {"#t": topics, "limit": 30}]
        if self.is_looking:
            filters += [{"#t": [topic], "limit": 100} for topic in (CHALLENGE, ACCEPTANCE)]
        if self._timer:
            self._timer.cancel()
        if not filters:
            postbox.close()
            return
        if filters != self._filters:
            self._filters, self._asked_at = filters, self._host.now()
        is_timed = any(own.challenge.seconds for own in records)
        postbox.favourites, postbox.is_urgent = set(authors), self.is_on_screen or is_timed
        postbox.open()
        postbox.read_again(since=self._asked_at)
        self._timer = self._host.later(_SECONDS_BETWEEN_CHECKS, postbox.changed)
