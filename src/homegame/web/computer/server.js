/** The server as its host's page knows it. It is asked again and again, as it has no socket. */

import { Refusal } from "../base/refusal.js";
import { Watched } from "../base/watched.js";
import { get, post } from "../net/api.js";

/** @import { HostPage } from "../messages.js" */

const ASK_EVERY_MS = 1500;

export class Server extends Watched {
  /** @type {HostPage | undefined} The latest answer. */
  known;
  /** @type {"running" | "unreachable" | "locked" | "stopped"} */
  status = "unreachable";

  #asked = 0;

  /** What is known, for the parts of the page that are only shown once there is an answer. */
  get facts() {
    return /** @type {HostPage} */ (this.known);
  }

  async keepAsking() {
    await this.#ask();
    setTimeout(() => this.keepAsking(), ASK_EVERY_MS);
  }

  /**
   * @param {string} route
   * @param {object} body
   */
  async tell(route, body) {
    await post(`/api/host/${route}`, body);
    await this.#ask();
  }

  async quit() {
    await post("/api/host/quit", {});
    this.#asked++;
    this.#become("stopped");
  }

  async #ask() {
    const turn = ++this.#asked;
    try {
      const known = await get("/api/host");
      if (turn !== this.#asked) return;
      this.known = known;
      this.#become("running");
    } catch (error) {
      if (turn !== this.#asked || this.status === "stopped") return;
      const refused = error instanceof Refusal && error.code === "forbidden";
      this.#become(refused ? "locked" : "unreachable");
    }
  }

  /** @param {Server["status"]} status */
  #become(status) {
    this.status = status;
    this.redraw();
  }
}
