"""One hand's state, questions, facts, pots and views. It knows no game."""

from homegame.engine import table_facts as table_facts
from homegame.engine.audience import EVERYONE, MAX_SEATS, SPECTATOR, only, sees
from homegame.engine.dealer import Dealer
from homegame.engine.dealing import Dealing, Drop, cards_owed, deal_at_random
from homegame.engine.facts import Fact, remark
from homegame.engine.flow import advance, play_on, show_cards, start
from homegame.engine.game import Game, Place
from homegame.engine.goal import Goal
from homegame.engine.hands import best_of, best_score, readings, showing_score
from homegame.engine.imagine import imagine
from homegame.engine.protocols import Decision, Needs, Pool, Rule, Step, Wild, before_last_bet
from homegame.engine.questions import Answer, Deal, Dealt, Move, Question
from homegame.engine.roles import HandRule, PlayRule, RankingRule
from homegame.engine.settings import setting
from homegame.engine.state import BOARD, Cards, Held, State
from homegame.engine.stored import fact_from_json, fact_to_json, reply_from_json, reply_to_json
from homegame.engine.telling import Telling, tell
from homegame.engine.together import Together
from homegame.engine.view import Views, view
from homegame.engine.view_types import SeenFact, View
from homegame.engine.wording import declare_facts, declare_groups, declare_notes

__all__ = [
    "BOARD",
    "EVERYONE",
    "MAX_SEATS",
    "SPECTATOR",
    "Answer",
    "Cards",
    "Deal",
    "Dealer",
    "Dealing",
    "Dealt",
    "Decision",
    "Drop",
    "Fact",
    "Game",
    "Goal",
    "HandRule",
    "Held",
    "Move",
    "Needs",
    "Place",
    "PlayRule",
    "Pool",
    "Question",
    "RankingRule",
    "Rule",
    "SeenFact",
    "State",
    "Step",
    "Telling",
    "Together",
    "View",
    "Views",
    "Wild",
    "advance",
    "before_last_bet",
    "best_of",
    "best_score",
    "cards_owed",
    "deal_at_random",
    "declare_facts",
    "declare_groups",
    "declare_notes",
    "fact_from_json",
    "fact_to_json",
    "imagine",
    "only",
    "play_on",
    "readings",
    "remark",
    "reply_from_json",
    "reply_to_json",
    "sees",
    "setting",
    "show_cards",
    "showing_score",
    "start",
    "tell",
    "view",
]
