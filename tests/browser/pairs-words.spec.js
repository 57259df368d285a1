// Pairs as a teacher of languages uses it: readable cards, speech, sharing, and play face up.

import { click, editor, expectStates, figure, finish, newDeck, picture, saveAndDeal, side } from "./support/pairs.js";
import { button, cells, copiedBy, expect, expectAccessible, expectStatus, overflow, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const PETS = "cat\tKatze\ndog\tHund\ncow\tKuh";
const GERMAN = `speed\tGeschwindigkeit\nHow are you?\tWie geht es dir?\nscience\tWissenschaft\nsorry\tEntschuldigung
train station\tBahnhof\negg\tEi\nbutterfly\tSchmetterling\nfridge\tKühlschrank\nthanks\tdanke\n${PETS}
house\tHaus\ntree\tBaum\nhospital\tKrankenhaus`;

const link = (list, rest) => `#/pairs?words=${encodeURIComponent(list)}&${rest}`;
const card = (page, text) => cells(page).filter({ has: page.getByText(text, { exact: true }) });

async function tap(page, ...texts) {
  for (const text of texts) await card(page, text).click();
}

/** The type sizes on the cards, and the words that are broken or stick out of their card or the table. */
const lettering = (page) =>
  page.locator(".pairs-words").evaluateAll((all) => {
    const table = document.querySelector(".table").getBoundingClientRect();
    const within = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
    const faults = all.flatMap((words) =>
      [...words.textContent.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(words.firstChild, index);
        range.setEnd(words.firstChild, index + word.length);
        const [box, ...more] = range.getClientRects();
        const isWhole = !more.length && within(box, words.parentNode.getBoundingClientRect()) && within(box, table);
        return isWhole ? [] : [word];
      }),
    );
    return { sizes: [...new Set(all.map((words) => Number.parseFloat(getComputedStyle(words).fontSize)))], faults };
  });

/** Gives the page these voices, and a list `said` of what they say. */
const installVoices = (page, voices) =>
  page.addInitScript((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.name}: ${text}`);
  }, voices);

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 } });

  test("twenty words are whole, in one size, on a board that keeps its size to the end", async ({ page }) => {
    await page.goto(link(GERMAN.split("\n").slice(0, 10).join("\n"), "cards=20"));
    await expect(page.locator("[role=row]")).toHaveCount(10);
    const before = await page.getByRole("grid").boundingBox();
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
    await finish(page);
    expect(await page.getByRole("grid").boundingBox()).toEqual(before);
    const { sizes, faults } = await lettering(page);
    expect([sizes.length, faults]).toEqual([1, []]);
    expect(sizes[0]).toBeGreaterThanOrEqual(13);
  });

  test("where thirty words don't fit, fewer are offered, and those do", async ({ page }) => {
    await page.goto(link(GERMAN, "cards=30&mode=face-up"));
    await page.getByRole("button", { name: /^Deal \d+ cards$/ }).click();
    await expect(page.getByText("need more room")).toHaveCount(0);
    await expect.poll(async () => (await lettering(page)).faults).toEqual([]);
    expect(await cells(page).count()).toBeLessThan(30);
  });

  test("the card of a lapse is brought into view", async ({ page }) => {
    await page.goto(`#/pairs?rows=30&deck=${Array.from({ length: 30 }, (_, card) => card % 15)}`);
    const pairs = Array.from({ length: 15 }, (_, card) => [card, card + 15]).flat();
    await click(page, 29, 0, 14, 1, ...pairs);
    await page.getByRole("button", { name: /Replay/ }).click();
    await expect(cells(page).nth(29)).toContainText("Seen on turn 1");
    await expect(cells(page).nth(29)).toBeInViewport({ ratio: 1 });
  });
});

test("a double tap on a miss's second card starts no turn, nor chooses for the next player", async ({ page }) => {
  await page.goto("#/pairs?deck=0,1,0,1&rows=2&players=human,human");
  await click(page, 0, 1, 1);
  await expect(figure(page, "Turns")).toHaveText("1");
  await expectStates(page, "bbbb");
});

