// The shapes of what the firmware describes (`python/touch_frames.py`, and each widget's `describe`).

/**
 * @typedef {object} Row
 * @property {string} style
 * @property {string} text
 * @property {string} right
 * @property {number} rank
 * @property {boolean} joined to the row above
 * @property {string} [above]
 * @property {string} [below]
 * @property {string} [picture]
 * @property {string[]} [pictures]
 * @property {(number | string)[]} [faces]
 * @property {number} [count]
 * @property {string} [goal]
 * @property {(number | string)[]} [parts] pictures, and counts of coins
 * @property {boolean} [banner]
 */

/**
 * @typedef {object} Choice
 * @property {string} id
 * @property {string} label
 * @property {string} right
 * @property {string} note
 * @property {string} card
 * @property {string} picture
 * @property {Row[]} detail
 * @property {boolean} [ticked]
 */

/** @typedef {[hertz: number, ms: number][]} Tune */
/** @typedef {{value: number, low: number, high: number, why_low: string, why_high: string, unit: string, notes: number[], step: number}} Bounds */

/**
 * @typedef {{kind: string, id: string, player: number, choices: Choice[], selected: number, wanted: string, deed?: string, moment: string, asides: {id: string, label: string}[]}} Common
 * @typedef {{lead: Row[], core: Row[], scene: string[], subject?: string, terms?: Row[]}} DialogParts
 * @typedef {{head: Row[], verb: string}} MenuParts
 * @typedef {{rows: Row[], amount: Bounds, switch: string, options: [number, string][], sides?: (number | string)[]}} AmountParts
 * @typedef {{text: string, longest: number, title: string, entered: number}} EntryParts
 * @typedef {{titles: Row[], points: number[][]}} ChartParts
 * @typedef {{name: string, needs: string, verdict: string, face: number, tumbles: boolean, tune: Tune}} ThrowParts
 * @typedef {Common & DialogParts & MenuParts & AmountParts & EntryParts & ChartParts & ThrowParts} Screen Each kind has only its own parts.
 */

/**
 * @typedef {{name: string, cash: string, card: string, picture: string, out: boolean, jailed: boolean, computer: boolean, won: boolean}} Player
 * @typedef {{card: string, name: string, group: string, picture: string, price: string, owner: number, status: string}} Deed
 * @typedef {{title: string, round: number, turn: number, pot: string, over: boolean, players: Player[], deeds: Deed[]}} Table
 */

/**
 * @typedef {object} Frame
 * @property {number} question goes up whenever another decision comes on show
 * @property {string} step differs for each saved step
 * @property {Screen} screen
 * @property {{id: string, rows: Row[]} | null} aside the one that is open
 * @property {Table | null} table
 * @property {{back: boolean, undo: boolean, menu: boolean}} can
 * @property {string} language
 * @property {boolean} calm
 * @property {boolean} mute
 * @property {Tune} tune
 * @property {true} [as_rehearsed] if the screen and the table were worked out before the touch
 */

/** @typedef {{do: string, id?: string, value?: number | string, card?: string, uid?: string, trouble?: string, question?: number, read?: boolean, language?: string}} Action */

/**
 * Does what a touch means, unless it came too soon. False if it did.
 * @typedef {(action: Action, event?: Event) => boolean} Send
 */

/**
 * A screen as elements: `stage` is read, and `dock` is touched. With `update`, it stays in place while its question does.
 * @typedef {{stage: HTMLElement, dock: HTMLElement, update?: (frame: Frame) => void, focus?: HTMLElement}} View
 */

export {};
