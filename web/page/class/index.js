// Decides what part this tab has in a class, if any. The class's own screens are told apart by the address's query:
// ?join=CODE, ?teach=CODE and ?projector=CODE.

import { tab } from "../link/shelf.js";
import { routeLinks } from "../link/state.js";
import { render } from "../shell/frame.js";
import { attend } from "./pupil/bar.js";
import { joinBox, joinScreen } from "./pupil/join.js";
import { storedSeat } from "./pupil/seat.js";
import { offerTeaching } from "./teacher/bar.js";
import { projector } from "./teacher/projector.js";
import { teacherView } from "./teacher/view.js";

const KEY_LINK = "#teacher=";
const KEY = "teacher-key";

/**
 * The key leaves the address at once, and is kept for this tab only.
 * @param {string | null | undefined} reveal The server's level for addresses that name none.
 */
function takeKey(reveal) {
  routeLinks(KEY_LINK, () => location.reload());
  if (location.hash.startsWith(KEY_LINK)) {
    tab.set(KEY, location.hash.slice(KEY_LINK.length).replace(/\W/g, ""));
    history.replaceState(null, "", reveal ? "#v1?reveal=all" : "#v1");
  }
  return tab.get(KEY) ?? "";
}

/**
 * Gives what draws each place.
 * @param {{reveal?: string | null, isJoinable?: boolean}} server
 * @returns {typeof render}
 */
export function takePart({ reveal, isJoinable }) {
  const [secret, query, seat] = [takeKey(reveal), new URLSearchParams(location.search), storedSeat()];
  const [joined, taught, projected] = ["join", "teach", "projector"].map((name) => query.get(name));
  if (taught) return teacherView({ code: taught, secret });
  if (projected) return projector({ code: projected, secret });
  if (joined !== null) {
    /** @type {typeof render} */
    let draw = joinScreen(joined, (taken) => {
      // A tab that a pupil has is no longer the teacher's.
      tab.remove(KEY);
      history.replaceState(null, "", location.pathname + location.hash);
      draw = render;
      attend(taken).obey();
    });
    return async (isDamaged) => draw(isDamaged);
  }
  if (secret) offerTeaching(secret);
  else if (seat) attend(seat);
  if (isJoinable && !secret) addEventListener("drawn", () => document.querySelector("main.home")?.prepend(joinBox()));
  return render;
}
