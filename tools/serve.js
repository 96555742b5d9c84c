import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves a folder on loopback. Port 0 takes a free one.
 *
 * @param {string} folder
 * @param {number} port
 */
export async function serve(folder, port) {
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${address.port}/` };
}
