// Once this is imported, so can TypeScript be. Node 20 cannot read it unaided.
import { register } from "node:module";

register("./strip-types.js", import.meta.url);
