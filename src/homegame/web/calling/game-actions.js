/** What can be done with a game besides calling it: keep it, change it, and pass it on. */

import { field, formSheet, requiredText, row, setting, toggle } from "../base/controls.js";
import { tr } from "../base/language.js";
import { packed } from "../base/links.js";
import { later } from "../base/loading.js";
import { shareGame } from "../maker/sharing.js";
import { post } from "../net/api.js";

/** @import { Draft } from "../messages.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Preview } from "./preview.js" */

/**
 * The game as it would be called, as a file that needs no other.
 * @param {Preview} preview
 * @returns {Promise<Draft>}
 */
async function standingAlone({ form, options }) {
  /** @type {Draft} */
  const draft = await post("/api/maker/draft", { text: form?.file });
  if (Object.keys(options).length === 0) return draft;
  const file = { ...draft.file, options: { ...draft.file.options, ...options } };
  return post("/api/maker/draft", { file });
}

/** @type {(session: Session, game: { id: string, name: string }, done: () => void) => void} */
function openRename(session, { id, name }, done) {
  const input = requiredText(name, 40, { autocomplete: "off" });
  const rename = () => session.send("save_game", { game: id, name: input.value }).then(done);
  formSheet(tr("Rename {name}", { name }), field(tr("Name"), input), tr("Rename"), rename);
}

/**
 * @param {Session} session
 * @param {Preview} preview
 * @param {() => void} close
 * @param {(game: string) => unknown} show Opens a game that has been saved in the maker.
 */
export function gameActions(session, preview, close, show) {
  const { game } = preview;
  const house = session.night.house_games.find(({ id }) => id === game);
  const mine =
    house && (house.by === session.id || session.hostMay("save_game")) ? house : undefined;

  /** @param {string} [editing] */
  async function make(editing) {
    const [{ openMaker }, { file }] = await Promise.all([
      later("maker/maker.js", () => import("../maker/maker.js")),
      standingAlone(preview),
    ]);
    const base = preview.form?.name;
    const named = editing ? {} : { name: "", summary: tr("Like {base}.", { base }) };
    await openMaker(session, { file: { ...file, ...named }, base, editing }, show);
    close();
  }
  async function referee() {
    const { options, form } = preview;
    const plain = !house && !preview.twists.length && !form?.once;
    const dispute = plain ? { game, options } : { file: (await standingAlone(preview)).text };
    location.assign(`/referee#${packed(JSON.stringify(dispute))}`);
  }
  const star = toggle(session.night.favorites.includes(game), (on) =>
    session.send("favorite", { game, on }),
  );
  const member = Boolean(session.id);
  return [
    member && !preview.form?.once && setting(tr("A favorite of this group"), "", star),
    mine && row(tr("Edit"), "", () => make(game)),
    member &&
      row(
        house ? tr("Copy and change it") : tr("Change the rules"),
        tr("For one hand, or to keep."),
        () => make(),
      ),
    mine && row(tr("Rename"), "", () => openRename(session, mine, close)),
    row(tr("Share as a link"), "", async () => shareGame((await standingAlone(preview)).text)),
    row(tr("Download the game file"), "", () => session.download(`games/${game}/file`)),
    row(tr("Referee a hand with real cards"), "", referee),
    mine &&
      row(tr("Delete this house game"), "", () =>
        session.send("delete_game", { game }).then(close),
      ),
  ];
}
