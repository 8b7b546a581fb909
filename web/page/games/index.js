// The one list of games, in the order of the home page.

import { game as difference } from "./difference/index.js";
import { game as euclid } from "./euclid/index.js";
import { game as frogs } from "./frogs/index.js";
import { game as heaps } from "./heaps/index.js";
import { game as josephus } from "./josephus/index.js";

export const GAMES = [josephus, frogs, difference, euclid, heaps];
