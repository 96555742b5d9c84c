// Runs JavaScript that is a plain script.
import { wrap } from "./script.ts";
import { serveScripts } from "./serve.ts";

serveScripts(wrap);
