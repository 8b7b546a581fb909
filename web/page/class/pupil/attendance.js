// A pupil in a class: hears what the teacher sets, goes where she says, and tells her where that is.

/** @import { Place } from "../../types.js" */
/** @import { Seat, Told } from "./seat.js" */
import { LESSON, fieldsOf } from "../../link/fields.js";
import { only, without, writeLink } from "../../link/format.js";
import { onPageWritten, useNotebook, workOf } from "../../link/notebook.js";
import { holdLevel } from "../../link/reveal.js";
import { tab } from "../../link/shelf.js";
import { go, place, replace } from "../../link/state.js";
import { call, follow, isShutOut } from "../api.js";
import { lessonIn, ownSettings, placeOf, setupOfCase } from "../lesson.js";
import { Outbox } from "./outbox.js";
import { notebookName, storeSeat, storedSeat } from "./seat.js";

const LOOK_EVERY = 1000;
/** The teacher's view takes a pupil for gone after more than twice as long. */
const REPORT_EVERY = 15_000;

/** Fires `change`. */
export class Attendance extends EventTarget {
  /** @type {"connecting" | "live" | "cut" | "out"} */
  state = "connecting";
  hand = false;
  /** The deal that has no case left for this pupil. @type {number | null} */
  finished = null;
  #reported = { text: "", time: 0 };

  /** @param {Seat} seat */
  constructor(seat) {
    super();
    this.seat = seat;
    this.outbox = new Outbox(seat);
    this.outbox.onChange = () => this.#changed();
    useNotebook(notebookName(seat));
    holdLevel(this.lesson.reveal);
    onPageWritten(() => this.state === "out" || this.outbox.written());
    // Another tab has left the class, or has joined as someone else.
    addEventListener("storage", () => storedSeat()?.secret === seat.secret || location.assign("./"));
    setInterval(() => this.report(), LOOK_EVERY);
    document.addEventListener("visibilitychange", () => this.report());
    follow(seat, {
      onNews: (told, isFirst) => this.#hear(told, isFirst),
      onLost: (error) => {
        this.state = isShutOut(error) ? "out" : "cut";
        if (this.state === "out") holdLevel(null);
        this.#changed();
      },
    });
  }

  get told() {
    return this.seat.told;
  }

  get lesson() {
    return lessonIn(this.told.link);
  }

  /** Where the pupil should be: at the case in hand, or else at the lesson's own start. @returns {Place} */
  get target() {
    const { lesson, told } = this;
    const { params, ...rest } = placeOf(told.case ? { ...lesson, setup: setupOfCase(lesson, told.case) } : lesson);
    return { ...rest, params: { ...params, ...ownSettings() } };
  }

  /** The game that the pupil should be at, whatever its view and its computer's level. */
  get start() {
    return startOf(this.target);
  }

  get isAtStart() {
    return startOf(place()) === this.start && !place().params.notebook;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Told} told
   * @param {boolean} isFirst
   */
  #hear(told, isFirst) {
    const before = this.told;
    this.seat.told = told;
    this.state = "live";
    if (storedSeat()?.secret === this.seat.secret) storeSeat(this.seat);
    holdLevel(this.lesson.reveal);
    const isAlone = before.partner && !told.partner && place().view === "play";
    const hasNewView = isAlone || before.link !== told.link;
    if (!this.obey() && hasNewView) replace({ ...place(), params: { ...place().params, reveal: this.lesson.reveal } });
    if ((told.poll && told.poll.id !== before.poll?.id) || (told.case && told.case !== before.case)) scrollTo(0, 0);
    if (isFirst) this.#reported.time = 0;
    if (isFirst) this.outbox.compare();
    // The next news asks again.
    if (told.deal && !told.case && this.finished !== told.deal) this.nextCase().catch(() => {});
    this.#changed();
  }

  /** Goes where the pupil has been sent, unless this tab has already been. Tells whether it went. */
  obey() {
    const { told, lesson, seat } = this;
    const key = `obeyed:${notebookName(seat)}`;
    const rival = lesson.game.players === 2 && told.partner?.id;
    const order = {
      sent: told.sent,
      reveal: lesson.reveal,
      view: lesson.view,
      start: this.start,
      case: told.case,
      rival,
    };
    /** @type {Partial<typeof order>} */
    const last = JSON.parse(tab.get(key) ?? "{}");
    tab.set(key, JSON.stringify(order));
    const hasNewGame = (told.case && told.case !== last.case) || (rival && rival !== last.rival);
    // A new level alone leaves everyone where they are.
    const isLevelOnly = order.reveal !== last.reveal && order.view === last.view && order.start === last.start;
    const isSent = order.sent !== last.sent && !isLevelOnly;
    if (hasNewGame || isSent) this.goBack(isSent ? lesson.view : "play");
    return Boolean(hasNewGame || isSent);
  }

  /**
   * A game under way at the right start goes on.
   * @param {Place["view"]} [view]
   */
  goBack(view = this.lesson.view) {
    const { params, game } = this.target;
    go({ game, view, params: { ...(this.isAtStart && place().params), ...params } });
  }

  async nextCase() {
    const { deal, case: after } = this.told;
    await this.outbox.send();
    // If there is one, it comes by the stream.
    await call(this.seat, "POST /case", { after });
    this.finished = deal;
    this.#changed();
  }

  report() {
    if (this.state !== "live") return;
    const here = place();
    const link = writeLink({ ...here, params: without(here.params, workOf(here), LESSON) });
    const presence = { link, hand: this.hand, away: document.hidden };
    const text = JSON.stringify(presence);
    if (text === this.#reported.text && Date.now() - this.#reported.time < REPORT_EVERY) return;
    this.#reported = { text, time: Date.now() };
    call(this.seat, "PUT /here", presence).catch(() => {});
  }
}

/** @param {Place} place */
function startOf({ game, params }) {
  const { numbers = {}, rules = {} } = game ? fieldsOf(game) : {};
  return writeLink({ game, view: "play", params: only(params, numbers, rules) });
}
