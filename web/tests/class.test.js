import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import {
  assertAccessible,
  atTurn,
  button,
  follow,
  isServed,
  open,
  pageTest,
  piece,
  sees,
  settled,
  tap,
} from "./browser.js";
import { BREAKS, bringClassTo, cellSays, giveName, isSent, join, scan, school, startClass } from "./classroom.js";

const OPTIONS = { ...BREAKS, skip: !isServed };
const MARKUP = "<img src=x>=Can";
const REASON = '=1+1, "because"\n<b>each lap</b> halves it';

const flip = (teacher, name) => teacher.getByRole("switch", { name }).click();

function classTest(name, run) {
  const withSchool = async (teacher) => {
    const place = await school(teacher);
    try {
      await run(teacher, place);
    } finally {
      await place.close();
    }
  };
  pageTest(name, withSchool, OPTIONS);
}

async function record(phone, value) {
  await phone.locator(".task input").fill(value);
  await phone.locator(".task input").press("Enter");
  await sees(phone, ".task", `Recorded: ${value}.`);
}

pageTest("with no key and no class, the page says nothing of one", async (page) => {
  await open(page, "#v1");
  assert.equal(await page.locator("#classes, .class-bar, .join-box").count(), 0);
});

classTest("a whole lesson, through a cut network, a killed server and a new device", async (teacher, place) => {
  await follow(teacher, "The Josephus problem");
  assert.deepEqual(readdirSync(place.data), ["teacher-key"]);
  const wall = await startClass(teacher, "7B");
  const url = await scan(wall);
  const code = await wall.locator(".class-code").textContent();
  for (const text of [url, wall.url(), teacher.url(), await wall.content()]) assert.ok(!text.includes(place.key));

  // Two scan the code, and one types it on the home page.
  const ada = await join(await place.phone(), url, "Ada");
  const can = await join(await place.phone(), url, MARKUP);
  const eda = await place.phone();
  await eda.goto(place.address);
  await eda.getByLabel("Class code").fill(code.toLowerCase());
  await button(eda, "Join").click();
  await eda.getByLabel("Your first name").waitFor();
  await assertAccessible(eda);
  await giveName(eda, "Eda");
  await sees(wall, ".roll", "3 pupils");

  await button(teacher, "Ask for a number").click();
  await eda.getByLabel("Your prediction").fill("5");
  await button(eda, "Send").click();
  await sees(wall, ".votes", "1 of 3 have answered");
  assert.equal(await wall.locator(".votes li").count(), 0);
  await flip(teacher, "Close voting");
  await sees(wall, ".votes li", "51");
  await button(teacher, "Back to the table").click();

  await button(teacher, "Deal out the cases").click();
  const sizeOf = async (phone) => (await phone.getByText("Your case").textContent()).split("= ")[1];
  const sizes = [await sizeOf(ada), await sizeOf(can), await sizeOf(eda)];
  assert.deepEqual(sizes.toSorted(), ["1", "2", "3"]);
  const third = [ada, can, eda][sizes.indexOf("3")];
  await sees(third, ".facts", "3 people");
  await record(third, "3");
  await cellSays(wall, "n = 3", "3, from 1");
  await tap(third, button(third, "Next case"));
  await sees(third, ".task", "n = 4");
  await assertAccessible(third);
  await button(teacher, "Stop dealing").click();

  await button(teacher, "Investigate").click();
  await ada.locator("#size-5").fill("3");
  await can.locator("#size-5").fill("5");
  await ada.locator('[name="guess"]').fill("2(n - 2^log2(n)) + 1");
  await can.locator('[name="guess"]').fill("n - 2");
  await eda.locator('[name="guess"]').fill("Ada smells");
  await can.locator(".own-reason textarea").fill(REASON);
  await button(eda, "I need help").click();
  await cellSays(wall, "n = 5", "3, from 1", "5, from 1");
  await sees(wall, '.formulas [data-kind="holds"]', "log2");
  await sees(wall, '.formulas [data-kind="fails"]', "n - 2");
  await sees(teacher, ".pupils", "May be stuck: Eda");
  await sees(teacher, ".reason-given", "<b>each lap</b>");
  assert.doesNotMatch(await wall.locator("main").innerHTML(), /Ada|Can|Eda|each lap|true answer|fails at|data-wrong/);
  for (const page of [teacher, wall]) await assertAccessible(page);
  await flip(teacher, "Show the true answers");
  await flip(teacher, "Show names");
  await cellSays(wall, "n = 6", "true answer: 5");
  await sees(wall, ".roll", MARKUP);

  // The class's level holds whatever the link says, and a pause hides the work without losing it.
  await ada.goto(`${place.address}#v1/josephus/why?reveal=all&n=10&step=2`);
  await sees(ada, ".locked", "keeping this for later");
  await follow(ada, "Investigate");
  await flip(teacher, "Pause everyone");
  await ada.locator("#size-5").waitFor({ state: "hidden" });
  await flip(teacher, "Pause everyone");
  await ada.locator("#size-5").waitFor();

  await ada.context().setOffline(true);
  await ada.locator("#size-6").fill("5");
  await sees(ada, ".sending", "Not sent yet");
  await follow(ada, "Play");
  await follow(ada, "Investigate");
  await ada.locator("#size-7").fill("7");
  await ada.context().setOffline(false);
  await cellSays(wall, "n = 7", "7, from 1", "true answer: 7");
  await isSent(ada);

  await place.kill();
  await sees(wall, ".heading", "Not up to date");
  await eda.locator("#size-8").fill("1");
  await sees(eda, '.class-bar[data-state="cut"]', "Not sent yet");
  await place.restart();
  await cellSays(wall, "n = 8", "1, from 1", "true answer: 1");
  await eda.reload();
  await sees(eda, ".class-bar", "Eda");
  await isSent(eda);

  const tablet = await place.phone();
  await tablet.goto(url);
  await giveName(tablet, "ada");
  await sees(teacher, ".claims", await tablet.locator(".device").textContent());
  await button(teacher, "Let it in").click();
  await tablet.waitForFunction(() => document.querySelector("#size-7")?.value === "7");
  await sees(ada, ".class-bar", "No longer in the class");

  // Whoever has the tablet next finds nothing of Ada's on it.
  await tablet.goto(url);
  await button(tablet, "I am someone else").click();
  await giveName(tablet, "Efe");
  assert.equal(await tablet.locator("#size-7").inputValue(), "");

  await button(teacher, "Ada").click();
  await teacher.getByRole("button", { name: "Open this page" }).press("Enter");
  await sees(teacher, ".handed-in", "Ada");
  assert.equal(await teacher.locator("#size-6").inputValue(), "5");

  // Next week she comes from the terminal's address again.
  await teacher.goto(`${place.address}#teacher=${place.key}`);
  await teacher.locator("main.home").waitFor();
  await button(teacher, "Class").click();
  await teacher.getByRole("link", { name: "7B" }).press("Enter");
  await button(teacher, "Eda").click();
  await teacher.getByLabel("Name", { exact: true }).fill("@Eda");
  await teacher.keyboard.press("Enter");
  await sees(eda, ".class-bar", "@Eda");
  const saved = teacher.waitForEvent("download");
  await button(teacher, "Export for a spreadsheet").click();
  const sheet = readFileSync(await (await saved).path(), "utf8");
  assert.match(sheet, /^\ufeffPupil,.*\r\n"'@Eda",".*","n = 8",1,1\r\n/s);
  assert.ok(sheet.includes(`,Reason,"'=1+1, ""because""\n<b>each lap</b> halves it",`), sheet);

  await button(teacher, "Delete the class").click();
  await teacher.locator("dialog .danger").press("Enter");
  await sees(can, ".class-bar", "No longer in the class");
  await teacher.locator("main.home").waitFor();
  assert.deepEqual(readdirSync(place.data), ["teacher-key"]);
});

