/**
 * @import { Finding } from "../../lib/types.js"
 *
 * @typedef {{key: string, label: string, set: string, copies: number}} Entry  With no copies it is not printed.
 * @typedef {{name: string, title: string, ratio: number, faces: number, cards: Entry[]}} Pile
 * @typedef {{version: number, cards: Record<string, Finding[]>, deck: Finding[]}} Review
 * @typedef {Record<string, string>} Cells  By column.
 *
 * @typedef {object} FormField  See editing/card_form.py.
 * @property {string} column
 * @property {string} header
 * @property {string} name
 * @property {string} [title]
 * @property {string} [hint]
 * @property {string | null} [lang]
 * @property {boolean} [is_games]
 * @property {boolean} [is_text]
 * @property {boolean} [is_number]
 * @property {boolean} [is_closed]
 * @property {string[]} choices
 * @property {Record<string, string>} [choice_titles]
 * @property {string[]} hints
 *
 * @typedef {{name: string, title: string, hint: string, file: string, fields: FormField[], takesColumns: boolean, locked: string | null}} Table
 * @typedef {{table: string, row: number, meant: boolean, cells: Cells}} Stored
 * @typedef {{version: number, tables: Table[], cards: Record<string, Stored>}} Forms
 */
export {};
