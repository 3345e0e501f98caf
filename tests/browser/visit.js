// Uses a page as a reviewer would, and prints what it saw as JSON. tests/cli/browser.rs judges that.
// Usage: node visit.js PAGE FILTER_TEXT

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [file, filterText] = process.argv.slice(2);
const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
if (!executablePath) throw new Error("no chromium on PATH; set CHROMIUM to the browser's path");

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
try {
  const page = await browser.newPage({ offline: true });
  const url = pathToFileURL(file).href;
  /** @type {string[]} */
  const errors = [];
  /** @type {string[]} */
  const requests = [];
  page.on("console", (message) => errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => request.url() === url || requests.push(request.url()));
  await page.goto(url);

  const evicted = page.locator("h3:has-text('Evicted') + .table");
  const rows = evicted.locator("tbody tr:visible");
  const unfiltered = await rows.count();
  await evicted.getByRole("searchbox").fill(filterText);
  const filtered = await rows.allInnerTexts();
  await rows.getByRole("link").first().click();
  const story = await page.locator("details[open]:target:visible").innerText();

  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await background();
  await page.emulateMedia({ media: "print" });
  const printed = await background();
  await page.emulateMedia({ media: "screen" });
  await page.setViewportSize({ width: 375, height: 700 });
  const layout = await page.evaluate(() => ({
    overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    elements: [...new Set([...document.querySelectorAll("body *")].map((element) => element.localName))],
    text: document.body.textContent,
  }));
  console.log(JSON.stringify({ errors, requests, unfiltered, filtered, story, light, dark, printed, ...layout }));
} finally {
  await browser.close();
}
