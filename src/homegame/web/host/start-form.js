/** The questions that set a night up, now or in a plan: how are we playing, which game, for what. */

import { action, field, labelled, toggleButton } from "../base/controls.js";
import { h } from "../base/dom.js";
import { column, pillRow } from "../base/elements.js";
import { tr, trn } from "../base/language.js";
import { loadStyles } from "../base/loading.js";
import { typed } from "../base/money.js";
import { patch } from "../base/patch.js";
import { openSheet } from "../base/sheet.js";
import { smallestUnit } from "../base/words.js";
import { Picker } from "../calling/picker.js";
import { Answers } from "./answers.js";
import { readStakes } from "./stakes.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Catalog, GameChoice } from "../net/types.js" */
/** @import { Choice } from "./answers.js" */
/** @typedef {{ name: string, games: string[] }} Preset */

await loadStyles(new URL("start.css", import.meta.url));

const USUAL_BLINDS = [
  [5, 10],
  [10, 20],
  [25, 50],
];
const USUAL_BETS = [
  [10, 50],
  [25, 100],
  [100, 500],
];
const HOURS = [1, 2, 3, 4];
export const FOR_FUN = tr("For fun");

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const question = (title, ...content) =>
  h(
    "fieldset",
    { class: "question-of-the-night", "data-key": title },
    h("legend", { class: "heading" }, title),
    ...content,
  );

export class StartForm {
  element = column();

  /**
   * @param {Session} session
   * @param {Catalog} catalog
   * @param {Preset[]} presets
   * @param {Partial<Choice>} given
   */
  constructor(session, catalog, presets, given) {
    this.session = session;
    this.catalog = catalog;
    this.presets = presets;
    this.answers = new Answers(session, given);
    /** Settles once it is known whether the chosen game has blinds. */
    this.looked = Promise.resolve();
    this.#choose(this.answers.games);
    this.asOpened = this.#answered;
  }

  get changed() {
    return this.#answered !== this.asOpened;
  }

