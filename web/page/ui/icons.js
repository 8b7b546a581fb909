import { drawing, path } from "./drawing.js";

const OUTLINES = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.6 9A8 8 0 1 1 4 13",
  mistake: "M5 5v14M19 6v12l-9-6z",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  rules: "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4v6M9.5 14v6",
  share: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1m2 4a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  notebook: "M6 4h13v16H6zM4 8h4M4 12h4M4 16h4M11 9h5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v7H7z",
  theme: "M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10z",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 13 4 4L19 7",
  lock: "M6 11h12v9H6zm3 0V8a3 3 0 0 1 6 0v3",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  stop: "M6 6h12v12H6z",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zm1.5 4.5h.1M12 12h.1m3.4 3.5h.1",
  class: "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zm-6 8a6 5 0 0 1 12 0M16 5a3 3 0 0 1 0 6m2 3.5a6 5 0 0 1 3 4.5",
  next: "M5 12h14m-6-6 6 6-6 6",
};

/** @typedef {keyof typeof OUTLINES} IconName */

/** @param {IconName} name */
export const icon = (name) => drawing({ box: [0, 0, 24, 24], kind: "icon" }, path(OUTLINES[name]));
