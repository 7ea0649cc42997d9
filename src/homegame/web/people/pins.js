/** A PIN brings a person back from any browser, at any address, with no host. */

import { toast } from "../base/announce.js";
import { field, formSheet } from "../base/controls.js";
import { h } from "../base/dom.js";
import { mutedText } from "../base/elements.js";
import { tr } from "../base/language.js";
import { complaint } from "../base/refusal.js";
import { recall, remember } from "../base/storage.js";
import { idIn } from "../net/secrets.js";

/** @import { Attributes } from "../base/dom.js" */
/** @import { Session } from "../net/session.js" */

/** @param {Attributes} [attributes] */
export function pinInput(attributes) {
  return h("input", {
    type: "password",
    inputmode: "numeric",
    pattern: "[0-9]{4,12}",
    title: tr("4 to 12 digits"),
    maxlength: 12,
    autocomplete: "off",
    ...attributes,
  });
}

/** @param {Session} session */
const waitingPin = (session) => `pin-to-set:${idIn(session.table)}`;

/**
 * Keep the PIN that was typed on joining until the viewer is in, even through a reload: the host
 * may have to agree first.
 * @param {Session} session
 * @param {string} pin
 */
export function keepPin(session, pin) {
  remember(waitingPin(session), pin);
  session.redraw();
}

/** @param {Session} session */
export function setPinOnceIn(session) {
  session.watch(() => {
    const pin = session.ready && session.online && recall(waitingPin(session), "");
    if (!pin || session.you.request === "waiting") return;
    remember(waitingPin(session), "");
    if (!session.id) return;
    session.send("set_pin", { pin }).catch((error) => {
      openSetPin(session, session.id).problem.textContent = complaint(error);
    });
  });
}

/**
 * @param {Session} session
 * @param {string} person
 */
export function openSetPin(session, person) {
  const own = person === session.id;
  const name = session.nameOf(person);
  const pin = pinInput({ required: !own || !session.you.pin, autofocus: true });
  const words = own
    ? tr("With your name and PIN you can come back from any browser.")
    : tr("Tell it to {name} alone. The table is told, and it gives none of their earlier cards.", {
        name,
      });
  const help = own && session.you.pin ? tr("Leave it empty to have none.") : tr("4 to 12 digits.");
  return formSheet(
    own ? tr("My PIN") : tr("Reset {name}'s PIN", { name }),
    [mutedText(words), field(tr("New PIN"), pin, help)],
    tr("Save"),
    async () => {
      await session.send("set_pin", { person, pin: pin.value || null });
      toast(pin.value ? tr("The PIN is set.") : tr("You have no PIN."));
    },
  );
}

/**
 * @param {Session} session
 * @param {string} name
 * @param {string} pin
 */
export async function signIn(session, name, pin) {
  await session.send("sign_in", { name, pin });
  if (session.you.pin === "host") {
    openSetPin(session, session.id).problem.textContent = tr(
      "The host knows this PIN. Pick your own.",
    );
  } else toast(tr("Welcome back, {name}", { name: session.nameOf(session.id) }));
}
