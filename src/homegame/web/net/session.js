/** One browser at one table: the latest state, and the ways to ask the server for things. */

import { Refusal } from "../base/refusal.js";
import { timeOfDay } from "../base/words.js";
import { request, save } from "./api.js";
import { Connection } from "./connection.js";
import { hostKey, idIn, screenCode, tokenFor } from "./secrets.js";
import { Viewer } from "./viewer.js";

/** @import { Format, Screens } from "../formats/registry.js" */
/** @import { Update } from "./types.js" */

const OVERDUE_MS = 3_000;

export class Session extends Viewer {
  /** Whether the `state` has arrived. */
  ready = false;
  #alarm = { at: Infinity, timer: 0 };
  /** @type {Map<string, Screens>} */
  #loaded = new Map();

  /**
   * @param {string} table
   * @param {boolean} tv Watch with no player's token, so that no secret can reach this page.
   * @param {Record<string, Format>} formats The kinds of night. They are handed in, as their
   *   screens are built on the room's own.
   */
  constructor(table, tv, formats) {
    super();
    this.formats = formats;
    this.table = table;
    this.tv = tv;
    this.token = tv ? screenCode() : tokenFor(table);
    const secrets = () => ({ token: this.token, key: (!tv && hostKey()) || undefined });
    this.connection = new Connection(table, secrets, (update) => {
      if (update) this.#merge(update);
      this.redraw();
    });
  }

  /** @param {Update} update */
  #merge(update) {
    this.take(update);
    this.ready = true;
    this.#followLink();
    // A new deadline that is long past means that the server's clock was set back.
    const deadline = this.localTime(update.waiting?.[0]?.deadline ?? update.night?.pause?.deadline);
    if (deadline && deadline < Date.now() - OVERDUE_MS) this.connection.probe();
  }

  /** Move to the table's new link once the host has replaced it. */
  #followLink() {
    const link = idIn(this.table) + this.you.link_ending;
    if (link === this.table) return;
    this.table = link;
    history.replaceState(null, "", `/t/${link}${location.hash}`);
  }

  /** @param {string} kind */
  async loadFormat(kind) {
    const screens = this.#loaded.get(kind) ?? (await this.formats[kind].load());
    this.#loaded.set(kind, screens);
    return screens;
  }

  /** What tonight's format adds to the page, once its code has been loaded. */
  get screens() {
    return this.#loaded.get(this.night.format.kind);
  }

  get online() {
    return this.connection.status === "open";
  }

  /**
   * A time from the server, in milliseconds on this browser's clock.
   * @param {number | null | undefined} seconds
   */
  localTime(seconds) {
    return seconds ? Math.round(seconds * 1000 + this.connection.skew) : undefined;
  }

  /** @param {number} seconds A time from the server, which this writes as the reader's time of day. */
  timeOf(seconds) {
    return timeOfDay(this.localTime(seconds) ?? 0);
  }

  /**
   * Whether a time on this browser's clock has come. If not, the page is redrawn when it does.
   * @param {number} at
   */
  reached(at) {
    if (at <= Date.now()) return true;
    if (at < this.#alarm.at) {
      clearTimeout(this.#alarm.timer);
      const ring = () => {
        this.#alarm.at = Infinity;
        this.redraw();
      };
      this.#alarm = { at, timer: setTimeout(ring, at - Date.now() + 20) };
    }
    return false;
  }

  /**
   * Call `listener` whenever `pick` gives something else.
   * @param {() => unknown} pick
   * @param {() => void} listener
   * @param {AbortSignal} [signal]
   */
  onChangeOf(pick, listener, signal) {
    let last = JSON.stringify([pick()]);
    this.watch(() => {
      const now = JSON.stringify([pick()]);
      if (now === last) return;
      last = now;
      listener();
    }, signal);
  }

  /**
   * As `onChangeOf`, and now as well.
   * @type {Session["onChangeOf"]}
   */
  watchFor(pick, listener, signal) {
    this.onChangeOf(pick, listener, signal);
    listener();
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   * @returns {Promise<boolean>} False if it came too late, which needs no words: the page already
   *   shows what happened instead. Any other refusal is thrown.
   */
  async send(type, fields = {}) {
    try {
      await this.connection.send({ type, ...fields });
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.code === "stale") return false;
      throw error;
    }
  }

  /**
   * @param {string} path Under this table's routes.
   * @param {object} [body]
   */
  request(path, body) {
    return request(`/api/tables/${this.table}/${path}`, { token: this.token, body });
  }

  /** @param {string} path */
  async get(path) {
    return (await this.request(path)).json();
  }

  /** @param {string} path */
  async download(path) {
    await save(await this.request(path));
  }
}
