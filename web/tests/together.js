// Runs the test files that it is given in this one process.

import { test } from "node:test";
import { pathToFileURL } from "node:url";

const loading = Promise.all(process.argv.slice(2).map((file) => import(pathToFileURL(file))));

// Without a test that waits for them, the run could end before the last file has declared its own.
test("the test files load", () => loading);
