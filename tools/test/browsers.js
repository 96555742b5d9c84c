// Finds, installs and launches the browsers that tests and benchmarks run in.
import { homedir } from "node:os";
import { join } from "node:path";
import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from "@puppeteer/browsers";
import puppeteer from "puppeteer-core";
import { findProgram, isProgram, run, say } from "../shell.js";

/** @typedef {keyof typeof BROWSERS} BrowserName */

const BROWSERS = {
  chromium: {
    setting: "CHROMIUM_PATH",
    // The shell is the same engine without the browser's own windows, so tests run quicker.
    programs: [
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
      "chrome",
    ],
    elsewhere: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
  },
  firefox: {
    setting: "FIREFOX_PATH",
    programs: ["firefox-esr", "firefox"],
    elsewhere: [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ],
  },
};

const cacheDir = join(homedir(), ".cache", "puppeteer");
const isRoot = process.getuid?.() === 0;

/** @param {BrowserName} name */
async function findBrowser(name) {
  const { setting, programs, elsewhere } = BROWSERS[name];
  const chosen = process.env[setting];
  if (chosen && !isProgram(chosen)) throw new Error(`${setting} is not a program: ${chosen}`);
  const found = chosen || (findProgram(...programs) ?? elsewhere.find(isProgram));
  if (found || name !== "chromium") return found;
  const downloads = await getInstalledBrowsers({ cacheDir });
  return downloads.find(({ browser }) => browser === Browser.CHROME)?.executablePath;
}

export async function findBrowsers() {
  /** @type {BrowserName[]} */
  const found = [];
  for (const name of /** @type {BrowserName[]} */ (Object.keys(BROWSERS))) {
    if (await findBrowser(name)) found.push(name);
  }
  return found;
}

/** The browsers on this machine, after installing Chromium if there is none. */
export async function ensureBrowsers() {
  if ((await findBrowsers()).length === 0) await installChromium();
  return findBrowsers();
}

async function installChromium() {
  if (isRoot && findProgram("apt-get")) {
    say("No browser found: installing the chromium package");
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    await run("apt-get", ["update", "-qq"]);
    await run("apt-get", ["install", "-y", "-qq", "chromium"], { env });
    return;
  }
  say(`No browser found: downloading Chrome to ${cacheDir}`);
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error("No Chrome download suits this system. Set CHROMIUM_PATH.");
  const buildId = await resolveBuildId(Browser.CHROME, platform, "stable");
  await install({ browser: Browser.CHROME, buildId, cacheDir });
}

/**
 * @param {BrowserName} name
 * @param {{ darkSystem?: boolean }} [options] Unlike emulation, which is forced on every frame.
 */
export async function launch(name, { darkSystem = false } = {}) {
  const executablePath = await findBrowser(name);
  if (!executablePath) throw new Error(`${name} is not installed. Set ${BROWSERS[name].setting}.`);
  if (name === "firefox") {
    const extraPrefsFirefox = darkSystem ? { "ui.systemUsesDarkTheme": 1 } : {};
    return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  }
  const args = [
    "--disable-quic",
    "--disable-component-update",
    // Each window would start pages of its own for these.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI",
    ...(darkSystem ? ["--blink-settings=preferredColorScheme=0"] : []),
    ...(isRoot ? ["--no-sandbox"] : []),
  ];
  // A scrollbar takes room, as it does for visitors.
  return puppeteer.launch({ executablePath, args, ignoreDefaultArgs: ["--hide-scrollbars"] });
}
