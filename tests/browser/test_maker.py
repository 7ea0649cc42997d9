"""Games of the catalog, built again through the page alone on a small phone."""

import random
import tomllib
from dataclasses import replace
from itertools import product

from playwright.sync_api import expect

from homegame.engine import advance, start
from homegame.errors import GameError
from homegame.games import Catalog
from homegame.games.making import as_text, from_text, opened
from homegame.records import read_script
from homegame.records.scripts.playing import play_script
from tests.support.browsing import downloaded, expect_accessible, press, sheet
from tests.support.gallery import SMALL
from tests.support.making import Maker
from tests.support.needs import ROOT
from tests.support.random_hands import play_at_random
from tests.support.table import touch

STUD = "seven-card-stud"
RECIPES = {
    "three-card-guts": lambda page: (
        Maker(page)
        .add("step", "deal", down=3)
        .add("step", "in-or-out")
        .add("rule", "hand-size", cards=3, straights=True)
        .stakes(aces="either")
    ),
    "screw-your-neighbor": lambda page: (
        Maker(page)
        .add("step", "deal", down=1)
        .add("step", "swap", blocked_by=("king",))
        .change("rule 1", capped=False, ante_again="never", rotate=True)
        .stakes(aces="low")
    ),
    "pineapple": lambda page: (
        Maker(page, "holdem").change("step 2", down=3).add("step", "discard").move_up(10, to=4)
    ),
    "tic-tac-toe": lambda page: (
        Maker(page)
        .add("step", "deal", down=4)
        .add("step", "board", down=9, up=0)
        .add("step", "bet")
        .add("step", "turn", count=3)
        .repeat("step 3", "step 4", "step 3", "step 4", "step 3")
        .lay_out(*product((1, 2, 3), repeat=2))
        .change("rule 1", own=2, lines=("Rows", "Columns", "Diagonals"))
    ),
    "classic-baseball": lambda page: (
        Maker(page, STUD)
        .wild("3", "9")
        .add("rule", "when", cards=("3",), then="pay-or-fold", price="pot", cap=10)
        .add("rule", "when", cards=("4",), then="offer", price="fee", fee=2)
    ),
    "low-chicago": lambda page: Maker(page, STUD).add(
        "share", best="lowest-card", cards=("Spades",), among="own-down"
    ),
    "push": lambda page: (
        Maker(page)
        .add("step", "deal", down=1)
        .add("step", "push", price="fee", fee=1)
        .add("step", "bet")
        .repeat(*["step 2", "step 3"] * 3)
        .set(goal="high-low")
    ),
    "do-ya": lambda page: (
        Maker(page)
        .add("step", "deal", down=1)
        .add("step", "take-or-refuse")
        .add("step", "bet")
        .repeat(*["step 2", "step 3"] * 3)
        .add("rule", "wild", among="own-down", pick="first", same_rank=True)
    ),
    "seven-twenty-seven": lambda page: (
        Maker(page)
        .add("step", "deal", down=1, up=1)
        .add("step", "bet", opener="first")
        .add("step", "hit-or-stand", stop_at=27)
        .add("share", best="nearest", target=7)
        .change("share 1", best="nearest", target=27)
    ),
    "jacks-back": lambda page: (
        Maker(page, "five-card-draw")
        .add("rule", "open-with", pair=("jack",))
        .add("rule", "when", when="nobody-opens", then="low")
    ),
}
# The sentences in which punctuation starts a line, at any width of a phone.
STRANDED = """(list) => {
  const found = new Set();
  for (let width = 240; width < 420; width += 3) {
    list.style.width = `${width}px`;
    const texts = document.createTreeWalker(list, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const [text, mark] = [texts.currentNode, new Range()];
      if (!/^[.,]/.test(text.data)) continue;
      mark.setStart(text, 0);
      mark.setEnd(text, 1);
      const sentence = text.parentElement.closest("p");
      const [at, all] = [mark, sentence].map((it) => it.getBoundingClientRect());
      if (at.left < all.left + 1 || at.right > all.right + 1) found.add(sentence.textContent);
    }
  }
  return [...found];
}"""


def scripts_played(id, made):
    """Play the catalog game's scripts in `made`, but for those that change what it has fixed."""
    for path in sorted((ROOT / "tests" / "cases").glob(f"{id}-*.toml")):
        script, file = tomllib.loads(path.read_text("utf-8")), opened(made)
        file["options"] |= script.get("options", {})
        try:
            game = from_text(Catalog(), as_text(file)).call()
        except GameError:
            continue
        if net := script["expect"].get("net"):
            state = play_script(replace(read_script(path), game=game)).state
            assert dict(zip(state.names, state.net, strict=True)) == net, path.name
            yield path


