/** What the server sends, as docs/protocol.md describes it. People are named by id. */

/** @import { SeenFact, View } from "../table/types.js" */

/** @typedef {Record<string, boolean | number | string | number[]>} Options */

/**
 * @typedef {object} You
 * @property {string | null} person
 * @property {boolean} host
 * @property {boolean} owner
 * @property {"waiting" | "declined" | null} request
 * @property {number} can_buy
 * @property {boolean} blind
 * @property {boolean} can_take_back
 * @property {boolean} can_show
 */

/**
 * @typedef {object} Person
 * @property {string} name
 * @property {boolean} bot
 * @property {boolean} online
 * @property {boolean} sitting_out
 * @property {boolean} leaving
 * @property {number} bought
 * @property {number} stack
 */

/**
 * @typedef {object} Rules
 * @property {number} buy_in
 * @property {number | null} max_buy_in
 * @property {number | null} max_stake
 * @property {Options} defaults
 * @property {number | null} clock
 * @property {number} unit_cents
 * @property {string} currency
 * @property {boolean} live_odds
 */

/** @typedef {{ game: string, name: string, options: Options }} Call */
/** @typedef {{ id: string, by: string, text: string, yes: string[], waiting: string[], deadline: number }} Vote */
/** @typedef {{ n: number, at: number, person: string | null, name: string, text: string }} Line */

/**
 * @typedef {object} Night
 * @property {string} name
 * @property {number} number
 * @property {"waiting" | "calling" | "called" | "playing" | "showdown" | "ended"} phase
 * @property {"host" | "empty" | null} paused
 * @property {string | null} host
 * @property {Record<string, Person>} people
 * @property {string[]} seats
 * @property {string | null} dealer
 * @property {number} hands
 * @property {Rules} rules
 * @property {Rules | null} next_rules
 * @property {boolean} approve_joiners
 * @property {{ id: string, name: string, person: string | null }[]} requests
 * @property {Call & { rules: string[], out: string[], crowded_out: string[] } | null} call
 * @property {Call[]} recent_calls
 * @property {{ id: string, name: string, by: string }[]} house_games
 * @property {{ id: string, waiting: string[], deadline: number | null } | null} pause
 * @property {Vote | null} vote
 * @property {number | null} deals_left
 */

/**
 * @typedef {object} State
 * @property {You} you
 * @property {Night} night
 * @property {{ key: string, number: number, people: string[], shown: number[] } | null} hand
 * @property {View | null} view
 * @property {{ person: string, ask: string, deadline: number | null }[]} waiting
 * @property {SeenFact[]} facts
 * @property {Line[]} chat
 */

/** @typedef {Partial<State> & { n: number, log?: { start: number, facts: SeenFact[] } }} Update */

/** @typedef {{ max_players: number, fits: boolean, second_deck: boolean, advice: string }} Fit */
/** @typedef {Fit & { id: string, name: string, family: string, summary: string, house: boolean }} Listing */
/** @typedef {{ games: Listing[], twists: { id: string, label: string, help: string }[], players: number }} Catalog */
/** @typedef {Fit & { id: string, name: string, form: Field[], rules: string[], error: string | null }} Preview */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {"int" | "bool" | "choice" | "cards" | "counts"} kind
 * @property {string} label
 * @property {string} help
 * @property {Options[string]} value
 * @property {number | null} least
 * @property {number | null} most
 * @property {(string | number)[]} choices
 * @property {boolean} common
 */

/**
 * @typedef {object} Ledger
 * @property {boolean} ended
 * @property {number} hands
 * @property {number} unit_cents
 * @property {{ person: string, name: string, bought: number, stack: number, net: number, money: string }[]} rows
 * @property {{ from: string, to: string, from_name: string, to_name: string, units: number, money: string }[]} payments
 * @property {string} text
 */

/** @typedef {{ hands: number[], series: { person: string, name: string, stack: (number | null)[], net: (number | null)[] }[] }} Chart */
/** @typedef {{ nights: number, rows: { person: string, name: string, nights: number, net: number, money: string }[] }} Standings */
/** @typedef {{ number: number, night: number, at: number, name: string, voided: boolean, text: string, net: Record<string, number> }} Summary */
/** @typedef {{ summary: Summary, people: string[], names: string[], seat: number | null, rules: string[], phh: boolean, steps: { facts: SeenFact[], view: View | null }[] }} PastHand */

export {};
