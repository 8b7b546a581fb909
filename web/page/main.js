import { hosting } from "./ask.js";
import { takePart } from "./class/index.js";
import { GAMES } from "./games/index.js";
import { declareFields } from "./link/fields.js";
import { watchHandedIn } from "./link/handed.js";
import { revealByDefault } from "./link/reveal.js";
import { startRouting } from "./link/state.js";
import { render } from "./shell/frame.js";
import { ignoreDoubleTaps } from "./ui/taps.js";

async function start() {
  GAMES.forEach(declareFields);
  // If the server's level cannot be learnt, nothing is given away.
  const server = await hosting().catch(() => ({ urls: [], reveal: "play" }));
  revealByDefault(server.reveal ?? "all");
  ignoreDoubleTaps();
  watchHandedIn();
  startRouting(server.urls ? takePart(server) : render);
}

if (!document.documentElement.hasAttribute("data-too-old")) start();
