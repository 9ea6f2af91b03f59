/**
 * @typedef {import("../../ui/blocks.js").Block} Block
 * @typedef {{action: string, outcome: string, works: boolean, settings: Record<string, unknown>}} Cure
 * @typedef {{level: string, label: string, text: string, place: string, card: {id: string, label: string} | null, more: string, cures: {title: string, cures: Cure[]}[]}} Problem
 * @typedef {{headline: string, detail: string, by_players: {players: number, about: number}[]}} PlayTime
 *
 * @typedef {object} Bar  Its lengths are in per cent of the chart.
 * @property {string} label
 * @property {string} figure
 * @property {string} detail
 * @property {number} start
 * @property {number} length
 * @property {[number, number] | null} interval
 * @property {boolean} on_axis
 *
 * @typedef {object} Plot
 * @property {{key: string, title: string, axis: string}} chart
 * @property {Bar[]} bars
 * @property {boolean} upright
 * @property {string} highest
 * @property {number | null} reference
 * @property {string} reference_label
 *
 * @typedef {object} Result
 * @property {{readiness: string, headline: string, problems: Problem[], play_time: PlayTime | null, notes: string[]}} verdict
 * @property {string} problemsTitle
 * @property {number} firstProblems
 * @property {string[]} sentences
 * @property {Plot[]} charts
 * @property {Block[]} figures
 * @property {string[]} assumptions
 * @property {{headline: string, marked: number, summary: string[], unusual: {label: string, why: string}[], tables: Block[], leftOut: number} | null} cards
 */
export {};
