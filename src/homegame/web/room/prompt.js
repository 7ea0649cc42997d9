/**
 * What each viewer is told between their turns, and the buttons that move the night on. It is
 * plain data, worked out from the state alone, so that tests can try every button in every state.
 */

import { tr, trc } from "../base/language.js";
import { money, moneyOrChips } from "../base/words.js";
import { HOST_GONE_SECONDS, MOVE_ON_SECONDS } from "../net/viewer.js";

/** @import { Viewer } from "../net/viewer.js" */

/**
 * A button. Times are the server's.
 * @typedef {object} Step
 * @property {string} label
 * @property {[type: string, fields?: object]} [send] The command that it sends.
 * @property {string} [open] Or else the name of what it opens: see `dock.js`.
 * @property {boolean} [primary]
 * @property {boolean} [vital] The table may be waiting for it, so it is never left out.
 * @property {boolean} [disabled]
 * @property {number | null} [from] It counts down to then, and works only afterwards.
 * @property {number | null} [until] It counts down to when the table goes on without it.
 */

/** @typedef {{ words: string, steps: Step[], until?: number | null }} Prompt */
/** @typedef {(viewer: Viewer) => Prompt | null} OwnPrompt A format's, where it differs. */

/** @type {(words: string, ...steps: (Step | false | null | undefined)[]) => Prompt} */
export const say = (words, ...steps) => ({ words, steps: steps.filter((step) => !!step) });

/** @type {Step} */
export const INVITE = { label: tr("Invite friends"), open: "invite" };
/** @type {Step} */
const SET_UP = { label: tr("Change setup"), open: "start" };

/** @type {Step} */
export const TABLES = { label: tr("Tables"), open: "tables" };

/** @type {Step} */
const WAITING_LIST = { label: tr("Waiting list"), open: "tables" };

/** Why a table deals no hand, where that is up to the others. */
export const WAITS = {
  players: tr("Waiting for players from another table"),
  short: tr("Waiting for players from another table"),
  final_table: tr("The final table is drawn when the other hand is over"),
  hand_for_hand: tr("Hand for hand: waiting for the other tables"),
  deal: tr("A deal is proposed when every hand is over"),
  last_round: tr("Waiting for the other tables to finish"),
};

/**
 * A step that is the host's, and anyone's who is seated once `missing` has been gone a while.
 * @type {(viewer: Viewer, missing: string | null, step: Step) => Step | null}
 */
function hostsUnlessGone(viewer, missing, step) {
  if (viewer.you.host) return step;
  const from = viewer.goneFor(missing, MOVE_ON_SECONDS);
  return from !== null && viewer.you.table ? { ...step, from } : null;
}

/**
 * Once enough have chips, and until the host starts play.
 * @type {(viewer: Viewer, ...others: (Step | false)[]) => Prompt}
 */
export function readyToStart(viewer, ...others) {
  const { host } = viewer.night;
  const words = viewer.you.host
    ? tr("Start once everyone is here.")
    : tr("Waiting for {name} to start.", { name: viewer.nameOf(host) });
  /** @type {Step} */
  const start = { label: tr("Start"), send: ["start"], primary: true, vital: true };
  return say(words, ...others, hostsUnlessGone(viewer, host, start));
}

/**
 * The step that ends the pause for reading. Once ready, the host may end it for everyone.
 * @type {(viewer: Viewer, label: string) => Step | null}
 */
function ready({ night: { pause }, id, you, seated }, label) {
  if (!pause || !(seated || you.host)) return null;
  // With only bots in the hand, nobody is waited for and anyone may move it on.
  const mine = pause.waiting.includes(id) || !pause.waiting.length;
  const everyone = !mine && you.host;
  return {
    label: everyone ? tr("Go on now") : label,
    send: ["ready", { pause: pause.id, everyone }],
    until: pause.deadline,
    primary: !everyone,
    vital: mine || everyone,
    disabled: !mine && !everyone,
  };
}

/** @param {Viewer} viewer */
function othersReading(viewer) {
  const people = viewer.night.pause?.waiting ?? [];
  return people.includes(viewer.id) ? "" : viewer.waitingFor(people);
}

