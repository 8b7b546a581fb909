/** @import { Game, Option, Params, Word } from "../../types.js" */
import { DUEL_OPTIONS } from "../../play/players.js";
import { board } from "./board.js";
import { LARGEST, fields } from "./fields.js";
import { formula } from "./formula.js";
import { handout } from "./handout.js";
import { investigate } from "./investigate.js";
import { emblem } from "./pieces.js";
import { NAMES, from, setting, shape, start, variant } from "./setup.js";
import { tally } from "./tally.js";
import { proof, reason, why } from "./why.js";

/** @type {Word[]} */
const LABELS = ["heaps-a", "heaps-b", "heaps-c", "heaps-d"];
const KINDS = /** @type {const} */ (["take", "octal", "rule"]);

/**
 * One of the ways to give a rule. It applies while the others are empty.
 * @param {(typeof KINDS)[number]} name
 * @returns {Option}
 */
const ruleOption = (name) => ({
  name,
  label: `heaps-${name}-label`,
  about: `heaps-${name}-about`,
  limit: "heaps-rule-limit",
  kind: "text",
  isWide: true,
  when: (typed) => typed[name] || KINDS.every((kind) => !typed[kind]),
});

/**
 * A start worth asking about under the rule: a huge one, where one heap or a closed form decides.
 * @param {Params} params
 * @param {string} name
 */
function example(params, name) {
  const isOpen = ["nim", "allowance"].includes(shape().look) || params.take || params.rule === "wythoff";
  return params[name] && isOpen && !params.misere ? `${params[name]}*10^30+1` : (params[name] ?? "");
}

/** @type {Game} */
export const game = {
  name: "heaps",
  players: 2,
  fields,
  fresh: { a: "13", take: "1,2,3" },
  picked: NAMES,
  limits: "heaps-rule-limit",
  options: [
    ...KINDS.map(ruleOption),
    ...NAMES.map((name, index) => ({
      name,
      label: LABELS[index],
      kind: /** @type {const} */ ("number"),
      least: 0,
      most: LARGEST,
    })),
    ...DUEL_OPTIONS,
  ],
  emblem,
  start,
  from,
  setting,
  board,
  investigate,
  why,
  reason,
  proof,
  handout,
  tally,
  smaller: () => [{ size: "small" }],
  formula,

  anySize: (params) => ({
    rules: variant(params),
    fields: NAMES.map((name, index) => [name, LABELS[index], example(params, name), index > 0]),
  }),
};
