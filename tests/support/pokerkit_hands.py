"""Random casino hands played by PokerKit, which deals, asks and pays without any of our code."""

import random
import warnings

from pokerkit import Automation, HandHistory, Mode

VARIANTS = ("NT", "FT", "NS", "PO", "FO/8", "F7S", "F7S/8", "FR", "N2L1D", "F2L3D", "FB")
STUD = ("F7S", "F7S/8", "FR")
MOST_PLAYERS = {"NT": 10, "FT": 10, "NS": 9, "PO": 9, "FO/8": 9} | dict.fromkeys(STUD, 8)
BY_ITSELF = (
    Automation.ANTE_POSTING,
    Automation.BET_COLLECTION,
    Automation.BLIND_OR_STRADDLE_POSTING,
    Automation.RUNOUT_COUNT_SELECTION,
    Automation.HAND_KILLING,
    Automation.CHIPS_PUSHING,
    Automation.CHIPS_PULLING,
)


def random_game(variant, players, rng):
    small = rng.choice([2, 4, 10])
    zeros = [0] * (players - 2)
    antes = rng.choice([[0] * players, [1] * players, [3] * players, [0, small, *zeros]])
    if variant in STUD:
        antes, forced = [rng.choice([1, 3])] * players, small // 2
    else:
        forced = [small // 2, small, *zeros]
        if players > 2 and rng.random() < 0.2:
            forced[rng.choice([2, -1])] = 2 * small
    trimmed = len(set(antes)) == 1 and rng.random() < 0.7
    bets = (small, 2 * small) if variant.startswith("F") else (small,)
    kind = HandHistory.game_types[variant]
    return kind(BY_ITSELF, trimmed, antes, forced, *bets, mode=Mode.CASH_GAME), small


def random_hand(variant, seed):
    """The game and PokerKit's final state. Stacks are often too short for the blinds or a call."""
    rng = random.Random(f"{variant} {seed}")
    players = rng.choice([2, 3, rng.randint(2, MOST_PLAYERS.get(variant, 6))])
    game, small = random_game(variant, players, rng)
    stacks = [rng.randint(1, small * rng.choice([2, 6, 6, 20, 60])) for _ in range(players)]
    state = game(stacks, players)
    loose = rng.choice([0.02, 0.15])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        while state.status:
            _act(state, rng, loose, variant.startswith("F"))
    return game, state


def _cards(state, count, rng):
    """PokerKit shuffles with the global generator, so the cards are picked here."""
    deck = sorted(state.deck_cards, key=repr)
    cards = rng.sample(deck, min(count, len(deck)))
    return cards + rng.sample(sorted(state.reserved_cards, key=repr), count - len(cards))


def _act(state, rng, folding, fixed):
    # PokerKit lets FO/8 bet the pot without a cap, though the format defines it as fixed-limit.
    capped = fixed and state.completion_betting_or_raising_count >= 4
    if state.stand_patter_or_discarder_index is not None:
        hand = state.hole_cards[state.stand_patter_or_discarder_index]
        state.stand_pat_or_discard(rng.sample(hand, rng.randint(0, len(hand))))
    elif state.can_burn_card():
        state.burn_card(_cards(state, 1, rng))
    elif state.can_deal_hole():
        state.deal_hole(_cards(state, 1, rng))
    elif state.can_deal_board():
        state.deal_board(_cards(state, state.board_dealing_count, rng))
    elif state.can_show_or_muck_hole_cards():
        may_muck = state.street is state.streets[-1] and rng.random() < 0.5
        # Left to itself, PokerKit mucks a hand only when it cannot win.
        state.show_or_muck_hole_cards(None if may_muck else True)
    elif state.can_complete_bet_or_raise_to() and not capped and rng.random() < 0.3:
        least = state.min_completion_betting_or_raising_to_amount
        most = least if fixed else state.max_completion_betting_or_raising_to_amount
        state.complete_bet_or_raise_to(rng.choice([least, least, most, rng.randint(least, most)]))
    elif state.can_post_bring_in():
        state.post_bring_in()
    elif state.checking_or_calling_amount and rng.random() < folding:
        state.fold()
    else:
        state.check_or_call()
