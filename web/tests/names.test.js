import assert from "node:assert/strict";
import { test } from "node:test";
import { shortLabels } from "../page/names/labels.js";
import { PHONE, REFUSALS, assertAccessible, button, fragmentOf, open, pageTest, sees, settled } from "./browser.js";

const REGISTER = [
  "Deniz Ortaokulu 8/C Sınıf Listesi",
  "Sıra\tOkul No\tAdı\tSoyadı\tE-posta",
  "1\t4501\tÇağrı\tÖz\tcagri@example.org",
  "2\t4502\tIşıl\tAk\tisil@example.org",
  "3\t4503\tIşıl\tGök\t",
  "4\t4504\tEfe\tSu\tefe@example.org",
  "Toplam: 4",
].join("\n");

const tick = (page, name) => page.getByRole("checkbox", { name });
const namesIn = async (page) => decodeURIComponent(await fragmentOf(page)).match(/names=([^&]*)/)?.[1];

async function paste(page, text, link = "#v1/josephus/play?n=7&step=2") {
  await open(page, link);
  await button(page, "Change").click();
  if (text) await page.getByLabel("class list").fill(text);
}

async function start(page) {
  await page.locator("dialog button[type=submit]").click();
  await page.locator("dialog").waitFor({ state: "detached" });
  await settled(page);
}

pageTest(
  "a pasted register seats its pupils, and only their names enter the link",
  async (page) => {
    await paste(page, REGISTER);
    await sees(page, ".list-head", "4 people taking part (first Çağrı Öz, last Efe Su) · 3 rows left out");
    assert.equal(await page.locator(".list-grid thead :checked").count(), 2);
    assert.equal(await tick(page, "Toplam: 4").isChecked(), false);
    assert.ok(await page.locator("dialog").evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
    await assertAccessible(page);
    await tick(page, "Efe Su").uncheck();
    await sees(page, ".list-head", "3 people");
    await start(page);
    assert.equal(await namesIn(page), "Çağrı Öz,Işıl Ak,Işıl Gök");
    assert.doesNotMatch(await fragmentOf(page), /450|example/);
  },
  PHONE,
);

pageTest("ticks outlast another choice of columns, and namesakes are pointed out", async (page) => {
  await paste(page, REGISTER);
  await tick(page, "Efe Su").uncheck();
  await page.locator(".list-grid thead").getByLabel("Soyadı").uncheck();
  await sees(page, ".list-grid", "the same name twice");
  await start(page);
  assert.equal(await namesIn(page), "Çağrı,Işıl,Işıl");
});

pageTest("a row that was left out can be ticked, and stays in the link", async (page) => {
  await paste(page, "Player\nIvy\nMax");
  await tick(page, "Player").check();
  await start(page);
  await button(page, "Change").click();
  await sees(page, ".list-head", "3 people");
  await button(page, "Remove the list").click();
  await button(page, "Bring the list back").click();
  await sees(page, ".list-head", "3 people");
  await start(page);
  assert.equal(await namesIn(page), "Player,Ivy,Max");
});

pageTest("somebody who is in a log twice is asked about", async (page) => {
  await paste(page, "Name\tEmail\nIvy\ti@example.org\nMax\tm@example.org\nIvy\ti@example.org");
  await sees(page, ".list-doubt", "listed again");
  await button(page, "Leave it out").click();
  await start(page);
  assert.equal(await namesIn(page), "Ivy,Max");
});

pageTest("each doubt is asked about before the game starts", async (page) => {
  await paste(page, "Etunimi\tSukunimi\tHuone\nIvy\tAsh\tLab\nMax\tYew\tLab\nTisch\t2\tLab\nZoe\tOak\tLab");
  await page.locator("dialog button[type=submit]").click();
  await sees(page, "dialog [role=alert]", "Answer the question");
  await assertAccessible(page);
  await button(page, "Yes, use these").click();
  for (const name of ["Etunimi Sukunimi", "Tisch 2"]) {
    await sees(page, ".list-doubt", `Is “${name}” one person?`);
    await button(page, "Leave it out").click();
  }
  await start(page);
  assert.equal(await namesIn(page), "Ivy Ash,Max Yew,Zoe Oak");
});

pageTest("a list in two blocks is seated whole, and a tap on a cell takes its row out", async (page) => {
  await paste(page, "No\tName\tNo\tName\n1\tIvy\t3\tZoe\n2\tMax\t4\tLeo");
  await button(page, "It is 2 lists side by side").click();
  await sees(page, ".list-head", "4 people");
  await page.getByRole("cell", { name: "3", exact: true }).click();
  await start(page);
  assert.equal(await namesIn(page), "Ivy,Max,Leo");
});

pageTest("a pupil who was away can be brought back from the same link", async (page) => {
  await paste(page, REGISTER);
  await tick(page, "Işıl Ak").uncheck();
  await start(page);
  await paste(page, "", await fragmentOf(page));
  await sees(page, ".list-head", "3 people");
  await tick(page, "Işıl Ak").check();
  await start(page);
  assert.equal(await namesIn(page), "Çağrı Öz,Işıl Ak,Işıl Gök,Efe Su");
});

pageTest(
  "a list that cannot be used says why, and stays in its field",
  async (page) => {
    const crowd = Array.from({ length: 101 }, (_, index) => `Ivy ${String.fromCharCode(0x4e00 + index)}`);
    await paste(page, "");
    for (const [text, reason] of [
      ['Ivy\n"Max\nZoe', "quotation mark"],
      ["ivy@example.org\nmax@example.org", "Nobody is ticked"],
      [crowd.join("\n"), "no room for 101"],
    ]) {
      await page.getByLabel("class list").fill(text);
      await sees(page, ".list-head", reason);
      await page.locator("dialog button[type=submit]").click();
      await sees(page, "dialog [role=alert]", reason);
      assert.equal(await page.getByLabel("class list").inputValue(), text);
    }
  },
  REFUSALS,
);

test("names that differ never get the same label", () => {
  const ends = ["", " Kaya", " Kara", " Karaca", " Karacaoğlu Ak", " Karacaoğlu Al", "h Kaya"];
  const names = ["Ada", ...ends.flatMap((end) => [`Muhammed Mustafa${end}`, `Muhammed Mücahit${end}`])];
  for (const longest of [8, 12, 16]) {
    const labels = shortLabels(names, longest);
    assert.equal(new Set(labels).size, names.length);
    assert.ok(labels.every((label) => [...label].length <= longest));
  }
});

pageTest(
  "names in capitals stay inside the board, and clear of each other in a row",
  async (page) => {
    for (const rules of ["step=2", "step=2&row=1"]) {
      for (const count of [4, 30]) {
        const names = Array.from({ length: count }, (_, index) => `MEHMET ${"WMOĞD"[index % 5].repeat(3 + index)}`);
        await open(page, `#v1/josephus/play?${rules}&names=${encodeURI(names.join(","))}`);
        const { board, tags } = await page
          .locator(".stage svg:has(.name)")
          .evaluate((svg) => [svg, ...svg.querySelectorAll(".name")].map((it) => it.getBoundingClientRect().toJSON()))
          .then(([board, ...tags]) => ({ board, tags }));
        assert.equal(tags.length, count);
        for (const [index, tag] of tags.entries()) {
          assert.ok(tag.left >= board.left && tag.right <= board.right, `${rules} ${count} ${index}`);
          const next = tags[index + 1];
          if (rules.includes("row") && next?.top === tag.top) assert.ok(tag.right <= next.left);
        }
      }
    }
  },
  PHONE,
);
