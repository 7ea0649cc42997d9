/** A table's socket. It mends itself, and sends again whatever got no reply. */

import { Refusal } from "../base/refusal.js";
import { recall, remember } from "../base/storage.js";
import { newSecret } from "./secrets.js";

/** @import { Update } from "./types.js" */
/** @typedef {"connecting" | "open" | "dropped" | "no-table" | "outdated"} Status */

const PING_MS = 10_000;
const SILENCE_MS = 6_000;
const LONGEST_RETRY_MS = 4_000;
const RELOAD_LOOP_MS = 10_000;

export class Connection {
  /** @type {Status} */
  status = "connecting";
  /** How far this browser's clock is ahead of the server's, in milliseconds. */
  skew = 0;

  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, { text: string, resolve: () => void, reject: (why: Refusal) => void }>} */
  #unanswered = new Map();
  #failures = 0;
  #retry = 0;
  #watchdog = 0;
  #url;
  #hello;
  #changed;

  /**
   * @param {string} table
   * @param {{ token?: string, key?: string }} secrets
   * @param {(update?: Update) => void} changed Called for each update and change of status.
   */
  constructor(table, secrets, changed) {
    const version = document.querySelector("meta[name=homegame-version]")?.getAttribute("content");
    this.#url = `${location.origin.replace(/^http/, "ws")}/ws/${table}`;
    this.#hello = JSON.stringify({ type: "hello", version, ...secrets });
    this.#changed = changed;
    // A phone that was locked, or changed networks, may hold a socket that is dead and looks open.
    document.addEventListener("visibilitychange", () => document.hidden || this.#probe());
    addEventListener("online", () => this.#probe());
    addEventListener("offline", () => this.#probe());
    setInterval(() => this.#probe(), PING_MS);
    this.#connect();
  }

  /**
   * Resolves once the command is stored, however many connections that takes.
   * @param {object} command
   * @returns {Promise<void>}
   */
  send(command) {
    const id = newSecret().slice(0, 16);
    const text = JSON.stringify({ ...command, id });
    return new Promise((resolve, reject) => {
      this.#unanswered.set(id, { text, resolve, reject });
      if (this.status === "open") this.#write(text);
    });
  }

  get #over() {
    return this.status === "no-table" || this.status === "outdated";
  }

  #connect() {
    clearTimeout(this.#retry);
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onopen = () => this.#write(this.#hello);
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
    this.#expectReply();
  }

  /** @param {string} text */
  #write(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
    this.#expectReply();
  }

  #expectReply() {
    this.#watchdog ||= setTimeout(() => this.#drop(), SILENCE_MS);
  }

  #heard() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  #probe() {
    if (this.status === "open") this.#write(JSON.stringify({ type: "ping" }));
    else if (!this.#socket && !this.#over) this.#connect();
  }

  /** @param {Status} status */
  #drop(status = "dropped") {
    this.#heard();
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    this.#socket = null;
    this.status = status;
    if (!this.#over) {
      // The jitter keeps a room of phones from knocking all at once.
      const wait = Math.min(LONGEST_RETRY_MS, 250 * 2 ** this.#failures++);
      this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    }
    this.#changed();
  }

  /** @param {any} message */
  #receive(message) {
    this.#heard();
    if (message.type === "state") this.#update(message);
    else if (message.type === "welcome") this.skew = Date.now() - message.now * 1000;
    else if (message.type === "reload") this.#reload();
    else if (message.code === "no-table") this.#drop("no-table");
    else {
      const command = this.#unanswered.get(message.id);
      this.#unanswered.delete(message.id);
      if (message.type === "ack") command?.resolve();
      else command?.reject(new Refusal(message.code, message.message));
    }
  }

  /** @param {Update} update */
  #update(update) {
    if (this.status !== "open") {
      this.status = "open";
      this.#failures = 0;
      for (const { text } of this.#unanswered.values()) this.#write(text);
    }
    this.#changed(update);
  }

  #reload() {
    // A cache that keeps serving the old page must not make it reload for ever.
    if (Date.now() - recall("reloaded", 0) < RELOAD_LOOP_MS) return this.#drop("outdated");
    remember("reloaded", Date.now());
    location.reload();
  }
}
