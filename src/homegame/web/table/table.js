/** `<hg-table>`: a live hand. It is shown scenes, and raises `answer` for a move and `person` for a tap on a seat. */

import { announce } from "../base/announce.js";
import { h } from "../base/dom.js";
import { tr } from "../base/language.js";
import { patch } from "../base/patch.js";
import { prefs } from "../base/prefs.js";
import { guardTaps } from "../base/taps.js";
import { joined } from "../base/words.js";
import { Ahead } from "./ahead.js";
import { alertTurn } from "./alerts.js";
import { animate, celebrate } from "./animate.js";
import { stayAwake } from "./awake.js";
import { Callouts } from "./callouts.js";
import { Dock } from "./dock.js";
import { pickingOf } from "./draft.js";
import { Felt, idleSeat } from "./felt.js";
import { beforeTheDeal } from "./frames.js";
import { Guide } from "./guide.js";
import { headline, tellingIn } from "./headline.js";
import { hasKeyboard, onKey } from "./keys.js";
import { linesOf } from "./log.js";
import { fittedName } from "./names.js";
import { Outcome } from "./outcome.js";
import { Pacer } from "./pacer.js";
import { holdToPeek } from "./peek.js";
import { momentOf } from "./showdown.js";
import { sound, soundOf } from "./sounds.js";
import { CHIPS, inUnits } from "./units.js";
import { whileWaiting, whoseTurn } from "./waiting.js";

/** @import { Shown } from "./pacer.js" */
/** @import { Scene, SeenFact, Sitter, View } from "./types.js" */

/**
 * People round a table with nothing on it.
 * @param {Sitter[]} sitters
 * @returns {View}
 */
function emptyTable(sitters) {
  const you = sitters.findIndex((sitter) => sitter.you);
  const seats = sitters.map((sitter) => idleSeat(sitter, "in"));
  const bare = { middle: [], pots: [], wild: [], best_hands: [], stages: [], questions: [] };
  const view = { game: "", name: "", seat: you < 0 ? null : you, seats, ...bare };
  return /** @type {View} */ (/** @type {unknown} */ (view));
}

const BEEP_MS = 2600;

/** @param {SeenFact | undefined} fact */
const identity = (fact) => String([fact?.code, fact?.seat, fact?.amount, fact?.cards]);

/** @type {(facts: SeenFact[], earlier: SeenFact[]) => boolean} */
const startsWith = (facts, earlier) =>
  earlier.every((fact, at) => fact === facts[at] || identity(fact) === identity(facts[at]));

