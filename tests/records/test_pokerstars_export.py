"""Random hands as PokerStars' text read back alike, here and in PokerKit, and keep secrets."""

import os
import random
import re
from collections import Counter
from decimal import Decimal

import pytest
from pokerkit.notation import PokerStarsParser

from homegame.engine import Dealt, advance, sees, start
from homegame.errors import GameError, IllegalMoveError
from homegame.games import Catalog
from homegame.records import flat
from homegame.records.formats import logged_hands
from homegame.records.logs.games import games
from homegame.records.logs.replaying import replayed
from homegame.records.past.replayer import empty_table
from homegame.records.pokerstars.games import GAMES
from homegame.records.pokerstars.writing import HandWriter, Heading
from tests.support.random_hands import Played, random_reply

HANDS = int(os.environ.get("HOMEGAME_HANDS", "8"))
NAMES = ["Ann", "Ann (2)", "Bo: folds", "Seat 1: x", "PokerStars Al", "Zoë 🂡", "007", "a [As Ks]"]
NAMES += [
    "Hand #1",
    "Ann collected 5",
    "Dealt to Ann",
    "*** FLOP ***",
    "O'Neil",
    "Ann calls",
    "=1+1",
]
CHIPS = Heading(1, 1768611600, "Friday's #3 is the button")
MONEY = CHIPS._replace(chip=Decimal("0.25"), currency="$")


def play(game, stacks, rng):
    names = rng.sample(NAMES, len(stacks))
    state, facts = start(game, names, stacks)
    played = Played(game, names, stacks, [], [state], [facts])
    while not state.result:
        played.replies.append(random_reply(state, rng))
        state, facts = advance(state, played.replies[-1])
        played.states.append(state)
        played.facts.append(facts)
    return played


def facts_of(played):
    return [fact for facts in played.facts for fact in facts]


def text_of(played, seat, heading=CHIPS):
    facts = facts_of(played)
    return HandWriter(played.game, played.names, played.stacks, facts, [seat], heading).text()


def random_hand(id, rng):
    """With what a table adds: antes, straddles, missed blinds, a cap and a second run."""
    definition = games().find(id)
    usual = definition.call()
    players = rng.randint(2, min(6, usual.max_players))
    options = {"show_in_order": rng.random() < 0.7, "ante": rng.choice([0, 0, 1])}
    options["betting"] = rng.choice(["fixed", "pot-limit", "no-limit"])
    if "blinds" not in usual.options:
        options |= {"betting": "fixed", "ante": 1}
    else:
        last = [0] * (players - 1)
        extras = [{}, {}, {"hand_cap": 20}, {"mucking": True, "show_in_order": False}]
        extras += [{"run_twice": "ask"}] * 2 * bool(usual.needs.board)
        if players > 3:
            extras += [{"blinds": [1, 2, 4]}, {"small_blind": False}, {"posts": [*last, 2]}]
            extras += [{"posts": [*last, 2], "dead_posts": [*last, 1]}]
            extras += [{"antes": [0, 2], "dead_antes": True, "ante": 0}]
        options |= rng.choice(extras)
    stacks = [rng.choice([1, 3, 7, 12, 30, 100, 100]) for _ in range(players)]
    return play(definition.call(options), stacks, rng)


@pytest.mark.parametrize("id", [*GAMES.values(), "five-card-draw"])
def test_a_written_hand_reads_back_to_the_same_result_and_the_same_own_cards(id):
    rng, compared = random.Random(id), 0
    while compared < HANDS:
        played, heading = random_hand(id, rng), rng.choice([CHIPS, MONEY])
        seat = rng.randrange(len(played.names))
        try:
            text = text_of(played, seat, heading)
        except GameError as error:
            # A blind could not be posted, or a wheel was shown, which is no straight at home.
            assert ("blinds" in str(error) and min(played.stacks) < 4) or id == "five-card-draw"
            continue
        compared += 1
        [hand] = logged_hands(text, "the export")
        outcome = replayed(hand)
        assert outcome.ok, f"{outcome.error or outcome.unmet}\n{text}"
        net = [Decimal(hand.net(name)) / hand.scale for name in hand.seats]
        assert net == [chips * heading.chip for chips in played.states[-1].net], text
        assert outcome.replay.state.result and hand.at == heading.at
        own = list(hand.seats)[seat]
        assert hand.owner == own, text
        dealt = (it for it in facts_of(played) if it.kind == "deal" and it.seat == seat)
        assert Counter(hand.dealt[own]) == Counter(card for it in dealt for card, _ in it.cards)


