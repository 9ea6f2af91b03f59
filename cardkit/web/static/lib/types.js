/**
 * @typedef {import("preact").ComponentChildren} Children
 *
 * @typedef {object} Deck  The open deck. `version` rises with every change of its files.
 * @property {string} key
 * @property {number} version
 * @property {string} title
 * @property {string} game
 * @property {string} gameTitle
 * @property {boolean} hasRules
 * @property {boolean} hasTraits
 * @property {boolean} hasVotes
 * @property {string[]} languages
 * @property {string} folder
 * @property {boolean} starter  It cannot be changed.
 * @property {number} count
 *
 * @typedef {object} Game  One that a new deck can be made for.
 * @property {string} name
 * @property {string} title
 * @property {string} about
 * @property {boolean} photos  Its cards can have pictures.
 * @property {string[]} languages  The starter deck's.
 * @property {string[]} written  The languages that the starter deck can be had in.
 * @property {number} count
 * @property {Drawn[]} fan
 *
 * @typedef {object} Finding
 * @property {"error" | "warning"} severity
 * @property {string} code
 * @property {string} message
 * @property {string} [place]
 * @property {boolean} [advice]
 * @property {string | null} [file]
 * @property {number | null} [row]
 * @property {string | null} [column]
 * @property {string} [word]
 * @property {string[]} [suggestions]
 *
 * @typedef {{kind: string, title: string, choice: string, hint: string, has_blanks: boolean}} GuestKind  A kind of card that guests can write.
 *
 * @typedef {object} Drawn  One side of a card. Its size is in millimetres.
 * @property {string} svg
 * @property {string[]} fonts
 * @property {number} width
 * @property {number} height
 *
 * @typedef {object} Tab  Shown at #/DECK/NAME/…, where `path` is the rest.
 * @property {string} name
 * @property {() => string} title
 * @property {string} icon  The path of a line drawing, 24 by 24.
 * @property {(deck: Deck) => boolean} [suits]
 * @property {(props: {deck: Deck, path: string[]}) => Children} Component
 *
 * @typedef {object} Beginning  A way to fill a new deck, beside "starter" and "empty".
 * @property {string} name
 * @property {() => string} title
 * @property {() => string} hint
 * @property {string} icon
 * @property {(game: Game) => boolean} [suits]
 * @property {string[]} path  Where in the new, empty deck to go: a tab's name, and its path.
 *
 * @typedef {object} CellProps  One cell of the card being edited, and the card's other cells.
 * @property {Deck} deck
 * @property {{table: string, key: string}} card  A new one has the key "".
 * @property {string} column
 * @property {(name: string) => string} columnOf  The column of another of the game's fields.
 * @property {Record<string, string>} cells
 * @property {(changes: Record<string, string>) => void} change
 *
 * @typedef {object} View  The default export of views/NAME/view.js.
 * @property {Tab[]} [tabs]
 * @property {Beginning[]} [beginnings]
 * @property {(props: {}) => Children} [Home]  The page with no deck open.
 * @property {((props: {deck: Deck}) => Children)[]} [cardTools]  Beside "New card".
 * @property {Record<string, (props: CellProps) => Children>} [cellTools]  By column, under its field.
 * @property {((props: {deck: Deck | null}) => Children)[]} [overlays]  There on every page.
 */
export {};
