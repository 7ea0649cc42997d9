/** What follows from one viewer's state alone. It needs no browser, so tests can run it. */

import { tr } from "../base/language.js";
import { Watched } from "../base/watched.js";
import { listed, waitingFor } from "../base/words.js";

/** @import { State, Update } from "./types.js" */

const CHAT_KEPT = 200;
// How long someone is offline before the table goes on without them, as in the server's `limits`.
export const MOVE_ON_SECONDS = 30;
export const SIT_OUT_SECONDS = 60;
export const HOST_GONE_SECONDS = 300;

export class Viewer extends Watched {
  state = /** @type {State} */ (/** @type {unknown} */ ({ facts: [], chat: [] }));

  /** @param {Update} update */
  take({ n, log, chat = [], ...parts }) {
    const old = this.state;
    const heard = old.chat.at(-1)?.n ?? -1;
    this.state = {
      ...old,
      ...parts,
      facts: log ? [...old.facts.slice(0, log.start), ...log.facts] : old.facts,
      chat: [...old.chat, ...chat.filter((line) => line.n > heard)].slice(-CHAT_KEPT),
    };
  }

  /** Who would be dealt in now. */
  get players() {
    const { seats, people } = this.night;
    return seats.filter((id) => people[id].stack && !people[id].sitting_out);
  }

  get night() {
    return this.state.night;
  }

  get you() {
    return this.state.you;
  }

  /** The viewer's id; empty for a spectator. */
  get id() {
    return this.you.person ?? "";
  }

  get me() {
    return this.id ? this.night.people[this.id] : null;
  }

  get seated() {
    return this.night.seats.includes(this.id);
  }

  get severalTables() {
    return this.night.tables.length > 1;
  }

  /** Whether the viewer has a seat, and is watching another table. */
  get elsewhere() {
    return this.you.table !== null && this.you.table !== this.night.table;
  }

  /** Who is seated, at any table. */
  get everySeat() {
    return this.night.tables.flatMap(({ seats }) => seats);
  }

  get dealsNow() {
    return this.night.phase === "calling" && this.speaksFor(this.night.dealer);
  }

  /**
   * Whether this is the viewer, or someone who is not there on a phone and for whom they host.
   * @param {string | null} person
   */
  speaksFor(person) {
    return (
      person === this.id || (this.you.host && Boolean(this.night.people[person ?? ""]?.phoneless))
    );
  }

  /** Whether the viewer may call a game: on their deal, or for the next hand during this one. */
  get myDeal() {
    return this.dealsNow || (this.id !== "" && this.night.next.caller === this.id);
  }

  /** @param {string | null} person */
  nameOf(person) {
    const id = this.night.merged.find((it) => it.person === person)?.into ?? person;
    return this.night.people[id ?? ""]?.name ?? tr("Someone");
  }

  /** @param {string[]} people */
  namesOf(people) {
    return listed(people.map((id) => this.nameOf(id)));
  }

  /** @returns {[id: string, name: string][]} Everyone in the group but the bots. */
  get humans() {
    return Object.entries(this.night.people)
      .filter(([, { bot }]) => !bot)
      .map(([id, { name }]) => [id, name]);
  }

  /** @param {string[]} people */
  waitingFor(people) {
    return waitingFor(people.map((id) => this.nameOf(id)));
  }

  get hostIsHere() {
    return Boolean(this.night.people[this.night.host ?? ""]?.online);
  }

  /** Whether the viewer has yet to say how tonight is played. */
  get setsUp() {
    const { set_up, phase } = this.night;
    return this.you.founder || (this.you.host && !set_up && phase !== "ended");
  }

  /** Whether no night is being played: the last has ended, or a planned one has yet to start. */
  get betweenNights() {
    const { phase, set_up, plan } = this.night;
    return phase === "ended" || (!set_up && plan !== null && !plan.started);
  }

  /** Whether the host is here and has yet to set the stakes, so that nobody should buy in. */
  get awaitsStakes() {
    return !this.night.set_up && this.hostIsHere;
  }

  /** Whether the viewer has a buy-in or an entry tonight, in any kind of night. */
  get hasBoughtIn() {
    const { rows = [], entries = [] } = this.night.format;
    const mine = (/** @type {{ person: string }} */ { person }) => person === this.id;
    return Boolean(this.me?.bought) || (rows.length ? rows : entries).some(mine);
  }

  get takesBots() {
    return Boolean(this.night.format.takes_bots);
  }

  /**
   * Whether a command of the host's is the viewer's to give. An acting host lacks some.
   * @param {string} type
   */
  hostMay(type) {
    return this.you.host && !this.you.barred.includes(type);
  }

  /**
   * When `person` will have been offline for that long, on the server's clock.
   * @param {string | null} person
   * @param {number} seconds
   */
  goneFor(person, seconds) {
    const since = this.night.people[person ?? ""]?.gone_since ?? null;
    return since === null ? null : since + seconds;
  }
}
