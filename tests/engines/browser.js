// node browser.js URL [SCRIPT]: opens a page in headless Chromium and prints, as JSON, what it found. That is the value
// of the page's `result`, or else what SCRIPT's default export returns when given the page.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

const [url, script] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath: execSync("command -v chromium").toString().trim(),
  args: ["--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync"],
});
try {
  const page = await browser.newPage({ viewport: { width: 900, height: 500 } });
  page.setDefaultTimeout(120000);
  const broken = new Promise((_, reject) => page.on("pageerror", reject));
  const work = async () => {
    if (script) return (await import(script)).default(page, url);
    await page.goto(url);
    return (await page.waitForFunction(() => window.result)).jsonValue();
  };
  console.log(JSON.stringify(await Promise.race([work(), broken])));
} finally {
  await browser.close();
}
