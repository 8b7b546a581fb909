// Version 1 of the link. Fields may be added and patterns widened; nothing may be taken away or change its meaning.
// Each game declares its own fields, in its folder, from these parts.

/** @import { Fields, Game, GameName, Params, Patterns } from "../types.js" */
import { MESSAGES } from "../words/messages.js";

/** @param {string} item */
export const listOf = (item) => new RegExp(`^(?:${item})(?:,(?:${item}))*$`, "u");

export const FLAG = /^1$/;
export const TEXT = /^.{1,500}$/u;
export const LONGEST_REASON = 2000;
const REASON = new RegExp(`^.{1,${LONGEST_REASON}}$`, "su");
export const MOVES = listOf("\\d{1,12}(?::\\d{1,3})?");

/** The progress of a game for two. */
export const DUEL = { computer: /^(?:none|first|second)$/, seed: /^\d{1,9}$/, moves: MOVES, redo: MOVES };

/** These follow the reader from game to game. */
export const LESSON = {
  reveal: /^(?:play|investigate|hints|all)$/,
  lang: new RegExp(`^(?:${Object.keys(MESSAGES).join("|")})$`),
  warn: FLAG,
  theme: /^(?:light|dark)$/,
  // Which of the notebooks that were handed in is open, if any.
  notebook: /^[a-z\d]{1,20}$/,
};

/** @type {Map<GameName, Required<Fields> & {setup: Patterns, all: Patterns, fresh: Params}>} */
const declared = new Map();

/**
 * Adds the fields that every game has to a game's own.
 * @param {Game} game
 */
export function declareFields({ name, players, fields, fresh }) {
  const { numbers, rules, progress, usual = {}, labels = {}, cells = {}, page = (given) => given } = fields;
  const setup = { ...numbers, ...rules, ...labels, ...(players === 2 && { level: /^(?:easy|good|perfect)$/ }) };
  const work = { ...fields.work, guess: TEXT, reason: REASON };
  const boxes = { show: listOf("[a-z]+"), target: /^[a-z]+$/, upto: TEXT, big: /^.{1,1100}$/u };
  const display = { ...fields.display, ...boxes };
  // Links of 0.1 may have `handed`, which says nothing any more.
  const all = { ...setup, ...progress, ...work, ...display, handed: FLAG };
  declared.set(name, { numbers, rules, labels, usual, page, setup, progress, work, cells, display, all, fresh });
}

/** @param {string | undefined} name */
export const isGame = (name) => name !== undefined && declared.has(name);

/**
 * A game's fields by kind. `setup` is all that the rules dialog sets.
 * @param {GameName} game
 */
export function fieldsOf(game) {
  const fields = declared.get(game);
  if (!fields) throw new Error(`There is no game called ${game}.`);
  return fields;
}
