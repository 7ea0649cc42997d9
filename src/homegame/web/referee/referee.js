/** The page at /referee: tap in hands dealt with real cards, and get the ruling. */

import { action, labelled, mainAction } from "../base/controls.js";
import { fill, h } from "../base/dom.js";
import { buttonRow, column, problemNote, rowList } from "../base/elements.js";
import { icon } from "../base/icons.js";
import { tr } from "../base/language.js";
import { packed, unpacked } from "../base/links.js";
import { loadStyles } from "../base/loading.js";
import { patch } from "../base/patch.js";
import { complaint } from "../base/refusal.js";
import { openLink } from "../base/share.js";
import { openSheet } from "../base/sheet.js";
import { optionRows } from "../calling/options.js";
import { Picker } from "../calling/picker.js";
import { rulesCard } from "../calling/rules-card.js";
import { callQuery } from "../calling/said.js";
import { get, post, publicOrigin } from "../net/api.js";
import { cardsOf, disputeFrom, emptyHand, inGame, refit, rowsOf } from "./dispute.js";
import { deckFor, handsOf } from "./hands.js";
import { rulingOf, verdict } from "./ruling.js";

/** @import { Dispute, Ruling } from "../messages.js" */

/** A run of taps asks the server once. */
const PAUSE_MS = 200;
const MOST_HANDS = 10;

class Referee {
  #main = h("main", { class: "referee stack", tabindex: 0 });
  #foot = h("footer", { class: "referee-foot" });
  parts = [this.#main, this.#foot];
  /** @type {Ruling | null} */
  #ruling = null;
  /** @type {Parameters<typeof rulingOf>[1]} */
  #odds = "";
  #problem = "";
  #active = "";
  #chips;
  #timer = 0;
  #asked = 0;
  /** Redraws the sheet of options, if it is open. */
  #drawOptions = () => {};

  /** @param {Dispute} dispute */
  constructor(dispute, problem = "") {
    this.dispute = dispute;
    this.#problem = problem;
    this.#chips = dispute.hands.some(({ paid }) => paid);
    this.#draw();
    if (dispute.game || dispute.file) this.#ask();
  }

  async chooseGame() {
    const catalog = await get("/api/games");
    /** @type {(id: string, file?: string) => Promise<void>} */
    const choose = (id, file = "") => {
      this.dispute = { ...inGame(this.dispute, id), file };
      this.#active = this.dispute.hands.some((hand) => cardsOf(hand).length > 0) ? "" : "down 0";
      sheet.close();
      return this.#ask();
    };
    const picker = new Picker(catalog, ({ id }) => choose(id), {
      calling: {
        ask: (words) => get(`/api/call?${callQuery(words)}`),
        buttons: ({ file }, ready) =>
          mainAction(tr("Use this game"), () => choose("", file), { disabled: !ready }),
      },
    });
    const sheet = openSheet(tr("Which game?"), picker.parts, { tall: true, foot: picker.foot });
  }

  /** @param {() => unknown} change */
  #edit(change) {
    change();
    this.#asked++;
    this.#main.ariaBusy = "true";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#ask(), PAUSE_MS);
    this.#draw();
  }

