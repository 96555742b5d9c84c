// Every sentence of every step, against a second run that has no recorder.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { knight_probability } from "knight-probability";
import { momentsOf } from "../../../www/course/trace/moment.ts";
import { narrate } from "../../../www/course/trace/narrate.ts";
import { study } from "../../../www/course/trace/study.ts";
import { DEF, listing } from "../../support/practice.js";
import { load, record } from "../../support/python.js";

const PLAIN_RUN = readFileSync(new URL("plain-run.py", import.meta.url), "utf8");
const body = (text) => `${DEF}${text}`;

const PROGRAMS = {
  "else and elif": body(`
    total = 0
    for step in range(5):
        if k > 50:
            total += 100
        elif step % 2:
            total += 1
        elif step == 4:
            continue
        else:
            total -= 2
    return total`),
  "one-line if": body(`
    for step in range(4):
        if step == row: continue
        if step > k: n += 1
        else: n -= 1
        if n > 99: return 5
    if k: return n
    return 0`),
  "tests over several lines": body(`
    for step in range(4):
        if (step > 0 and
                step < k + 1 and
                n > 2):
            n += 1
        if (step == 1
                or step == 3):
            row += 2
    return (n +
            row)`),
  while: body(`
    while k > 0:
        k -= 1
        while True:
            n += 1
            if n % 2:
                break
    else:
        n = 0
    return n`),
  comprehensions: body(`
    evens = [step for step in range(n) if step % 2 == 0]
    squares = [step * step
               for step in evens]
    if any(step > k for step in squares):
        evens.append(9)
    total = sum(step for step in evens if step)
    return total`),
  exceptions: `def share(count):
    if count < 0: raise ValueError
    return 8 // count
${body(`
    for count in (2, 0, -1):
        try:
            n = share(count)
        except ZeroDivisionError:
            n = -1
        except ValueError:
            pass
        finally:
            k += 1
    return n`)}`,
  "rows replaced, and keys removed": body(`
    grid = [[0] * 3 for _ in range(3)]
    grid[1] = [1, 2, 3]
    grid[1][1] += 1e-8
    seen = {(0, 0): 1, (1, 2): 2}
    del seen[1, 2]
    return 1`),
  forward: listing("forward.py").split("# For a judge")[0],
  backward: listing("backward.py"),
  recursion: listing("recursion.py"),
  memo: listing("memo.py"),
};

const near = (text, value) => Math.abs(Number(text) - value) <= 1e-5 * Math.abs(value);
const cellIn = ({ values }, name, indices) =>
  indices.split("][").reduce((part, at) => part[at], values[name]);

/** Each kind of sentence, and what makes it true. */
const CLAIMS = [
  [/^The test is (\w+)\./, ({ held }, said) => said === String(held)],
  [/^This line raises (\w+)\./, ({ raised }, name) => name === raised],
  [
    /^`\w+\((.*?)\)` is (?:called|asked again, which makes (\d+) times)\./,
    ({ call, times }, given, said = times) => given === call.join(", ") && Number(said) === times,
  ],
  [
    /^`[^`]+` returns ([^,]+?)(?:, this time with no further call)?\.(?!\d)/,
    ({ returned }, text) => near(text, returned),
  ],
  [
    /^It returns (\S+), which is right\.$/,
    ({ returned, answer }, text) => near(text, returned) && near(text, answer),
  ],
  [
    /^It returns (\S+), and the answer is (\S+)\.$/,
    ({ returned, answer }, text, right) =>
      near(text, returned) && near(right, answer) && returned !== answer,
  ],
  [
    /^`(\w+)\[([\d, ]+)\]` is removed\.$/,
    ({ before, after }, name, key) =>
      `(${key})` in before.values[name] && !(`(${key})` in after.values[name]),
  ],
  [
    /^Several squares of `(\w+)` change\.$/,
    ({ before, after }, name) =>
      after.values[name].flat().filter((value, at) => value !== before.values[name].flat()[at])
        .length > 1,
  ],
  [
    /^`(\w+)\[([\d\][]+)\]` goes from (\S+) to (\S+)\.$/,
    ({ before, after }, name, at, from, to) =>
      from !== to && near(from, cellIn(before, name, at)) && near(to, cellIn(after, name, at)),
  ],
  [
    /^`(\w+)\[([\d\][]+)\]` stays (\S+)\.$/,
    ({ before, after }, name, at, text) =>
      [before, after].every((one) => near(text, cellIn(one, name, at))),
  ],
  [
    /^`(\w+)\[([\d, ]+)\]` becomes (\S+)\.$/,
    ({ before, after }, name, key, text) =>
      !(`(${key})` in before.values[name]) && near(text, after.values[name][`(${key})`]),
  ],
  [/^`(\w+)` and `(\w+)` are now one table\./, ({ after }, a, b) => after.ids[a] === after.ids[b]],
  [/^`(\w+)` now holds a table\./, ({ after }, name) => typeof after.values[name] === "object"],
  [/^`(\w+)` is (.+?)\.(?= `|$)/, ({ after }, name, text) => text === after.texts[name]],
  [
    /^This line changes nothing that is shown\./,
    ({ before, after }) => JSON.stringify(before.texts) === JSON.stringify(after.texts),
  ],
];

for (const [name, code] of Object.entries(PROGRAMS)) {
  test(`every sentence is true: ${name}`, () => {
    for (const input of [
      [3, 2, 0, 0],
      [4, 1, 1, 2],
      [1, 0, 0, 0],
    ]) {
      const plain = load(`SOURCE = ${JSON.stringify(code)}\nINPUT = [${input}]\n${PLAIN_RUN}`);
      const events = JSON.parse(plain.printed());
      const trace = record(code, ...input);
      const { shapes, answer } = study(trace);
      const told = [];
      for (const moment of momentsOf(trace)) {
        const { step, position } = moment;
        // A step in the middle of a statement has no twin in the plain run.
        const next = trace.steps[position + 1];
        const isMidway =
          step.writes &&
          next?.line === step.line &&
          !step.call &&
          events[told.length]?.line === step.line &&
          events[told.length + 1]?.line !== step.line;
        if (isMidway) continue;
        const event = { ...events[told.length], answer: knight_probability(...input) };
        told.push(step.line);
        let rest = narrate(moment, shapes, answer);
        const where = `${input}, step ${position + 1}, line ${step.line}: ${rest}`;
        assert.equal(step.line, event.line, where);
        assert.equal(step.held, event.held, where);
        while (rest) {
          const [pattern, holds] = CLAIMS.find(([pattern]) => pattern.test(rest)) ?? [];
          assert.ok(pattern && holds(event, ...rest.match(pattern).slice(1)), where);
          rest = rest.replace(pattern, "").trim();
        }
      }
      assert.equal(told.length, events.length);
    }
  });
}
