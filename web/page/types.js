/**
 * @typedef {string} GameName
 * @typedef {"play" | "investigate" | "why" | "handout"} ViewName
 * @typedef {Record<string, string | undefined>} Params The fields of a link.
 * @typedef {{game: GameName | null, view: ViewName, params: Params}} Place All the state there is.
 * @typedef {Record<string, string | boolean | string[] | undefined>} Question
 * @typedef {{code: string, field: string | null, message: string}} Fault
 * @typedef {"first" | "second"} Player
 * @typedef {import("./words/messages.js").Values} Values
 * @typedef {{[Id in keyof Values]: unknown extends Values[Id] ? Id : never}[keyof Values]} Word A message with no values.
 * @typedef {{kind: string, text: string}} Block A `heading`, a `paragraph` or a preformatted `figure`.
 * @typedef {{facts: string[], how: Block[], title?: string}} Setting The rules in force: in a few phrases, and in
 *   full. `title` is the name that its inventor gave the game.
 * @typedef {Record<string, RegExp>} Patterns
 */

/**
 * What a game keeps in a link, and the form of each value.
 * @typedef {object} Fields
 * @property {Patterns} numbers The start. Work outlasts a change in these.
 * @property {Patterns} rules Each set of these has its own page in the notebook.
 * @property {Patterns} [labels] What its inventor says of the rules. Work outlasts a change in these.
 * @property {Params} [usual] The values of rules that mean the same as leaving them out.
 * @property {(rules: Params, numbers: Params) => Params} [page] All that the work depends on, spelt one way.
 * @property {Patterns} progress The game under way.
 * @property {Patterns} [work] What goes in the notebook.
 * @property {Record<string, "list" | "keyed" | "grid">} [cells] How a field of work is made of separate answers.
 * @property {Patterns} [display] How a view is laid out.
 */

/**
 * @template T
 * @typedef {{asked: Record<string, string>, answer: T, text?: string, error?: Fault}} Reply
 */

/**
 * @typedef {{move: string, spelling?: string}} Move `spelling` is how the link keeps it, if `move` would lose something.
 * @typedef {Move & {seat: string, counted: string[], step: string, lap: string}} Leaving
 * @typedef {Move & {from: string, to: string, kind: "slide" | "jump", colour: "A" | "B", board: string}} Hop
 * @typedef {Move & {larger: string, smaller: string}} Subtraction
 * @typedef {Move & {times: string, board: string[]}} Cut
 */

/**
 * A game in progress.
 * @template {Move} [M=Move]
 * @template [B=unknown]
 * @typedef {object} Position
 * @property {Record<string, string | string[] | boolean | null>} asked
 * @property {"playing" | "over" | "stuck"} answer
 * @property {B} start
 * @property {B} board
 * @property {M[]} history
 * @property {M[]} legal
 * @property {{turn: string, reason: string} | null} illegal
 * @property {Player} [player]
 * @property {Player} [winner]
 * @property {string | null} [computer_move]
 * @property {string} [hint]
 * @property {Block[] | null} [hint_blocks]
 * @property {string | null} [hint_move]
 * @property {string} [message]
 */

/**
 * How a game looks while it is played.
 * @template {Move} M
 * @template B
 * @typedef {object} Board
 * @property {Element} stage
 * @property {Element} [controls]
 * @property {(position: Position<M, B>, before?: Position<M, B>) => void} show
 * @property {(position: Position<M, B>) => string} prompt What to do next, or how it ended.
 * @property {(move: M) => string} describe
 * @property {(move: string) => void} point Marks the move that a hint names.
 */

/**
 * One line of the rules dialog.
 * @typedef {object} Option
 * @property {string} name
 * @property {Word} label
 * @property {"number" | "text" | "names" | "switch" | "choice"} kind
 * @property {string} [on] What a switch puts in the link.
 * @property {[string, Word][]} [choices]
 * @property {number} [least] With `most`, the bounds of a number on the board.
 * @property {number} [most]
 * @property {Word} [limit] What to say of a value that the link cannot hold, if not the game's `limits`.
 * @property {string[]} [answersFor] Other fields of the question whose faults are this line's.
 * @property {string} [counts] The number that a class list stands in for.
 * @property {(typed: Params) => unknown} [when] Whether it applies; otherwise it is greyed out and left out.
 * @property {Word} [about] A line of help under it.
 * @property {boolean} [isWide]
 */

