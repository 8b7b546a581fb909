// Reaches a screen as a new user does: from the home page, with the controls as they open.

import { button, follow, open, settled, tap } from "./browser.js";

export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

export async function enter(page, game, view, lesson = "") {
  await open(page, `#v1${lesson && `?${lesson}`}`);
  await page.locator(`.exhibit.${game} a`).click();
  await page.locator(`main.${game}:not([inert])`).waitFor();
  if (view) await follow(page, view);
}

export const press = (page, name) => tap(page, button(page, name));

/** Presses a button that leads to another game, and waits for that. */
export async function begin(page, name) {
  const old = await page.locator("main").elementHandle();
  await press(page, name);
  await old.waitForElementState("hidden");
  await settled(page);
}

/** Fills in the Change dialog by the names of its fields, and starts that game. */
export async function change(page, values) {
  await press(page, "Change");
  for (const [name, value] of Object.entries(values)) {
    const control = page.locator(name === "names" ? "dialog textarea" : `dialog [name=${name}]`);
    await (name === "level" ? control.selectOption(value) : control.fill(value));
  }
  await begin(page, "Start");
}

/** What the formula box says in the end, once any proof has been tried. */
export async function verdictOn(page, formula) {
  await page.locator(".formula .code").fill(formula);
  await button(page, "Test it").click();
  return page.locator(".formula .result:not(:has(.working)) :is(.success, .problem)").textContent();
}
