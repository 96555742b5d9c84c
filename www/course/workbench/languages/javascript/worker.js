// Runs JavaScript that is a plain script.
import { wrap } from "./script.js";
import { serveScripts } from "./serve.js";

serveScripts(wrap);
