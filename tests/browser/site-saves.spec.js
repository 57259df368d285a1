import { accept, exported, offer, stored } from "./support/data.js";
import { button, cellAt, cells, expect, expectAccessible, expectStatus, states, test } from "./support/test.js";

const unfinished = (page) => page.getByRole("list", { name: "Unfinished" }).getByRole("link");

/** A board of one row. A click on its second cell opens only that cell. */
const strip = (width) => `#/mines?layout=${"*".padEnd(width, ".")}`;

async function begin(page, width) {
  await page.goto(strip(width));
  await expect(cells(page)).toHaveCount(width);
  await cellAt(page, 0, 1).click();
  await expect(cellAt(page, 0, 1)).toHaveAttribute("data-state", "open");
}

test("the fifty-first unfinished game pushes out the oldest, by name, and it can be brought back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (let width = 3; width < 53; width++) await begin(page, width);
  await expect(page.getByText("Only 50 unfinished")).toHaveCount(0);
  await begin(page, 53);
  await expect(page.getByText("Only 50 unfinished")).toContainText("3×1");
  await button(page, "Open it").click();
  await expect.poll(() => states(page)).toEqual(["covered", "open", "covered"]);
  await button(page, "Games").click();
  await expect(unfinished(page)).toHaveCount(50);
});

test("a deleted game can be brought back, and a double-click deletes one", async ({ page }) => {
  for (const width of [3, 4, 5]) await begin(page, width);
  await button(page, "Games").click();
  await expectAccessible(page);
  await page
    .getByRole("button", { name: /^Delete/ })
    .first()
    .dblclick();
  await expect(unfinished(page)).toHaveCount(2);
  await button(page, "Bring it back").click();
  await expect(unfinished(page)).toHaveCount(3);

  await page
    .getByRole("button", { name: /^Delete/ })
    .last()
    .click();
  await page.reload();
  await button(page, "Games").click();
  await page.getByText("Recently deleted").click();
  await page.getByRole("button", { name: /^Bring back/ }).click();
  await unfinished(page).last().click();
  await expect.poll(() => states(page)).toEqual(["covered", "open", "covered"]);
});

test("the id of a game that is not here is named, and play goes on", async ({ page }) => {
  await page.goto("#/mines?game=00000000002a");
  await expect(page.getByRole("alert")).toContainText("not in this browser");
  await expectStatus(page, "playing");
});

// Two people on a small board: nothing moves unless the test moves it, and games are short.
const BOARDS = ["..../.01./.10./....", ".01./.10./...."].map((board) => `board=${board}&players=human,human`);

const drawing = (page) => cells(page).evaluateAll((all) => all.map((cell) => cell.dataset.colour ?? ".").join(""));

for (const seed of [1, 2]) {
  test(`random steps lose no game and count none twice (seed ${seed})`, async ({ page, context, browser, baseURL }) => {
    let state = seed;
    const below = (bound) => {
      state = (state * 48271) % 2147483647;
      return state % bound;
    };
    const tabs = [page, await context.newPage()];
    const elsewhere = await browser.newPage({ baseURL, serviceWorkers: "block" });
    /** Each game's board after its latest move, by id. */
    const played = new Map();
    const finished = new Set();
    const idOf = (tab) => tab.evaluate(() => history.state);

    const open = async (tab, query = BOARDS[below(BOARDS.length)]) => {
      await tab.goto("#/");
      await expect(cells(tab)).toHaveCount(0);
      await tab.goto(`#/reversi?${query}`);
      await cells(tab).first().waitFor();
    };
    /** Does something that changes the board, and notes the game that it leaves. */
    const move = async (tab, act) => {
      const before = await drawing(tab);
      await act();
      await expect.poll(() => drawing(tab)).not.toBe(before);
      const [id, board] = [await idOf(tab), await drawing(tab)];
      played.set(id, board);
      if ((await tab.locator("main").getAttribute("data-status")) === "over") finished.add(id);
      for (const other of tabs) if ((await idOf(other)) === id) await expect.poll(() => drawing(other)).toBe(board);
    };
    const play = async (tab) => {
      const legal = tab.locator("[data-state=legal]");
      for (let moves = 1 + below(7); moves > 0 && (await legal.count()); moves--) {
        await move(tab, async () => legal.nth(below(await legal.count())).click());
      }
    };
    const sendElsewhere = async (tab) => {
      await offer(elsewhere, await exported(tab));
      if (await button(elsewhere, "Import").isEnabled()) await accept(elsewhere);
      else await elsewhere.keyboard.press("Escape");
    };
    const steps = [
      play,
      play,
      play,
      async (tab) => (await button(tab, "Undo").isEnabled()) && move(tab, () => button(tab, "Undo").click()),
      async (tab) => {
        if (!(await button(tab, "Restart").isEnabled())) return;
        const id = await idOf(tab);
        await button(tab, "Restart").click();
        await expect.poll(() => idOf(tab)).not.toBe(id);
      },
      open,
      async (tab) => {
        await tab.getByText("Editor", { exact: true }).click();
        await tab.getByText("Play", { exact: true }).click();
      },
      async (tab) => {
        await tab.getByRole("link", { name: "Home" }).click();
        await expect(cells(tab)).toHaveCount(0);
        await tab.goBack();
      },
      (tab) => tab.reload(),
      async (tab) => {
        await sendElsewhere(tab);
        await offer(tab, await exported(elsewhere));
        await expect(tab.getByRole("dialog")).toContainText("nothing new");
        await open(tab);
      },
    ];

    for (const tab of tabs) await tab.emulateMedia({ reducedMotion: "reduce" }).then(() => open(tab));
    for (let count = 0; count < 40; count++) {
      const tab = tabs[below(2)];
      await steps[below(steps.length)](tab);
      await button(tab, "Games").waitFor();
    }

    expect([played.size > 2, finished.size > 0]).toEqual([true, true]);
    await sendElsewhere(page);
    for (const device of [page, elsewhere]) {
      await open(device);
      await button(device, "Games").click();
      const links = await device.locator(".saved-games a").evaluateAll((all) => all.map((link) => link.hash));
      expect(links.sort()).toEqual([...played.keys()].map((id) => `#/reversi?game=${id}`).sort());
      for (const [id, board] of played) {
        await open(device, `game=${id}`);
        await expect.poll(() => drawing(device)).toBe(board);
      }
      const history = (await stored(device))["parlour.reversi.history"].trim().split("\n");
      expect(history.map((line) => JSON.parse(line).id).sort()).toEqual([...finished].sort());
    }
    await elsewhere.close();
  });
}
