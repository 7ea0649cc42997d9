/** What the host has answered on the start screen, and the night that it comes to. */

import { tr } from "../base/language.js";
import { readAmount, typed } from "../base/money.js";
import { Refusal } from "../base/refusal.js";
import { smallestUnit } from "../base/words.js";
import { readStakes, rulesForFun, rulesForMoney, stakesOf } from "./stakes.js";

/** @import { Session } from "../net/session.js" */
/** @import { GameChoice, Rules } from "../net/types.js" */
/** @typedef {{ kind: string, settings: object, rules?: Partial<Rules> }} Choice */

/** The host's answers so far. They start as those of the last night, unless some are `given`. */
export class Answers {
  /**
   * @param {Session} session
   * @param {Partial<Choice>} given
   */
  constructor(session, given) {
    const { format, last_kind, set_up, setups, plan } = session.night;
    const rules = { ...session.night.rules, ...given.rules };
    this.session = session;
    this.kind =
      given.kind ??
      (set_up ? format.kind : (plan?.started && plan.kind) || last_kind || format.kind);
    const open = set_up && this.kind === format.kind;
    /** @type {Record<string, any>} */
    const terms = given.settings ?? (open ? (format.structure ?? format) : setups[this.kind]) ?? {};
    const stakes = stakesOf(rules);
    /** @type {GameChoice[]} None is dealer's choice. */
    this.games = terms.games?.length ? terms.games : rules.games;
    this.hasBlinds = "blinds" in rules.defaults;
    this.stakes = stakes ? `${typed(stakes.small)}/${typed(stakes.big)}` : "";
    /** @type {string} */
    this.currency = terms.currency ?? rules.currency;
    /** As it was typed. Empty stands for the usual one. */
    this.buyIn = terms.buy_in ? typed(terms.buy_in) : "";
    if (this.format.stakes && stakes) this.buyIn = typed(rules.buy_in * rules.unit_cents);
    // The usual buy-in goes on following the stakes, if those turn out to be wrong.
    if (this.format.stakes && this.buyIn === this.usualBuyIn) this.buyIn = "";
    this.hours = 2;
  }

  get format() {
    return this.session.formats[this.kind];
  }

  /** The terms of the tournament that is already open, if these answers only revise them. */
  get openTerms() {
    const { format, rules } = this.session.night;
    return format.kind === this.kind && this.currency === rules.currency && format.structure;
  }

  get forFun() {
    return Boolean(this.format.stakes) && !this.stakes.trim();
  }

  /** A hundred big blinds, twenty of the largest bets, or $20. A tournament is free. */
  get usualBuyIn() {
    const { rules } = this.session.night;
    if (this.format.tournament) return "";
    if (this.forFun) return String(rules.unit_cents ? 100 : rules.buy_in);
    const big = this.format.stakes && readStakes(this.stakes)?.big;
    return typed(big ? big * (this.hasBlinds ? 100 : 20) : 2000 * smallestUnit(this.currency));
  }

  /** @returns {Partial<Rules>} */
  get #lineup() {
    if (!this.format.games || this.format.tournament) return {};
    const { lineup } = this.session.night.rules;
    const choosing = lineup === "games" ? "choice" : lineup;
    return { lineup: this.games.length ? "games" : choosing, games: this.games };
  }

  /** @returns {Promise<Choice>} */
  async choice() {
    const { kind, games, hours, session } = this;
    const buyIn = this.buyIn.trim() || this.usualBuyIn;
    if (this.forFun) {
      return {
        kind,
        settings: {},
        rules: { ...this.#lineup, ...rulesForFun(session.night.rules, buyIn) },
      };
    }
    const amount = readAmount(buyIn);
    const stakes = this.format.stakes ? readStakes(this.stakes) : undefined;
    if (stakes === null) {
      throw new Refusal("refused", tr("Give two amounts, the smaller first, such as 0.10/0.20."));
    }
    if (!amount?.cents && !(this.format.tournament && /^0*$/.test(buyIn))) {
      throw new Refusal("refused", tr("The buy-in is an amount of money, such as 20."));
    }
    const currency = amount?.sign ?? this.currency.trim();
    const cents = amount?.cents ?? 0;
    if (this.openTerms && currency === this.currency) {
      const own = this.format.games ? { games } : {};
      return { kind, settings: { ...this.openTerms, buy_in: cents, ...own } };
    }
    const forMoney = stakes && rulesForMoney(session.night.rules, stakes, cents, this.hasBlinds);
    const screens = await session.loadFormat(kind);
    const settings = (await screens.settings?.(session, { cents, currency, games, hours })) ?? {};
    return { kind, settings, rules: { ...this.#lineup, ...forMoney, currency } };
  }
}
