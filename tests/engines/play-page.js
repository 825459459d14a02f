// Uses the page of the web format as a visitor would, on a clock that only this script moves.
export default async function (page, url) {
  const requests = [];
  page.on("request", (request) => requests.push(request.url().split(":")[0]));
  await page.addInitScript(() => {
    let now = 0, waiting;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => (waiting = callback);
    window.pass = (ms) => waiting((now += ms));
  });
  await page.goto(url);
  await page.waitForFunction(() => window.pantin, null, { polling: 50 });
  await page.evaluate(() => (document.querySelector("#zoom").value = 1));

  const look = (ms) => page.evaluate((ms) => {
    pass(ms);
    const { action, frame, facing, position } = pantin.actor;
    return { action, frame, facing, position, status: document.querySelector("output").textContent,
             picture: document.querySelector("canvas").toDataURL() };
  }, ms);
  const click = (group, index) => page.locator(`${group} button`).nth(index).dispatchEvent("click");

  const seen = { title: await page.title(), actions: await page.locator("#actions button").allTextContents() };
  await click("#actions", 1);
  await click("#outfits", 1);
  seen.clicked = await look(40);
  await page.keyboard.down("ArrowLeft");
  seen.walked = await look(120);
  return { ...seen, requests };
}