class WithAntesAndStraddles(PokerStarsParser):
    """PokerKit's own has no pattern for either line, and takes a third blind for a late post."""

    ANTE_POSTING = re.compile(r"(?P<player>.+): posts the ante \D?(?P<ante>[0-9.]+)")
    BLIND_OR_STRADDLE_POSTING = re.compile(
        r"(?P<player>.+): posts (small blind|big blind|straddle) \D?(?P<blind_or_straddle>[0-9.]+)"
    )

    def _parse_blinds_or_straddles(self, s, parse_value):
        found = super()._parse_blinds_or_straddles(s, parse_value)
        for player in re.findall(r"(.+): posts straddle", s):
            found[player] *= -1
        return found


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    ("parser", "extras"),
    [
        (PokerStarsParser, [{}, {"posts": [0, 0, 0, 120]}]),
        (WithAntesAndStraddles, [{"ante": 60}, {"blinds": [60, 120, 240]}]),
    ],
)
def test_pokerkit_reads_no_limit_holdem_to_the_same_stacks(parser, extras):
    """Its parser takes no other game. Pots divide evenly, and no blind is short: see the docs."""
    rng, hands, side_pots = random.Random(1), [], 0
    while len(hands) < 5 * HANDS:
        players = rng.randint(2, 6)
        options = {"blinds": [60, 120], "show_in_order": rng.random() < 0.7}
        options |= rng.choice(extras) if players > 3 else {}
        stacks = [60 * rng.choice([6, 9, 14, 30, 100]) for _ in range(players)]
        played = play(Catalog().find("holdem").call(options), stacks, rng)
        pots = played.states[-1].result.pots
        ways = [(pot.amount, len(share.winners)) for pot in pots for share in pot.shares]
        if not any(amount % winners for amount, winners in ways):
            split = any(winners > 1 for _, winners in ways)
            hands.append((played, CHIPS if split else rng.choice([CHIPS, MONEY])))
            side_pots += len(pots) > 1
    text = "".join(text_of(played, 0, heading) for played, heading in hands)
    read = parser()(text, error_status=True)
    for (played, heading), history in zip(hands, read, strict=True):
        stacks = [chips * heading.chip for chips in played.states[-1].stacks]
        assert list(history)[-1].stacks == stacks, text_of(played, 0, heading)
    assert side_pots > HANDS


def with_other_unseen_cards(played, seat, rng):
    """The same moves with other cards for all that the seat never saw, if the rules allow them."""
    seen = played.states[-1].seen
    dealt = [card for it in played.replies if isinstance(it, Dealt) for card in it.cards]
    known = {card for card, audience in zip(dealt, seen, strict=True) if sees(audience, seat)}
    state, facts = start(played.game, played.names, played.stacks)
    other = played._replace(facts=[facts])
    for reply in played.replies:
        if isinstance(reply, Dealt):
            spare = [card for card in state.deal.deck if card not in known]
            rng.shuffle(spare)
            cards = enumerate(reply.cards, len(state.seen))
            reply = Dealt(
                tuple(it if sees(seen[n], seat) or not spare else spare.pop() for n, it in cards)
            )
        state, facts = advance(state, reply)
        other.facts.append(facts)
    told = [[(it.code, it.seat) for it in facts_of(each) if it.tells] for each in (played, other)]
    return other if told[0] == told[1] and state.net == played.states[-1].net else None


def exports(played, seat):
    facts = facts_of(played)
    table = empty_table(played.game.spec, "", played.names, played.stacks, facts)
    rows = [*flat.player_rows(table, facts, seat), *flat.action_rows(table, facts, seat)]
    try:
        return rows, text_of(played, seat)
    except GameError:
        return rows, None


@pytest.mark.parametrize("id", ["holdem", "stud-eight", "badugi", "anaconda", "iron-cross"])
def test_an_export_is_the_same_whatever_the_cards_that_its_player_never_saw(id):
    rng, compared = random.Random(id), 0
    for _ in range(300):
        game = Catalog().find(id).call({"show_in_order": True})
        played, seat = play(game, [40] * 4, rng), rng.randrange(4)
        try:
            other = with_other_unseen_cards(played, seat, rng)
        except (IllegalMoveError, AttributeError):  # With those cards the hand goes otherwise.
            continue
        if other and facts_of(other) != facts_of(played):
            assert exports(other, seat) == exports(played, seat)
            if (compared := compared + 1) == 5:
                return
    pytest.fail(f"only {compared} hands were compared")


@pytest.mark.parametrize(
    ("id", "options", "why"),
    [
        ("anaconda", {}, "no name for this game"),
        ("holdem", {"wild": "2"}, "no name for this game"),
        ("five-card-draw", {}, "no spread-limit"),
        ("omaha", {"bomb": 2}, "no bomb pots"),
        ("holdem", {"blinds": [2, 4], "small_bet": 1}, "antes and blinds"),
    ],
)
def test_a_hand_that_the_format_cannot_say_is_refused_with_the_reason(id, options, why):
    played = play(Catalog().find(id).call(options), [50] * 3, random.Random(0))
    with pytest.raises(GameError, match=why):
        text_of(played, 0)