classTest("every game fills its table, and partners play from two phones", async (teacher, place) => {
  await follow(teacher, "The frogs puzzle");
  const wall = await startClass(teacher, "");
  const url = await scan(wall);
  const ada = await join(await place.phone(), url, "Ada");
  async function deal(fragment, first) {
    if (fragment) await bringClassTo(teacher, place.address, fragment);
    await teacher.locator('#deal[aria-disabled="false"]').click();
    await sees(ada, ".task", first);
    await settled(ada);
  }

  await deal(null, "a = 1, b = 1");
  for (const [turn, pad] of ["1", "3", "2"].entries()) {
    await tap(ada, piece(ada, pad));
    await atTurn(ada, turn + 1);
  }
  await cellSays(wall, "a = 1, b = 1", "3, from 1");

  await deal("#v1/difference/play?a=15&b=27&misere=1", "a = 1, b = 2");
  await sees(ada, ".task", "Recorded: 0.");
  await cellSays(wall, "a = 1, b = 2", "0, from 1");

  for (const [fields, first] of [
    ["a=9&take=1,2", "n = 0"],
    ["a=3&b=4&c=5&rule=nim", "a = 0, b = 0, c = 5"],
  ]) {
    await deal(`#v1/heaps/play?${fields}`, first);
    await tap(ada, button(ada, "Second player"));
    await cellSays(wall, first, "Second player, from 1");
  }

  const can = await join(await place.phone(), url, "Can");
  await bringClassTo(teacher, place.address, "#v1/euclid/play?a=5&b=3");
  await teacher.locator('#pair[aria-disabled="false"]').click();
  await sees(ada, ".status", "You are first, against Can.");
  await sees(can, ".status", "Waiting for Ada");
  for (const [turn, mover] of [ada, can, ada].entries()) {
    if (turn === 2) await ada.reload();
    await atTurn(mover, turn);
    await tap(mover, piece(mover, turn === 2 ? "2" : "1"));
  }
  await sees(ada, ".status", "You win!");
  await sees(can, ".status", "Ada wins.");
  await assertAccessible(can);
  await tap(can, button(can, "Play again"));
  await sees(ada, ".status", "You are second");

  await deal(null, "a = 1, b = 1");
  await sees(can, ".task", "a = 1, b = 1");
  await tap(ada, button(ada, "First player"));
  await tap(can, button(can, "Second player"));
  await cellSays(wall, "a = 1, b = 1", "First player, from 1", "Second player, from 1");

  await button(can, "Can").click();
  await button(can, "Leave the class").press("Enter");
  await can.getByLabel("Class code").waitFor();
  assert.deepEqual(await can.evaluate(() => Object.keys(localStorage)), []);
});
