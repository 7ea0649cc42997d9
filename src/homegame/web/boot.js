/**
 * Loads the page, and keeps trying on a poor connection. The server puts this file in the page, so
 * that it can speak up if nothing else arrives. It therefore imports nothing.
 */

/**
 * What the server says in the page: see `server/pages.py`.
 * @typedef {object} Start
 * @property {string} base The address of the files.
 * @property {Record<string, string[]>} files What each screen needs.
 * @property {string} language The one that the browser asks for.
 * @property {string[]} languages
 * @property {{ retrying: string, unfit: string }} words
 */

/**
 * What the modules are handed.
 * @typedef {object} Boot
 * @property {(name: string) => Promise<unknown>} fetchScreen
 * @property {WebSocket} [socket] The table's, which began to open while the modules loaded.
 * @property {string} language
 * @property {string[]} languages
 * @property {import("./base/language.js").Catalog} [catalog] English has none.
 */

const PATIENCE_MS = 20_000;
const LONGEST_RETRY_MS = 5_000;

/** @type {Start} */
const { base, files, languages, words, ...asked } = JSON.parse(
  document.getElementById("start")?.textContent ?? "",
);

const notice = document.createElement("p");
notice.setAttribute("role", "alert");
notice.style.cssText =
  "position:fixed;inset:0 0 auto;z-index:99;margin:0;padding:1em;text-align:center;" +
  "font:16px system-ui;color:#fff;background:#7a2626";
let failing = 0;
let reloading = false;
/** Whether a file of the first screen failed, which only a reload puts right. */
let incomplete = false;

/** @param {string} text */
function say(text) {
  notice.textContent = text;
  // An open dialog covers all that is outside it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(notice);
}

/**
 * A file's text, however many tries that takes. It is then in the browser's cache.
 * @param {string} name
 * @returns {Promise<string>}
 */
async function fetched(name) {
  for (let tries = 0; ; tries++) {
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS * (tries + 1));
      const reply = await fetch(base + name, { signal });
      if (reply.ok) {
        const text = await reply.text();
        if (tries && !--failing) notice.remove();
        return text;
      }
      // The server has been upgraded since this page came.
      if (reply.status === 404 && tries > 1) location.reload();
    } catch {
      // As for any other failure.
    }
    if (!tries) failing++;
    say(words.retrying);
    await new Promise((go) => setTimeout(go, Math.min(LONGEST_RETRY_MS, 500 * 2 ** tries)));
  }
}

/** @param {string} name */
const fetchScreen = (name) => Promise.all((files[name] ?? []).map(fetched));

/** A browser never tries a module twice, so fill its cache and then start the page again. */
async function startAgain() {
  if (reloading) return;
  reloading = true;
  say(words.retrying);
  await fetchScreen("app.js");
  if (reloading) location.reload();
}

/** @param {Partial<HTMLLinkElement>} properties */
function link(properties) {
  const onerror = () => {
    incomplete = true;
    startAgain();
  };
  return new Promise((onload) => {
    const element = document.createElement("link");
    document.head.append(Object.assign(element, properties, { onload, onerror }));
  });
}

function chosenLanguage() {
  try {
    const stored = JSON.parse(localStorage.getItem("homegame:language") ?? "");
    return languages.includes(stored) ? stored : asked.language;
  } catch {
    return asked.language; // None was chosen, or storage is blocked.
  }
}

async function start() {
  const language = chosenLanguage();
  document.documentElement.lang = language.replace("_", "-");
  const messages = language === "en" ? undefined : fetched(`words/${language}.json`);
  const styled = link({ rel: "stylesheet", href: `${base}app.css` });
  // Asking for everything at once saves a round trip for each level of imports.
  for (const name of files["app.js"]) {
    if (name.endsWith(".js")) link({ rel: "modulepreload", href: base + name });
    else if (name !== "app.css") link({ rel: "preload", as: "style", href: base + name });
  }
  // Opening a socket takes a few round trips, which can pass while the rest loads. It comes after
  // the files, as WebKitGTK holds back any request that is made while a connection is opening.
  const table = /^\/t\/([\w-]+)/.exec(location.pathname)?.[1];
  const socket = table
    ? new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/${table}`)
    : undefined;
  const stalled = setTimeout(startAgain, PATIENCE_MS);
  try {
    const catalog = messages && JSON.parse(await messages);
    /** @type {Boot} */
    const boot = { fetchScreen, socket, language, languages, catalog };
    Object.assign(globalThis, { boot });
    await styled;
    await import(`${base}app.js`);
    // The modules start even if a sheet that `app.css` imports has failed.
    if (incomplete) return;
    // It was only slow.
    reloading = false;
    notice.remove();
  } finally {
    clearTimeout(stalled);
  }
}

start().catch(async (error) => {
  // An import can fail before the link to its file does. Only with every file here is it a fault.
  await fetchScreen("app.js");
  if (reloading) return;
  say(words.unfit);
  throw error;
});

export {};