/**
 * The steps that show cards after a hand. They stay in place once used, so that none moves.
 * @param {Viewer} viewer
 * @returns {(Step | false)[]}
 */
function showing({ state: { hand }, night, you, seated }) {
  const disabled = !you.can_show;
  const named = { hand: hand?.key };
  return [
    night.in_force.show_one
      ? { label: tr("Show…"), open: "showOne", disabled }
      : { label: tr("Show my cards"), send: ["show", named], disabled },
    night.in_force.rabbit &&
      seated && { label: tr("Rabbit"), send: ["rabbit", named], disabled: !hand?.can_rabbit },
  ];
}

/** @param {Viewer} viewer */
const rabbitWords = ({ state }) => state.facts.find(({ code }) => code === "would-have-come")?.text;

/**
 * While a result is up and the next hand is coming by itself.
 * @param {Viewer} viewer
 */
function untilTheNextHand(viewer) {
  const { pause, next, call, in_force } = viewer.night;
  const holder = pause?.holding;
  const game = next.game !== call?.name && next.game;
  const coming = next.bomb ? tr("Next: a bomb pot.") : game ? tr("Next: {game}.", { game }) : "";
  const held = holder && tr("{name} is holding the deal.", { name: viewer.nameOf(holder) });
  const hold = in_force.rabbit ? trc("the next deal", "Hold") : tr("Hold the deal");
  return say(
    rabbitWords(viewer) || held || coming,
    ...showing(viewer),
    viewer.seated && {
      label: holder ? tr("Deal on") : hold,
      send: ["hold", { pause: pause?.id, on: !holder }],
      until: pause?.deadline,
      vital: true,
      disabled: Boolean(holder) && holder !== viewer.id && !viewer.you.host,
    },
  );
}

/**
 * The first deal fixes what chips are worth, so until then that is in plain sight.
 * @param {Viewer} viewer
 */
function worth({ night: { hands, in_force } }) {
  const amount = !hands && money(1, in_force);
  return amount ? tr("A white chip is worth {amount}.", { amount }) : "";
}

/** @param {Viewer} viewer */
const mayChangeSetUp = ({ you, night }) => you.host && !night.format.begun;

/** @type {Record<string, (viewer: Viewer) => Prompt>} For someone who is being dealt in. */
const PHASES = {
  waiting(viewer) {
    const setUp = mayChangeSetUp(viewer) && SET_UP;
    if (viewer.night.next.needs_start && (viewer.players.length > 1 || viewer.severalTables)) {
      return readyToStart(viewer, setUp, INVITE);
    }
    if (viewer.severalTables) return say("", viewer.night.deals_left !== 0 && INVITE, TABLES);
    const bots = viewer.you.host &&
      viewer.takesBots && { label: tr("Play with bots"), open: "bots" };
    return say(worth(viewer), setUp, bots, { ...INVITE, primary: true });
  },

  calling(viewer) {
    const { hands, recent_calls } = viewer.night;
    const [last] = recent_calls;
    const early = hands ? [] : [mayChangeSetUp(viewer) && SET_UP, INVITE];
    if (!viewer.dealsNow) {
      return say(worth(viewer), ...early, { label: tr("Browse games"), open: "games" });
    }
    return say(
      worth(viewer) || (last ? tr("The last game was {game}.", { game: last.name }) : ""),
      ...early,
      hands > 0 && last && { label: tr("Same again"), open: "lastGame" },
      { label: tr("Call a game"), open: "games", primary: true, vital: true },
    );
  },

  called(viewer) {
    const { call, dealer, pause, next } = viewer.night;
    if (!call || call.pace === "now") return say("");
    const out = call.out.includes(viewer.id);
    const crowded = call.crowded_out.includes(viewer.id);
    const brief = call.pace === "brief";
    return say(
      out || crowded ? tr("You sit this hand out.") : brief ? "" : othersReading(viewer),
      viewer.speaksFor(dealer) && !next.game && { label: tr("Change game"), send: ["uncall"] },
      viewer.seated && {
        label: out ? tr("Deal me in") : tr("Deal me out"),
        send: ["deal_me_out", { out: !out }],
        until: brief ? pause?.deadline : null,
        disabled: crowded,
      },
      !brief && ready(viewer, tr("Ready")),
    );
  },

  playing: ({ night }) =>
    say(
      night.deals_left === 0
        ? tr("The night ends after this hand.")
        : tr("You are in from the next hand."),
    ),

  showdown(viewer) {
    if (viewer.night.pause?.automatic) return untilTheNextHand(viewer);
    const words = rabbitWords(viewer) ?? othersReading(viewer);
    return say(words, ...showing(viewer), ready(viewer, tr("Next hand")));
  },
};