  get #answered() {
    const { kind, games, stakes, currency, buyIn, hours } = this.answers;
    return JSON.stringify([kind, games, stakes, currency, buyIn, hours]);
  }

  async choice() {
    await this.looked;
    return this.answers.choice();
  }

  /** @param {Partial<Answers>} values */
  #set(values) {
    Object.assign(this.answers, values);
    this.answers.currency = readStakes(values.stakes ?? "")?.sign ?? this.answers.currency;
    const { format } = this.answers;
    patch(
      this.element,
      this.#how(),
      format.games && this.#whichGame(),
      question(
        tr("For what?"),
        format.stakes && this.#usualStakes(),
        format.tournament && !this.answers.openTerms && this.#length(),
        this.#amounts(),
      ),
    );
  }

  /** @param {string[]} ids */
  #named(ids) {
    const nameOf = (/** @type {string} */ id) =>
      this.catalog.games.find((it) => it.id === id)?.name;
    return ids.map((game) => ({ game, options: {}, name: nameOf(game) ?? game }));
  }

  /** @param {GameChoice[]} games */
  #choose(games) {
    this.#set({ games, hasBlinds: games.length > 0 && this.answers.hasBlinds });
    if (!games.length) return;
    /** @param {{ form: { name: string }[] }} game */
    const note = ({ form }) => {
      const hasBlinds = form.some(({ name }) => name === "blinds");
      if (this.answers.games === games) this.#set({ hasBlinds });
    };
    // A game that cannot be read is refused, with the reason, on going.
    this.looked = this.session.get(`games/${games[0].game}`).then(note, () => {});
  }

  #how() {
    const { formats } = this.session;
    const { format, games } = this.answers;
    /** @param {string} kind */
    const choose = (kind) => {
      const buyIn = Boolean(formats[kind].stakes) === Boolean(format.stakes) && this.answers.buyIn;
      this.#set({ kind, buyIn: buyIn || "" });
      if (formats[kind].tournament && !games.length)
        this.#choose(this.#named(this.presets[0].games));
    };
    const tiles = Object.entries(formats).map(([kind, { title, help }]) =>
      toggleButton(labelled(title, help), kind === this.answers.kind, () => choose(kind), {
        "data-key": kind,
      }),
    );
    return question(tr("How are we playing?"), h("div", { class: "kinds" }, tiles));
  }

  #whichGame() {
    const { games, format } = this.answers;
    const chosen = String(games.map(({ game }) => game));
    const usual = [
      ...(format.tournament ? [] : [{ name: tr("Dealer's choice"), games: [] }]),
      ...this.presets.slice(0, 2),
    ];
    const other = !usual.some((preset) => String(preset.games) === chosen);
    const pills = usual.map((preset) =>
      toggleButton(preset.name, String(preset.games) === chosen, () =>
        this.#choose(this.#named(preset.games)),
      ),
    );
    const label = games.length > 1 ? trn("{n} game", "{n} games", games.length) : games[0]?.name;
    const more = toggleButton(other ? label : tr("Other…"), other, () => this.#browse());
    return question(tr("Which game?"), pillRow(pills, more));
  }

  #browse() {
    /** @param {string[]} ids */
    const choose = (ids) => {
      this.#choose(this.#named(ids));
      sheet.close();
    };
    const { tournament } = this.answers.format;
    const games = this.catalog.games.filter(({ many_deals }) => !(tournament && many_deals));
    const mixes = () =>
      pillRow(this.presets.map(({ name, games }) => action(name, () => choose(games))));
    const picker = new Picker({ ...this.catalog, games }, ({ id }) => choose([id]), {
      above: mixes,
    });
    const sheet = openSheet(tr("Which game?"), picker.parts, { tall: true });
  }

  #usualStakes() {
    const { stakes, hasBlinds, currency, forFun } = this.answers;
    const unit = smallestUnit(currency);
    const pills = (hasBlinds ? USUAL_BLINDS : USUAL_BETS).map((pair) => {
      const text = pair.map((cents) => typed(cents * unit)).join("/");
      return toggleButton(text, text === stakes, () => this.#set({ stakes: text, buyIn: "" }));
    });
    const free = toggleButton(FOR_FUN, forFun, () => this.#set({ stakes: "", buyIn: "" }));
    return pillRow(free, pills);
  }

  #length() {
    const pills = HOURS.map((hours) =>
      toggleButton(trn("{n} hour", "{n} hours", hours), hours === this.answers.hours, () =>
        this.#set({ hours }),
      ),
    );
    return pillRow(pills);
  }

  #amounts() {
    const { format, hasBlinds, forFun, usualBuyIn } = this.answers;
    /** @type {(name: "stakes" | "buyIn" | "currency", label: string, more: object) => HTMLElement} */
    const text = (name, label, more) => {
      const oninput = (/** @type {any} */ { target }) => this.#set({ [name]: target.value });
      const input = h("input", {
        value: this.answers[name],
        autocomplete: "off",
        oninput,
        ...more,
      });
      return h("div", { class: name, "data-key": name }, field(label, input));
    };
    const stakes = hasBlinds ? tr("Blinds") : tr("Bets, least/most");
    return h(
      "div",
      { class: "amounts" },
      format.stakes && text("stakes", stakes, { placeholder: FOR_FUN }),
      text("buyIn", forFun ? tr("Buy-in, in chips") : tr("Buy-in"), {
        inputmode: "decimal",
        placeholder: usualBuyIn || FOR_FUN,
      }),
      !forFun && text("currency", tr("Currency"), { maxlength: 4 }),
    );
  }
}

/** @type {(session: Session, given?: Partial<Choice>) => Promise<StartForm>} */
export async function startForm(session, given = {}) {
  const [catalog, presets] = await Promise.all([session.get("games"), session.get("rotations")]);
  return new StartForm(session, catalog, presets, given);
}
