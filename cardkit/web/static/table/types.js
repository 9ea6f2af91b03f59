/**
 * The scripts in this folder draw one seat's view of a table. They know no route and no rule:
 * all that can be done is in the view's `moves`. docs/reference/playing.md has each game's keys.
 *
 * @typedef {{id: string, pile: string, deck: number, text: string} & Record<string, any>} CardRef
 * @typedef {{id: string, kind: string, label: string, group: string | null} & Record<string, any>} Move
 * @typedef {{seat: number, name: string, score: number, holder: string} & Record<string, any>} Player
 * @typedef {{number: number, text: string, heading: boolean, private: boolean}} Line
 *
 * @typedef {object} TableView  What `Table.view` gives.
 * @property {string} game
 * @property {string} title
 * @property {string} lang
 * @property {number | null} seat
 * @property {number} version
 * @property {number} deal
 * @property {number} pace
 * @property {boolean} over
 * @property {number[]} winners
 * @property {number[]} waiting
 * @property {string} status
 * @property {string | null} prompt
 * @property {Move[]} moves
 * @property {string | null} take_back  The id to send, if a step can be taken back.
 * @property {boolean} can_mark
 * @property {Player[]} seats
 * @property {any} table
 * @property {any} own
 * @property {Line[]} log
 *
 * @typedef {(move: {id: string, text?: string}) => unknown} Send
 * @typedef {{view: TableView, send: Send, ended: any, goOn: () => void}} BoardProps  `ended` is the last round, while it is left on the table.
 *
 * @typedef {object} Board  The default export of games/NAME.js.
 * @property {(props: BoardProps) => import("preact").ComponentChildren} Component
 * @property {(view: TableView, round: number) => string} progress  Such as "Round 2 of 4", of the round in sight.
 * @property {(view: TableView) => boolean} [cannotWait]  The last round must leave the table at once.
 * @property {(view: TableView) => CardRef[]} [markable]
 */
export {};