/**
 * Why a player would not be dealt the next hand, and their way back in. Null if they would be.
 * @param {Viewer} viewer
 */
function standing({ id, me, you, night, seated }) {
  if (!me) return null;
  if (!me.stack) {
    if (!you.can_buy && !me.bought) return say(tr("Tonight's game is full. You are watching."));
    if (!you.can_buy) return say(tr("You are out of chips, and at tonight's maximum buy-in."));
    return me.bought
      ? say(tr("You are out of chips."), { label: tr("Buy more chips"), open: "buy" })
      : say(tr("Buy in to take a seat."), { label: tr("Buy in"), open: "buy" });
  }
  const place = (night.seating?.waiting_list.indexOf(id) ?? -1) + 1;
  if (place) {
    const words =
      place === 1
        ? tr("Every seat is taken. You are next.")
        : tr("Every seat is taken. You are {place:ordinal} on the waiting list.", { place });
    return say(words, { label: tr("Leave the list"), send: ["leave"] }, WAITING_LIST);
  }
  if (!seated) {
    return say(tr("You have left the table."), { label: tr("Sit down again"), send: ["sit"] });
  }
  if (me.leaving) {
    return say(tr("You leave after this hand."), { label: tr("Stay after all"), send: ["sit"] });
  }
  if (me.sitting_out) {
    const label = tr("Deal me back in");
    return say(tr("You are sitting out."), { label, send: ["sit_out", { out: false }] });
  }
  if (you.swap && you.swap_asks.includes(you.swap) && !night.people[you.swap].leaving) {
    const { name } = night.people[you.swap];
    const stay = tr("Stay after all");
    const words = tr("You swap with {name} once you are both out of a hand.", { name });
    return say(words, { label: stay, send: ["move_to", { table: null }] });
  }
  if (you.blind) return say(tr("You have your seat back, and play from the next hand."));
  const [small, big] = night.call?.blinds ?? [];
  if (!me.owes || !big) return null;
  const post = Boolean(you.prefers?.post);
  const owed = { small, big, both: small + big }[me.owes];
  const price = moneyOrChips(owed, night.in_force);
  return say(
    post
      ? tr("You post {price} as soon as you can come in.", { price })
      : tr("You play when the big blind reaches you."),
    {
      label: post ? tr("Wait for the big blind") : tr("Post {price} and play", { price }),
      send: ["prefer", { post: !post }],
    },
  );
}

/**
 * The prompt of a cash game. Someone who is `outside` the play keeps the steps that the table needs.
 * @param {Viewer} viewer
 * @param {Prompt | null} [outside]
 * @returns {Prompt}
 */
export function usualPrompt(viewer, outside = standing(viewer)) {
  const { paused, phase } = viewer.night;
  const table = paused ? say(tr("The night is paused.")) : PHASES[phase](viewer);
  if (!outside) return table;
  const needed = table.steps.filter(({ vital }) => vital);
  const way = outside.steps.map((step, at, { length }) => ({
    ...step,
    primary: at === length - 1 && !needed.some(({ primary }) => primary),
  }));
  return { ...outside, steps: [...way, ...needed] };
}

/** @param {Viewer} viewer */
function atTheDoor({ you: { request, request_code }, severalTables }) {
  if (request === "waiting") {
    return say(
      tr("Waiting for the host to let you in. Your code is {request_code}.", { request_code }),
    );
  }
  const words = request ? tr("The host did not let you in.") : tr("You are watching.");
  return say(words, severalTables && TABLES, {
    label: tr("Join the game"),
    open: "join",
    primary: true,
  });
}

