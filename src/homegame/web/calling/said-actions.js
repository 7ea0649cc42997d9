/** What a dealer can do with a game that they have said: deal it, save it, or work on it. */

import { action, field, formSheet, requiredText } from "../base/controls.js";
import { h } from "../base/dom.js";
import { problemNote } from "../base/elements.js";
import { tr } from "../base/language.js";
import { later } from "../base/loading.js";
import { post } from "../net/api.js";
import { openGame } from "./game.js";

/** @import { CalledGame } from "../messages.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Options } from "../net/types.js" */

/**
 * @param {Session} session
 * @param {CalledGame} game
 */
function openSave(session, { file }) {
  const input = requiredText(undefined, 40, { autocomplete: "off" });
  const save = () => session.send("save_game", { name: input.value, file });
  formSheet(tr("Save this game"), field(tr("Name"), input), tr("Save"), save);
}

/**
 * @param {Session} session
 * @param {CalledGame} game
 */
async function make(session, { file: text }) {
  const [{ openMaker }, { file }] = await Promise.all([
    later("maker/maker.js", () => import("../maker/maker.js")),
    post("/api/maker/draft", { text }),
  ]);
  await openMaker(session, { file: { ...file, name: "" } }, (id) => openGame(session, id));
}

/**
 * @param {Session} session
 * @param {CalledGame} game
 * @param {boolean} ready Whether it is all that was said, with nothing left to ask.
 * @param {() => void} close
 */
export function saidActions(session, game, ready, close) {
  /** @type {(more: Options, sitOut?: boolean) => () => Promise<void>} */
  const call =
    (more, sitOut = false) =>
    async () => {
      const terms = { options: { ...game.options, ...more }, sit_out: sitOut };
      const sent = game.id
        ? session.send("call", { game: game.id, ...terms })
        : session.send("call_once", { file: game.file, ...terms });
      if (await sent) close();
    };
  const disabled = !ready || !session.myDeal || Boolean(game.error);
  const primary = { class: "primary", disabled };
  const keeping = session.id
    ? [
        action(tr("Save"), () => openSave(session, game), { disabled: !ready }),
        action(tr("Maker"), () => make(session, game), { disabled: !ready }),
      ]
    : [];
  if (game.fits || game.error) {
    const label = session.myDeal ? tr("Call it") : tr("Call it on your deal");
    const problem = problemNote(ready ? game.error : "");
    return [problem, ...keeping, action(label, call({}), primary)];
  }
  return [
    h("p", { class: "advice", role: "alert" }, game.advice),
    ...keeping,
    action(tr("Call, some sit out"), call({}, true), { disabled }),
    game.second_deck && action(tr("Call with two decks"), call({ decks: 2 }), primary),
  ];
}
