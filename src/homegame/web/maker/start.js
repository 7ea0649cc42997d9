/** Where making a game begins: another game, nothing, a file or a link. */

import { field, formSheet, row } from "../base/controls.js";
import { h } from "../base/dom.js";
import { problemNote, rowList } from "../base/elements.js";
import { tr } from "../base/language.js";
import { unpacked } from "../base/links.js";
import { complaint, Refusal } from "../base/refusal.js";
import { openSheet } from "../base/sheet.js";
import { Picker } from "../calling/picker.js";
import { post } from "../net/api.js";
import { drafts } from "./drafts.js";
import { openMaker } from "./maker.js";

/** @import { GameList } from "../messages.js" */
/** @import { Session } from "../net/session.js" */

/** Well over what the server takes, which it says in its own words. */
const LARGEST_FILE = 32 * 1024;

/**
 * @param {Session} session
 * @param {GameList} catalog
 * @param {(game: string) => unknown} show Opens the game once it has been saved.
 */
export function openStart(session, catalog, show) {
  /** @param {Parameters<typeof openMaker>[1]} work */
  const open = (work) => openMaker(session, work, show).then(sheet.close);
  /** @param {string} text */
  const fileOf = async (text) => (await post("/api/maker/draft", { text })).file;

  function fromGame() {
    const picker = new Picker(catalog, async ({ id, name }) => {
      const file = await fileOf((await session.get(`games/${id}`)).file);
      await open({
        file: { ...file, name: "", summary: tr("Like {name}.", { name }) },
        base: name,
      });
      list.close();
    });
    const list = openSheet(tr("Start from"), picker.parts, { tall: true });
  }

  function fromLink() {
    const input = h("input", { required: true, autocomplete: "off", autocapitalize: "off" });
    const take = async () => open({ file: await fileOf(unpacked(input.value)) });
    formSheet(tr("Paste a game's link"), field(tr("Link"), input), tr("Open it"), take);
  }

  /** @param {{ target: HTMLInputElement }} event */
  async function upload({ target }) {
    const [file] = target.files ?? [];
    try {
      if (file.size > LARGEST_FILE) {
        throw new Refusal(
          "too-large",
          tr("{name} is too large to be a game file.", { name: file.name }),
        );
      }
      await open({ file: await fileOf(await file.text()) });
    } catch (error) {
      problem.textContent = complaint(error);
    }
    target.value = "";
  }

  const chooser = h("input", { type: "file", hidden: true, onchange: upload });
  const problem = problemNote();
  const rows = [
    ...drafts(session).map((work) => {
      const game = work.file.name || work.base;
      const help = game ? tr("With {game}", { game }) : tr("With the game that you left");
      return row(tr("Carry on"), help, () => open(work), { "data-key": work.id });
    }),
    row(tr("Start from a game"), tr("One of the list, or a house game."), fromGame),
    row(tr("Start from nothing"), "", () => open({ file: {} })),
    row(tr("Upload a game file"), "", () => chooser.click()),
    row(tr("Paste a link"), tr("A game that another group shared."), fromLink),
  ];
  const sheet = openSheet(tr("Make a game"), [rowList(rows), problem, chooser]);
}
