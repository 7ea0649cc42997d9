/** The server's HTTP routes. */

import { h } from "../base/dom.js";
import { language, tr } from "../base/language.js";
import { Refusal } from "../base/refusal.js";
import { hostKey } from "./secrets.js";

/** @returns {never} */
function offline() {
  throw new Refusal("offline", tr("The server cannot be reached. Try again in a moment."));
}

/**
 * @param {string} path
 * @param {{ token?: string, body?: object }} [options] A `body` makes it a POST: a file as it
 *   is, and anything else as JSON.
 */
export async function request(path, { token, body } = {}) {
  const file = body instanceof Blob && body;
  const headers = new Headers(file ? {} : body && { "Content-Type": "application/json" });
  headers.set("X-Homegame-Language", language);
  if (token) headers.set("X-Homegame-Token", token);
  if (hostKey()) headers.set("X-Homegame-Key", hostKey());
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers,
    body: file || JSON.stringify(body),
  }).catch(offline);
  if (response.ok) return response;
  const { code, message } = await response.json().catch(() => ({}));
  throw new Refusal(
    code ?? "refused",
    message ?? tr("The server answered {status}.", { status: response.status }),
  );
}

/** @type {(path: string) => Promise<any>} */
export const get = async (path) => (await request(path)).json();

/** @type {(path: string, body: object) => Promise<any>} */
export const post = async (path, body) => (await request(path, { body })).json();

/**
 * Save a response as a file. A plain link could not carry the token.
 * @param {Response} response
 */
export async function save(response) {
  const name = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "");
  saveText(name?.[1] ?? "homegame.txt", await response.blob().catch(offline));
}

/** @type {(name: string, text: string | Blob) => void} */
export function saveText(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The address at which other people reach this server. */
export async function publicOrigin() {
  const { url } = await get("/api/server");
  return String(url || location.origin).replace(/\/$/, "");
}
