// Plays the page of the platformer or the fighter with keys and a made-up gamepad, on a clock that only this script moves.
export default async function (page, url) {
  await page.addInitScript(() => {
    let now = 0, waiting;
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => (waiting = callback);
    window.pass = (ms) => waiting((now += ms));
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, pad];
    window.played = [];
    AudioBufferSourceNode.prototype.start = function () { played.push(this.buffer.duration); };
  });
  const open = async () => {
    await page.goto(url);
    await page.waitForFunction(() => window.pantin, null, { polling: 50 });
  };
  const look = (ms) => page.evaluate((ms) => {
    for (let left = ms; left > 0; left -= 50) pass(Math.min(left, 50));
    const { action, position } = pantin.actor, canvas = document.querySelector("canvas");
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return { action, position, dummy: pantin.dummy.action, effects: [...pantin.effects.keys()].map((effect) => effect.action),
             white: pixels.filter((pixel) => pixel === 0xffffffff).length, played };
  }, ms);
  const { keyboard } = page;
  const pad = (button, pressed) => page.evaluate(([button, pressed]) => (pad.buttons[button].pressed = pressed), [button, pressed]);
  const chip = (kind, input) => page.locator(`#inputs .${kind}[title$=" ${input}"]`);
  const seen = {};
  await open();

  if (await page.title() === "fighter") {
    seen.before = await look(50);
    for (const [verb, key] of [["down", "ArrowDown"], ["down", "ArrowRight"], ["up", "ArrowDown"], ["press", "x"], ["up", "ArrowRight"]])
      await keyboard[verb](key);
    seen.cast = await look(200);
    do seen.hit = await look(10); while (seen.hit.dummy === "idle" && seen.hit.effects.length > 0);
    seen.after = await look(1000);
    await page.locator("#boxes").dispatchEvent("click");
    seen.boxed = await page.evaluate(() => {
      let count = 0;
      CanvasRenderingContext2D.prototype.strokeRect = () => count++;
      pass(1);
      return count;
    });
    await keyboard.down("f");
    await look(500);
    await keyboard.up("f");
    seen.charged = await look(10);
    return seen;
  }

  seen.dashKey = await chip("key", "dash").textContent();
  await keyboard.press("Space");
  seen.hop = await look(157.5);
  await look(1000);
  await keyboard.down("Shift");
  seen.dashed = await look(1000);
  await keyboard.up("Shift");
  await pad(0, true);
  seen.top = await look(350);
  await pad(0, false);
  seen.landed = await look(1000);
  await page.evaluate(() => (pad.axes = [-0.9, 0.1]));
  seen.ran = await look(2500);
  await page.evaluate(() => (pad.axes = [0.1, 0]));
  await look(500);

  await chip("key", "jump").dispatchEvent("click");
  await keyboard.press("x");
  await chip("button", "jump").dispatchEvent("click");
  await pad(5, true);
  seen.binding = await look(50);
  await open();
  seen.rebound = await Promise.all([chip("key", "jump"), chip("key", "attack"), chip("button", "jump")].map((one) => one.textContent()));
  await pad(5, true);
  seen.reboundJump = await look(50);
  return seen;
}