/**
 * Something that a formula may give.
 * @typedef {object} Target
 * @property {string} name
 * @property {Word} label
 * @property {string} example
 * @property {Question} question
 * @property {boolean} [isCondition] Whether its formula is true or false: a win for the first player.
 * @property {Question} [proof] The game to ask `prove` about, if a formula can be proved for it.
 * @property {string} [scope] The positions that such a proof is about, if not all.
 * @property {Pick<Target, "ranges" | "cases" | "proof">} [inN] What changes for a formula in n, where the game has a and b too.
 * @property {(upto: string) => Question} [ranges] In place of each variable running from 1.
 * @property {(params: Params) => Case[]} [cases] What the pupil has recorded, the smallest first.
 */

/**
 * @typedef {{at: Record<string, string>, value: string}} Case `at` has the question's fields, as in `{n: "5"}`.
 * @typedef {{variables: string[], upto: string, intro?: string, targets: Target[]}} FormulaSpec
 */

/**
 * @typedef {object} AnySizeSpec
 * @property {Question} rules
 * @property {[name: string, label: Word, example: string, isOptional?: boolean][]} fields
 * @property {(typed: Params) => Question} [question] In place of the rules with the fields as they are typed.
 * @property {(question: Question, signal: AbortSignal) => Promise<{blocks: Block[], value?: string}>} [answer]
 *   In place of the command line's sentence. `value` is what Copy takes.
 */

/**
 * What a class's joint table needs of a game.
 * @typedef {object} Tally
 * @property {(params: Params, signal: AbortSignal) => Promise<{heading: string, cases: TrueCase[]}>} table The cases
 *   in the order in which they are dealt. They differ in their first number, or in their first two.
 * @property {(params: Params, signal: AbortSignal) => Case[] | Promise<Case[]>} read The results on a page of work.
 * @property {(params: Params, at: Case["at"], parts: string[]) => Params | null} [write] Puts a result on a page, unless
 *   it is impossible. Without this, finishing the game records it.
 * @property {(params: Params, at: Case["at"]) => Params} [start] The numbers that a case is played from, if not its own.
 * @property {boolean} [isOfWinners] Whether a result is a side, and not numbers.
 * @property {Word} prediction What a teacher would ask before the game.
 * @typedef {{at: Case["at"], value: string | null}} TrueCase Several numbers in a value rise, with spaces between.
 */

/**
 * What the shared views need of a game. The shapes of its moves and boards are its own business.
 * @typedef {object} Game
 * @property {GameName} name
 * @property {1 | 2} players
 * @property {(params: Params) => Params} [played] The same fields, or new ones if a choice in play has changed the rules.
 * @property {Fields} fields
 * @property {Params} fresh
 * @property {Option[]} options
 * @property {Word} limits
 * @property {string[]} picked The fields that a random start fills.
 * @property {string[]} [tied] The rules that make sense for one start only, which a random start drops.
 * @property {() => SVGElement} emblem
 * @property {(params: Params) => Question} start The start and its rules.
 * @property {(params: Params, board: any) => Question} [from] For two players: a board in play as a start.
 * @property {(params: Params) => Question} [progress] The game so far, if not a list of moves.
 * @property {(moves: string[]) => Params} [written] The moves as the link keeps them, if not as a list.
 * @property {(params: Params, position: Position<any, any>) => Promise<Setting>} [setting] In place of asking the
 *   lesson's part `rules` about the start.
 * @property {(match: import("./play/match.js").Match<any, any>) => Board<any, any>} board
 * @property {(params: Params, position: Position<any, any>) => Params} [record] Notes a finished game.
 * @property {(params: Params) => unknown} [hasDeadEnds] Whether play can reach a place with no way to finish.
 * @property {(params: Params, signal: AbortSignal) => Promise<number | null>} [mistake] The turn to go back to, where
 *   the mistake is in a choice before play.
 * @property {(params: Params, signal: AbortSignal) => Promise<Block[]>} [wrongSide] Why the side that was chosen loses.
 * @property {(params: Params, signal: AbortSignal) => Promise<Element[]>} investigate
 * @property {(params: Params, signal: AbortSignal) => Promise<Element[]>} why
 * @property {(start: Question, signal?: AbortSignal) => Promise<Block[]>} [reason] In place of `explain`.
 * @property {(params: Params) => Promise<Block[]>} [proof] In place of `explain` with no numbers.
 * @property {(params: Params, isKey: boolean) => Promise<Element[]>} handout
 * @property {(params: Params) => Params[]} [smaller] Changes to try, in order, when a handout does not fit its page.
 * @property {(params: Params) => FormulaSpec | null} formula
 * @property {(params: Params) => AnySizeSpec | null} anySize
 * @property {Tally} tally
 */

export {};