export class HgTable extends HTMLElement {
  /** For the page's own controls. It shows whenever the viewer has no hand to play. */
  between = h("div", { class: "between" });
  /** For the page's own notices. The felt makes room for them, so they cover nothing. */
  notices = h("section", { class: "notices", "aria-label": tr("Notices") });
  /** For a card that the page lays over the felt. */
  placard = h("div", { class: "placard-place" });
  /** For a control of the page's beside the viewer's seat. */
  corner = h("div", { class: "corner" });
  #felt = new Felt();
  #guide = new Guide();
  #outcome = new Outcome();
  #ahead = new Ahead();
  #pacer = new Pacer((frame, moving) => this.#showFrame(frame, moving));
  #dock = new Dock(
    (detail) => this.dispatchEvent(new CustomEvent("answer", { detail, bubbles: true })),
    () => this.#draw(),
  );
  #callouts = new Callouts();
  #idle = h("div", { class: "idle" });
  /** @type {Scene | null} The last word from the server. */
  #scene = null;
  /** What the felt shows, which may be a little behind. */
  #view = emptyTable([]);
  /** How many of the scene's facts have been shown. */
  #told = 0;
  /** The pots are on their way to the winners, whose hands are lifted meanwhile. */
  #paying = false;
  /** @type {{ fact: SeenFact, timer: number } | null} Captain Pike's latest word. */
  #beep = null;
  #gone = new AbortController();

  #practice;
  #tv;

  /**
   * @param {{ practice?: boolean, tv?: boolean }} [options] A `practice` table lies in a sheet, and
   *   never rings. A `tv` is read from across a room, and never touched.
   */
  constructor({ practice = false, tv = false } = {}) {
    super();
    this.#tv = tv;
    this.#practice = practice;
  }

  connectedCallback() {
    this.#gone = new AbortController();
    const { signal } = this.#gone;
    addEventListener("keydown", (event) => onKey(event, this, this.#dock, this.#guide), { signal });
    const clock = setInterval(() => {
      if (this.#scene?.seats.some((sitter) => sitter.deadline)) this.#felt.redraw();
    }, 500);
    signal.addEventListener("abort", () => clearInterval(clock));
    (this.closest("dialog") ?? document.body).append(this.#callouts.element);
    if (this.children.length > 0) return;
    if (!this.#practice) stayAwake(this.#tv);
    this.toggleAttribute("data-tv", this.#tv);
    const beside = h("div", { class: "beside" }, holdToPeek(this), this.#dock.offers);
    const dock = h(
      "div",
      { class: "dock" },
      this.#dock.element,
      this.#idle,
      this.#outcome.element,
      this.between,
    );
    this.#felt.element.append(this.corner, beside);
    const parts = [
      this.#guide.bar,
      this.notices,
      this.#felt.element,
      this.placard,
      dock,
      this.#guide.side,
    ];
    this.append(h("div", { class: "room" }, parts));
    this.addEventListener("click", (event) => this.#onTap(event));
  }

  disconnectedCallback() {
    this.#gone.abort();
    this.#callouts.element.remove();
    if (!this.#practice) alertTurn(false);
  }

  /** @param {Scene} scene */
  show(scene) {
    const old = this.#scene;
    const view = scene.view ?? emptyTable(scene.seats);
    const facts = scene.view ? [...scene.facts] : [];
    this.#scene = { ...scene, view, facts };
    const same =
      old?.hand === scene.hand && old.view?.seat === view.seat && old.view.game === view.game;
    const continues = same && startsWith(facts, old.facts);
    if (!continues) {
      if (old?.view?.result) this.#guide.last = [old.view, old.facts, old];
      if (!same) this.#dock.reset();
      if (!same && view.game) this.#callouts.clear();
      this.#dock.unlock();
      this.#pacer.clear();
      this.#ahead.drop();
    }
    if (this.#ahead.follow(view)) {
      this.#callouts.add([{ text: tr("The bet changed, so your queued move is off.") }]);
    }
    // A question that has closed goes at once. A new one waits until the table has caught up.
    this.#dock.dropClosed(view);

    if (continues && old.view) {
      this.#pacer.add(old.view, facts.slice(old.facts.length), view);
    } else if (old && old.hand !== scene.hand && facts.length > 0) {
      this.#view = beforeTheDeal(view, facts);
      this.#told = 0;
      this.#pacer.add(this.#view, facts, view);
    } else {
      // After a take-back the log ends with word of it.
      const news = same ? facts.slice(-1) : [];
      this.#told = facts.length - news.length;
      this.#showFrame({ view, facts: news, real: true, pause: 0 }, false);
    }
    this.#draw();
  }

  /** The last answer did not get through, so the player may try again. */
  refused() {
    this.#dock.unlock();
    this.#draw();
  }

  /**
   * @param {Shown} frame
   * @param {boolean} moving
   */
  #showFrame({ view, facts, real }, moving) {
    const before = this.#view;
    this.#view = view;
    this.#told += facts.length;
    this.#tell(facts, view.seat);
    if (real && !this.#pacer.busy) this.#catchUp(view);
    const ended = view.result && !before.result;
    if (ended) announce(this.#headline(view));
    this.#paying = !real && !view.deal && facts.some(({ kind }) => kind === "win");
    this.#draw();
    if (!moving) return;
    animate(this.#felt, facts, before, view);
    const moment = ended && momentOf(view);
    if (!moment) return;
    celebrate(this.#felt, moment);
    sound("fanfare");
  }

  /** @returns {import("./units.js").Units | null} Null where the chips are real. */
  get #units() {
    return this.#scene?.units === undefined ? CHIPS : this.#scene.units;
  }

  /** @param {View} view */
  #headline(view) {
    const seats = view.seats.map((seat) => ({ ...seat, name: fittedName(seat.name).text }));
    return headline({ ...view, seats }, tellingIn(this.#units));
  }

  /** @param {SeenFact} fact */
  #showBeep(fact) {
    clearTimeout(this.#beep?.timer);
    const timer = setTimeout(() => {
      this.#beep = null;
      this.#draw();
    }, BEEP_MS);
    this.#beep = { fact, timer };
  }

  /** @param {Sitter[]} sitters */
  #withBeep(sitters) {
    // At the showdown the bubble would cover cards.
    const fact = this.#view.result ? undefined : this.#beep?.fact;
    const says = fact?.code === "boop" ? tr("Boop.") : tr("Beep.");
    const aside = tr("All in, so like Captain Pike they can only beep.");
    return sitters.map((sitter, at) => (at === fact?.seat ? { ...sitter, says, aside } : sitter));
  }

  /**
   * @param {SeenFact[]} facts
   * @param {number | null} viewer
   */
  #tell(facts, viewer) {
    const covered = prefs.holdToPeek && !this.hasAttribute("data-peeking");
    const aloud = facts.filter((fact) => !(covered && fact.secret));
    const units = this.#units ?? CHIPS;
    const sentences = linesOf(aloud, this.#view, units).flatMap((line) => line.sentences);
    if (aloud.length > 0) announce(sentences.map(({ text }) => text).join(" "));
    if (!this.#practice) soundOf(facts);
    const beep = facts.findLast((fact) => fact.kind === "beep");
    if (beep) this.#showBeep(beep);
    // What is wild before any card is dealt is no news.
    const all = this.#scene?.facts ?? [];
    const dealt = all.findIndex(({ kind }) => kind === "deal");
    const wild = aloud.findLast(({ kind, seat }) => kind === "wild" && (seat ?? viewer) === viewer);
    const fresh = wild && dealt >= 0 && this.#told - facts.length + facts.indexOf(wild) > dealt;
    // A beaten hand that is mucked for its player is no news.
    const forced = (/** @type {SeenFact} */ fact) => fact.forced && fact.code !== "muck";
    const news = facts.filter((fact) => forced(fact) || (fresh && fact === wild));
    if (facts.some(({ code }) => code === "next-deal")) this.#callouts.dropWaiting();
    // The dock lists how a deal was settled, so there the viewer's own part goes first.
    const mine = this.#view.deal ? news.filter(({ seat }) => seat === viewer) : [];
    const worded = [...new Set([...mine, ...news])].map((fact) => ({
      ...fact,
      text: inUnits(fact.text, fact.marked, units),
    }));
    this.#callouts.add(worded);
    if (this.#view.result) this.#callouts.dropWild();
    if (news.length > 0) sound("news");
  }

  /** @param {View} view */
  #catchUp(view) {
    const before = this.#dock.blocking?.question.id;
    this.#dock.ask(view.questions);
    const question = this.#dock.blocking?.question;
    if (!question || question.id === before) return;
    const queued = this.#ahead.take(question);
    if (queued && !this.#scene?.frozen) {
      this.#dock.submit(queued);
      return;
    }
    const units = this.#units ?? CHIPS;
    const prompt = inUnits(question.prompt, question.marked, units);
    const moves = question.moves.map((move) => inUnits(move.label, move.marked, units)).join(", ");
    announce(joined([tr("Your turn."), ...(prefs.holdToPeek ? [] : [prompt, moves])]));
    this.#draw();
    if (hasKeyboard(this) && !this.#dock.element.contains(document.activeElement)) {
      this.#dock.element.focus({ preventScroll: true });
    }
  }

  #draw() {
    const scene = this.#scene;
    if (scene) guardTaps(this, () => this.#drawScene(scene));
  }

  /** @param {Scene} scene */
  #drawScene(scene) {
    const { seats, facts, banner, frozen = false } = scene;
    const units = this.#units ?? CHIPS;
    const view = this.#view;
    const { draft } = this.#dock;
    const told = facts.slice(0, this.#told);
    const picking = pickingOf(draft, view);
    const me = view.seat === null ? null : view.seats[view.seat];
    const playing = Boolean(view.game) && !view.result;
    this.between.hidden = playing && me !== null && me.status !== "sitting-out";
    this.#idle.hidden = !playing || Boolean(draft);
    this.#idle.classList.toggle("watching", !this.between.hidden);
    const latest = this.#scene?.view ?? view;
    const asked = latest.questions.some((question) => !question.standing);
    const ahead = !asked && playing && this.#ahead.buttons(latest, units, () => this.#draw());
    const opening = units.bigBlind > 0 && !told.some((fact) => fact.gathered);
    this.#dock.draw(view, { frozen, picking, waiting: whoseTurn(view), units, opening });
    patch(this.#idle, whileWaiting(view, told, units, ahead), this.#dock.foldButton());
    this.#guide.draw(view, told, scene);
    this.#outcome.draw(view, told, this.#units);

    const myTurn = Boolean(this.#dock.blocking) && !this.#dock.locked;
    const states = {
      turn: myTurn,
      busy: this.#pacer.busy,
      over: Boolean(view.result),
      secrets:
        Boolean(me?.cards.length) && !view.result?.hands.some(({ seat }) => seat === view.seat),
      "private-wild": view.wild.some((wild) => wild.private),
      "no-hand": !view.game,
    };
    for (const [name, on] of Object.entries(states)) this.toggleAttribute(`data-${name}`, on);
    // Last, since it fills the room that the rest leave.
    this.#felt.draw(view, this.#withBeep(seats), {
      banner: banner || this.#headline(view),
      picking,
      result: this.#paying ? latest.result : view.result,
      units: this.#units,
      handOnly: prefs.cardsOnly && !this.#practice,
    });
    if (!this.#practice) alertTurn(myTurn);
  }

  /** @param {MouseEvent} event */
  #onTap({ target }) {
    if (!(target instanceof Element)) return;
    const pick = target.closest("[data-pick]")?.getAttribute("data-pick");
    if (pick) this.#dock.pick(Number(pick));
    const detail = target.closest("[data-person]")?.getAttribute("data-person");
    if (detail) this.dispatchEvent(new CustomEvent("person", { detail }));
  }
}

customElements.define("hg-table", HgTable);
