// A teacher, her projector and pupils' phones, around a server of their own that can be killed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { PHONE, button, newDevice, settled } from "./browser.js";
import { scratchFolder, start } from "./program.js";

/** What the browser logs of a refusal, a cut network or a dead server. */
export const BREAKS = { expectedErrors: /Failed to load resource|ERR_/ };

export async function school(teacher) {
  const data = scratchFolder();
  let server = await start(["--port", "0", "--data", data]);
  const devices = [];
  const { address, port } = server;
  const key = readFileSync(`${data}/teacher-key`, "utf8").trim();
  await teacher.goto(`${address}#teacher=${key}`);
  await settled(teacher);
  return {
    address,
    key,
    data,
    kill: () => server.kill(),
    restart: async () => (server = await start(["--port", port, "--data", data])),
    async phone() {
      devices.push(await newDevice(PHONE));
      return devices.at(-1).newPage();
    },
    async close() {
      await Promise.all(devices.map((device) => device.close()));
      await teacher.goto("about:blank");
      await server.kill();
    },
  };
}

/** Starts a class at the teacher's open game, and gives the projector's tab. */
export async function startClass(teacher, title) {
  await button(teacher, "Class").click();
  await teacher.getByLabel("A name for the class").fill(title);
  await teacher.getByRole("button", { name: "Start the class" }).press("Enter");
  const opened = teacher.context().waitForEvent("page");
  await button(teacher, "Open the projector view").click();
  return opened;
}

/** Reads the QR code from a picture of it, as a phone's camera would. */
export async function scan(wall) {
  const shot = await wall.locator(".qr img").screenshot();
  const { pixels, width, height } = await wall.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = picture;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
    },
    [...shot],
  );
  const found = jsQR(pixels, width, height);
  assert.ok(found, "the QR code cannot be read");
  return found.data;
}

export async function giveName(phone, name) {
  await phone.getByLabel("Your first name").fill(name);
  await button(phone, "Join").click();
}

export async function join(phone, url, name) {
  await phone.goto(url);
  await giveName(phone, name);
  await isSent(phone);
  return phone;
}

export const isSent = (phone) => phone.locator('.class-bar[data-state="live"]').getByText("All sent").waitFor();

/** Waits until the projector's cell says just this to a screen reader. */
export const cellSays = (wall, ...parts) => wall.getByRole("img", { name: parts.join("; "), exact: true }).waitFor();

export async function bringClassTo(teacher, address, fragment) {
  await teacher.getByRole("link", { name: "Change the game or rules" }).click();
  await button(teacher, "Bring the class here").waitFor();
  await teacher.evaluate(() => document.querySelector("main").remove());
  await teacher.goto(address + fragment);
  await settled(teacher);
  await button(teacher, "Bring the class here").click();
  await button(teacher, "Open the projector view").waitFor();
}
