// For browser.js: plays a game of the manual's, on a clock of its own.
export default async function (page, url) {
  await page.clock.install({ time: 0 });
  await page.goto(url);
  await page.waitForFunction(() => window.actors?.().every(Boolean));
  await page.clock.pauseAt(3600000);
  const state = () => page.evaluate(() => window.actors().map((actor) => ({ action: actor.action, x: actor.position[0], hat: actor.part("hat") })));
  const after = async (ms) => (await page.clock.runFor(ms), state());
  const tap = async (key, ms) => {
    await page.keyboard.down(key);
    const seen = await after(ms);
    await page.keyboard.up(key);
    return seen;
  };

  const [start] = await after(100), [walking] = await tap("ArrowRight", 400), [stopped] = await after(300);
  await page.evaluate(() => {
    const [hero, foe] = window.actors(), [x, y] = foe.position;
    hero.position = [x - 30, y, 0];
  });
  const [, foe] = await tap("x", 300), [dressed] = await tap("c", 50);
  await page.clock.resume();
  const picture = await page.locator("canvas").screenshot();
  return { walking: walking.action, wentRight: walking.x > start.x, stopped: stopped.action, foe: foe.action, hat: dressed.hat,
           picture: `,${picture.toString("base64")}` };
}