test("face up, missed words are listed, offered again, dealt first, and asked in Practice", async ({ page }) => {
  await page.goto(link(PETS, "mode=face-up"));
  await tap(page, "cat");
  await expect(card(page, "cat")).toHaveAttribute("aria-selected", "true");
  await tap(page, "Hund", "cow", "Kuh", "cat", "Katze", "dog", "Hund");
  await expect(page.getByRole("list", { name: "Missed words" }).locator("li")).toHaveText(["catKatze", "dogHund"]);
  await expect(figure(page, "Wrong")).toHaveText("1");
  await expect(figure(page, "Best")).toHaveText(/^\d+:\d\d$/);
  await expectAccessible(page);
  await button(page, "Play these 2").click();
  await expect(cells(page)).toHaveCount(4);

  await page.goto(link(GERMAN, "cards=4&mode=face-up"));
  await expect(page.locator(".pairs-deck")).not.toContainText("Missed words");
  await expect.poll(async () => (await cells(page).allTextContents()).sort()).toEqual(["Hund", "Katze", "cat", "dog"]);

  await page.goto("#/");
  await page.getByRole("link", { name: /Practice.*2 cards due/ }).click();
  await button(page, "Start").click();
  await expect(page.locator(".pairs-asked")).toHaveText("dog");
  await tap(page, "Kuh");
  await expect(page.locator(".talk")).toContainText("“Kuh” goes with “cow”.");
  await tap(page, "Hund");
  await button(page, "Next").click();
  await expect(page.locator(".pairs-asked")).toHaveText("cat");
  await tap(page, "Katze");
  await button(page, "Finish").click();
  await expect(page.locator(".result")).toContainText("1 of 2 right");
});

test("drawings are played against their names, which only the device's own voice says", async ({ page }) => {
  await installVoices(page, [
    { name: "Server", lang: "ja-JP", localService: false, default: true },
    { name: "Device", lang: "ja_JP", localService: true },
    { name: "Server", lang: "ko-KR", localService: false },
  ]);
  await page.goto("#/pairs?cards=2");
  await button(page, "New game").click();
  await page.getByLabel("Match each drawing with").selectOption("Its word in 한국어");
  await expect(page.getByRole("dialog")).toContainText("no voice of its own for Korean");
  await page.getByLabel("Match each drawing with").selectOption("Its word in 日本語");
  await page.getByLabel("Say the words aloud").check();
  await button(page, "Start").click();
  await expect(page).toHaveURL(/language=ja/);
  await finish(page);
  await expect(page.locator(".pairs-front use")).toHaveCount(1);
  expect(await page.evaluate(() => window.said)).toEqual([
    `Device: ${await page.locator(".pairs-words").textContent()}`,
  ]);
});

test("a link brings a deck's name and voices, and the deck can be kept", async ({ page }) => {
  await installVoices(page, []);
  await page.goto(link(PETS, "name=Pets&speak=,de"));
  await expect(page.locator(".panel")).toContainText("no voice of its own for German");
  expect(await copiedBy(page, button(page, "Share"))).toMatch(/name=Pets.*speak=,de/);
  await button(page, "Keep this deck").click();
  await expect(button(page, "Keep this deck")).toHaveCount(0);
  await page.goto("#/pairs");
  await expect(cells(page)).toHaveCount(20);
  await button(page, "New game").click();
  await button(page, "Pets").click();
  await expect(page.getByLabel("Say side 2 aloud in").locator(":checked")).toHaveText("German");
});

test("a picture matches its word, and the deck reaches another device as a file", async ({
  page,
  browser,
  baseURL,
}) => {
  await newDeck(page);
  await page.getByLabel("Name").fill("Colours");
  await side(page, 1, 1).fill("rot");
  await page.getByLabel("Picture for side 2 of row 1").setInputFiles(picture("red", "red"));
  await expect(editor(page).getByRole("button", { name: "Remove red" })).toBeVisible();
  await saveAndDeal(page, 2);
  await click(page, 0, 1);
  await expect(page.locator(".pairs-front img")).toHaveCount(1);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Share").click()]);
  expect(download.suggestedFilename()).toBe("Colours.deck.json");

  const pupil = await browser.newPage({ baseURL, reducedMotion: "reduce", serviceWorkers: "block" });
  await pupil.goto("#/pairs");
  await button(pupil, "New game").click();
  await pupil.getByLabel("Open a deck file").setInputFiles(await download.path());
  await expect(button(pupil, "Colours")).toHaveAttribute("aria-pressed", "true");
  await button(pupil, "Start").click();
  await expect(cells(pupil)).toHaveCount(2);
  await click(pupil, 0, 1);
  await expectStatus(pupil, "over");
  await expect(pupil.locator(".pairs-front img")).toHaveCount(1);
  await expect(pupil.locator(".pairs-words")).toHaveText("rot");
  await pupil.close();
});