  /** @returns {Promise<void>} */
  async #ask() {
    const turn = ++this.#asked;
    history.replaceState(history.state, "", `#${packed(JSON.stringify(this.dispute))}`);
    /** @type {Ruling | string} */
    const answer = await post("/api/referee", this.dispute).catch(complaint);
    if (turn !== this.#asked) return;
    const before = this.#ruling?.form;
    if (typeof answer === "string") this.#problem = answer;
    else [this.#ruling, this.#problem] = [answer, ""];
    if (typeof answer !== "string" && before && refit(this.dispute, answer.form, before)) {
      return this.#ask();
    }
    this.#odds = tr("Working out the chances…");
    this.#main.ariaBusy = "false";
    this.#draw();
    this.#drawOptions();
    if (typeof answer === "string" || !answer.view || !answer.unfinished) return;
    const odds = await post("/api/referee/odds", this.dispute).catch(complaint);
    if (turn !== this.#asked) return;
    this.#odds = odds;
    this.#draw();
  }

  #openOptions() {
    const body = column();
    const { signal } = openSheet(tr("Rules and options"), body, { tall: true });
    this.#drawOptions = () => {
      if (signal.aborted || !this.#ruling) return;
      const { overview, rules, options } = this.#ruling;
      const rows = optionRows(options, this.dispute.options, () => this.#edit(() => {}));
      patch(body, rulesCard(overview, rules), problemNote(this.#problem), rowList(rows));
    };
    this.#drawOptions();
  }

  async #share() {
    const link = `${await publicOrigin()}/referee#${packed(JSON.stringify(this.dispute))}`;
    openLink(tr("Share this ruling"), tr("The link holds the game and the cards."), link);
  }

  /** @param {string} key */
  #fill(key) {
    this.#active = key;
    this.#draw();
    const next = key ? this.#foot.querySelector(".card-grid button") : this.#main;
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    this.#follow();
  }

  #follow() {
    const wanted = this.#active ? `[data-row="${this.#active}"]` : ".ruling";
    this.#main.querySelector(wanted)?.scrollIntoView({ block: this.#active ? "nearest" : "start" });
  }

  #draw() {
    const [ruling, { dispute }] = [this.#ruling, this];
    const problem = this.#problem || ruling?.problem;
    const asking = !this.#problem && ruling?.asking;
    const words = this.#problem || (ruling && verdict(ruling));
    const status = h("p", { class: problem && !asking ? "bad" : "verdict", role: "status" }, words);
    const game = action(
      [labelled(ruling?.name ?? tr("Choose a game"), ruling && tr("Change game")), icon("next")],
      () => this.chooseGame(),
      { class: "row", "data-key": "game" },
    );
    if (!ruling) {
      const about = tr("Tap in hands that were dealt with real cards, and see who wins and why.");
      patch(this.#main, h("p", {}, about), rowList(game));
      return patch(this.#foot, status);
    }
    const { form } = ruling;
    const rows = rowsOf(dispute, form);
    const row = rows.find(({ key }) => key === this.#active);
    /** @param {() => unknown} change */
    const edit = (change) => this.#edit(change);
    const toggleChips = () =>
      edit(() => {
        this.#chips = !this.#chips;
        for (const hand of dispute.hands) hand.paid = 0;
      });
    const addHand = () => {
      edit(() => dispute.hands.push(emptyHand()));
      this.#fill(`down ${dispute.hands.length - 1}`);
    };
    const desk = { dispute, form, rows, active: this.#active, chips: this.#chips, edit };
    const known = { mayFold: true, unfinished: ruling.unfinished };
    patch(
      this.#main,
      h(
        "div",
        { class: "referee-game" },
        game,
        action(tr("Rules"), () => this.#openOptions()),
      ),
      handsOf({ ...desk, ...known, fill: (key) => this.#fill(key) }),
      buttonRow(
        action([icon("plus"), tr("Hand")], addHand, {
          disabled: dispute.hands.length >= MOST_HANDS,
        }),
        !ruling.many_deals &&
          action(this.#chips ? tr("No chips") : tr("Split the pots"), toggleChips),
      ),
      h("div", { class: "ruling stack" }, !problem && rulingOf(ruling, this.#odds)),
      !problem && ruling.view && action(tr("Share this ruling"), () => this.#share()),
    );
    if (!row) return patch(this.#foot, status);
    /** @param {string} next */
    const moveTo = (next) => {
      this.#active = next;
    };
    const back = () =>
      edit(() => {
        row.cards.pop();
        row.changed?.();
      });
    patch(
      this.#foot,
      h(
        "div",
        { class: "deck-head" },
        status,
        h("button", { "aria-label": tr("Take the last card back"), onclick: back }, icon("back")),
        h("button", { class: "primary", onclick: () => this.#fill("") }, tr("Done")),
      ),
      deckFor(desk, row, moveTo, () => this.#follow()),
    );
  }
}

/** @param {HTMLElement} root */
export async function showReferee(root) {
  await loadStyles(new URL("referee.css", import.meta.url));
  document.title = `${tr("Referee")} · homegame`;
  let referee;
  try {
    referee = new Referee(disputeFrom(location.hash ? JSON.parse(unpacked(location.hash)) : {}));
  } catch {
    referee = new Referee(disputeFrom({}), tr("That link was cut short, so its cards are lost."));
  }
  const home = h(
    "a",
    { class: "button icon-button", href: "/", "aria-label": tr("Home") },
    icon("back"),
  );
  const bar = h("header", { class: "bar" }, home, h("h1", {}, tr("Referee")));
  fill(root, h("div", { class: "page" }, bar, referee.parts));
}