/**
 * @param {Viewer} viewer
 * @returns {Step | null} Once there is a time from which the viewer may host.
 */
export function takingOver(viewer) {
  const { you, night, id } = viewer;
  const atOnce = you.owner || night.own_host === id;
  const from = atOnce ? null : viewer.goneFor(night.host, HOST_GONE_SECONDS);
  if (!you.can_take_over || (!atOnce && from === null)) return null;
  return { label: tr("Take over as host"), send: ["take_host"], from };
}

/** @param {Viewer} viewer */
function afterTheNight(viewer) {
  const settle = { label: tr("Settle up"), open: "ledger", primary: true };
  const story = viewer.night.format.begun && { label: tr("The story"), open: "story" };
  const next = { label: tr("Next night"), open: "nextNight" };
  if (viewer.you.host) return say("", next, story, settle);
  const words = tr("The host starts the next night from this same link.");
  return say(words, !viewer.hostIsHere && takingOver(viewer), story, settle);
}

/**
 * While a planned night is waited for, and none is left to settle.
 * @param {Viewer} viewer
 */
function beforeTheNight(viewer) {
  if (viewer.you.host) return say("", INVITE, { label: tr("Set up the night"), open: "start" });
  const words = tr("The host starts the next night from this same link.");
  return say(words, !viewer.hostIsHere && takingOver(viewer), INVITE);
}

/**
 * @param {Viewer} viewer
 * @param {OwnPrompt} [own]
 * @returns {Prompt}
 */
export function promptFor(viewer, own) {
  const { night, you } = viewer;
  if (viewer.id && viewer.betweenNights && night.phase !== "ended") return beforeTheNight(viewer);
  if (viewer.setsUp) {
    const setUp = { label: tr("Set up the night"), open: "start", primary: true };
    return say(tr("Say how you are playing tonight."), you.host && INVITE, setUp);
  }
  if (!viewer.id) return atTheDoor(viewer);
  if (night.phase === "ended") return afterTheNight(viewer);
  if (viewer.awaitsStakes) {
    return say(tr("{name} is setting up the night.", { name: viewer.nameOf(night.host) }), INVITE);
  }
  if (viewer.elsewhere) {
    const words = tr("You are watching table {table}.", { table: night.table });
    const label = tr("Back to my table");
    return say(words, TABLES, { label, send: ["watch", { table: null }], primary: true });
  }
  return own?.(viewer) ?? usualPrompt(viewer);
}

/**
 * What has stopped play, in a hand or between two, for a viewer who can do something about it.
 * @param {Viewer} viewer
 * @param {boolean} [linkDown] The server's tunnel is, so guests outside cannot come back.
 * @returns {Prompt | null}
 */
export function holdUp(viewer, linkDown = false) {
  const { night, you, state } = viewer;
  if (night.paused === "host") {
    const label = linkDown ? tr("Resume without them") : tr("Resume");
    /** @type {Step} */
    const resume = { label, send: ["pause", { on: false }], primary: !linkDown };
    const step = hostsUnlessGone(viewer, night.host, resume);
    const why = you.host
      ? tr("The night is paused.")
      : tr("The host paused the night, and is away.");
    const down = tr("The shared link is still down, so friends who use it cannot get back yet.");
    return step && say(linkDown ? down : why, step);
  }
  const stopped = night.paused || ["take_back", "void"].includes(night.vote?.kind ?? "");
  const wait = state.waiting.find(
    ({ person }) => person !== viewer.id && !night.people[person].online,
  );
  if (!wait || stopped || state.stand_in.some(({ person }) => !person)) return null;
  const name = viewer.nameOf(wait.person);
  const step = hostsUnlessGone(viewer, wait.person, {
    label: tr("Move for {name}", { name }),
    send: ["act_for", { person: wait.person, ask: wait.ask }],
  });
  return step && say(tr("{name} is away.", { name }), step);
}
