"""The rules of ranking, applied the slow and obvious way. Shares no code with the real scorer."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise, product

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVE = range(
    10
)
MISSED = (-1,)
# A wild card playing as itself is natural in a tie, but still may not double a card of a flush.
ITSELF = "itself"


def deck_ranks(order, ace):
    return sorted([*range(6 if order.short_deck else 2, 14), ace])


def straight_top(ranks, order, ace):
    line = deck_ranks(order, ace)
    if order.wrap:
        line = line[-4:] + line
    for at in range(len(line) - 4):
        if set(line[at : at + 5]) == set(ranks):
            return line[at + 4]
    return None


def poker_worth(cards, order, ace):
    """Up to five (rank, suit, wild) as a tuple that sorts like poker hands."""
    ranks = sorted((rank for rank, _, _ in cards), reverse=True)
    counts = Counter(ranks)
    shape = [*sorted(counts.values(), reverse=True), 0, 0]
    kind = {5: FIVE, 4: QUADS, 3: TRIPS, 2: PAIR}.get(shape[0], HIGH_CARD)
    kind = {(3, 2): FULL_HOUSE, (2, 2): TWO_PAIR}.get((shape[0], shape[1]), kind)
    claims = [(kind, 0, sorted(ranks, key=lambda rank: -counts[rank]))]
    if order.straights and len(cards) == 5:
        suit = cards[0][1]
        flush = suit is not None and all(card[1] == suit for card in cards)
        flush = flush and not any(wild and counts[rank] > 1 for rank, _, wild in cards)
        top = straight_top(ranks, order, ace) if shape[0] == 1 else None
        if top:
            claims.append((STRAIGHT_FLUSH if flush else STRAIGHT, 0, [top]))
        if flush:
            claims.append((FLUSH, suit if order.flush_suits else 0, ranks))
    swap = {FLUSH: FULL_HOUSE, FULL_HOUSE: FLUSH} if order.short_deck else {}
    return max((swap.get(kind, kind), suit, *ranks) for kind, suit, ranks in claims)


def worth(cards, order, ace):
    """A tuple that is bigger for the hand that wins, or None where the cards are no hand."""
    if order.badugi:
        ranks = sorted((rank for rank, _, _ in cards), reverse=True)
        suits = [suit for _, suit, _ in cards if suit is not None]
        if len(set(ranks)) < len(ranks) or len(set(suits)) < len(suits):
            return None
        value = (HIGH_CARD, 0, *ranks)
    else:
        value = poker_worth(cards, order, ace)
    complete = len(cards) == (4 if order.badugi else 5)
    unpaired = complete and value[0] == HIGH_CARD
    if order.low and order.qualifier and not (unpaired and value[2] <= order.qualifier):
        return MISSED
    if order.low:
        value = (len(cards), *(-part for part in value))
    elif order.badugi:
        value = (len(cards), *value)
    value += (0,) * (8 - len(value))
    if order.wild_ties:
        wilds = sum(wild is True for _, _, wild in cards)
        value += (not wilds, wilds)
    return value


def ways_to_play(readings, order, ace):
    """Every list of (rank, suit, wild) that all of these readings can be, up to symmetry."""
    plain = [reading for reading in readings if not reading.wild]
    wilds = [reading for reading in readings if reading.wild]
    for count in range(len(wilds) + 1 if order.wild_ties else 1):
        for selves in combinations([reading for reading in wilds if reading.ranks], count):
            options = [
                [(ace if rank == 14 else rank, r.suit, r.wild and ITSELF) for rank in r.ranks]
                for r in (*plain, *selves)
            ]
            # Stand-ins either all join one suit or keep out of every suit.
            held = {reading.suit for reading in (*plain, *selves)}
            suits = {None} | (held if len(held) == 1 else set() if held else {0, 1, 2, 3})
            stand_ins = combinations_with_replacement(deck_ranks(order, ace), len(wilds) - count)
            for ranks, suit, fixed in product(stand_ins, suits, product(*options)):
                yield [*fixed, *((rank, suit, True) for rank in ranks)]


def brute_force(readings, order):
    """The worth of the best hand, by trying every five as everything that they can be."""
    sizes = range(5) if order.badugi else [min(5, len(readings))]
    worths = (
        worth(cards, order, ace)
        for ace in {"high": [14], "low": [1], "either": [14, 1]}[order.aces]
        for size in sizes
        for chosen in combinations(readings, size)
        for cards in ways_to_play(chosen, order, ace)
    )
    return max(value for value in worths if value is not None)


def assert_same_ranking(scores, worths, hands):
    """Scores must order the hands exactly as the worths do, ties included."""
    rows = sorted(zip(worths, scores, range(len(scores)), strict=True))
    for (worth_a, a, first), (worth_b, b, second) in pairwise(rows):
        assert (a == b) if worth_a == worth_b else (a < b), (hands[first], hands[second])