def test_ten_quite_different_games_play_as_the_catalogs_own(devices, live):
    page = devices.join("Ann", host=True, device=SMALL)
    live.seat("Bob")
    press(page, "Call a game")
    for id, build in RECIPES.items():
        build(page).save(f"Our {id}")
        made = from_text(Catalog(), downloaded(page, "Download the game file")[1])
        press(page, "Close")
        assert list(scripts_played(id, made)), id
        rng = random.Random(id)
        for _ in range(5):
            theirs = play_at_random(Catalog().find(id).call(), rng)
            state, _ = start(made.call(), theirs.names, theirs.stacks)
            for reply in theirs.replies:
                state, _ = advance(state, reply)
            assert state.result and state.net == theirs.states[-1].net, id


def test_a_part_that_cannot_act_says_so_beside_its_sentence_and_can_be_undone(devices, live):
    page = devices.join("Ann", host=True, device=SMALL)
    live.seat("Bob")
    press(page, "Call a game")
    maker = Maker(page, "five-card-draw").add("rule", "when", cards=("7",), then="out")
    rule = sheet(page).locator('[data-part="rules 0"]')
    expect(rule).to_contain_text("can never act: no card ever comes face up")
    maker.change("step 1", down=4, up=1)
    expect(rule.locator(".bad")).to_have_count(0)
    expect(sheet(page).locator(".stages li").first.locator("i.up")).to_have_count(1)

    rule.get_by_role("button", name="seven").tap()
    maker.tap_cards(["7", "8"])
    expect(rule).to_contain_text("eight")
    press(page, "Undo")
    expect(rule).to_contain_text("seven")
    press(page, "Change rule 1")
    expect_accessible(page)


def test_no_full_stop_is_wrapped_alone_onto_a_new_line(devices, live):
    page = devices.join("Ann", host=True, device=SMALL)
    live.seat("Bob")
    press(page, "Call a game")
    Maker(page, "classic-baseball")
    assert sheet(page).locator(".maker").evaluate(STRANDED) == []


def test_a_new_rule_and_a_new_way_to_win_are_offered_with_no_change_to_the_page(devices, live):
    page = devices.join("Ann", host=True, device=SMALL)
    live.seat("Bob")
    press(page, "Call a game")
    Maker(page, "five-card-draw").add("rule", "no-straights").add("share", best="highest-badugi")
    expect(sheet(page).locator('[data-part="rules 0"]')).to_contain_text("There are no straights")
    share = sheet(page).locator('[data-part="shares 1"]')
    expect(share.get_by_role("button", name="the highest badugi")).to_be_visible()
    expect(sheet(page).locator(".bad")).to_have_count(0)


def test_a_part_is_added_by_saying_it_and_drafts_outlast_each_other_and_their_game(devices, live):
    page = devices.join("Ann", host=True, device=SMALL)
    live.seat("Bob")
    press(page, "Call a game")
    maker = Maker(page, STUD)
    press(page, "Add a rule")
    sheet(page).get_by_label("Say it").fill("deuces wild, gribble")
    press(page, "Add")
    expect(sheet(page).locator("mark")).to_have_text("gribble")
    sheet(page).get_by_label("Say it").fill("a face up seven puts you out")
    press(page, "Add")
    expect(sheet(page).locator('[data-part="rules 0"]')).to_contain_text("is out")
    maker.save("Sevens")

    press(page, "Edit")
    maker.change("step 1", down=3)
    press(page, "Close")
    touch(sheet(page).get_by_text("Sevens", exact=True).first)
    press(page, "Delete this house game")
    Maker(page, "five-card-draw")
    sheet(page).get_by_label("Name", exact=True).fill("Another")
    press(page, "Close", "Make a game")
    expect(sheet(page).get_by_text("With Another")).to_be_visible()
    touch(sheet(page).get_by_text("With Sevens"))
    expect(sheet(page).locator('[data-part="steps 0"]')).to_contain_text("Three cards")
    maker.save("Sevens again")


def test_an_open_game_follows_an_edit_and_points_at_table_cards(devices, live):
    page = devices.join("Ann", host=True, device=SMALL)
    [bob] = live.seat("Bob")
    bob.do("save_game", name="Ours", file='like = "five-card-draw"')
    press(page, "Call a game")
    touch(sheet(page).get_by_text("Ours", exact=True).first)
    expect(sheet(page).locator(".rules-card")).to_be_visible()
    [ours] = bob.sync().night["house_games"]
    bob.do("save_game", game=ours["id"], name="Theirs", file='like = "tic-tac-toe"')
    expect(sheet(page)).to_have_attribute("aria-label", "Theirs")
    expect(sheet(page).locator(".table-picture")).to_have_count(8)
    expect(sheet(page).locator(".table-picture").first.locator(".lit")).to_have_count(3)
