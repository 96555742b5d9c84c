// When anything but an edit of that very text replaces a draft, the text stays in storage.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readListing } from "../../../tools/build/listings.js";
import { LANGUAGES } from "../../../www/course/workbench/languages/index.ts";
import { openDraft, storageOf } from "../../support/workbench.js";

const WORK = "def knight_probability(n, k, row, column):\n    return my_long_work(n, k)\n";

function give(draft, code) {
  draft.give(code);
  draft.settle();
}

function storedWork() {
  const entries = new Map();
  const storage = storageOf(entries);
  openDraft("python", storage).edit(WORK);
  return { entries, storage };
}

test("a host's keystrokes are edits, and keep nothing", () => {
  const draft = openDraft("python", storedWork().storage);
  draft.hasEditor = false;
  for (const code of [WORK, `${WORK}#`, WORK, WORK.replace("long_", ""), WORK, WORK.slice(1)])
    give(draft, code);
  assert.deepEqual(draft.replaced, []);
});

/** Opens a workbench beside a host's editor, which has read this stored draft. */
function besideEditorWith(text) {
  const storage = storageOf();
  openDraft("python", storage).edit(text);
  const draft = openDraft("python", storage);
  draft.hasEditor = false;
  draft.readForHost();
  return draft;
}

const PROGRAMS = ["forward.py", "memo.py", "forward.js", "memo.js", "backward.java"].map(
  readListing,
);

test("so are deleting any three lines, formatting and renaming", () => {
  for (const program of PROGRAMS) {
    const lines = program.split("\n");
    for (const code of [
      ...lines.map((_, index) => lines.toSpliced(index, 3).join("\n")),
      program.replace(/^/gm, "    "),
      program.replaceAll(", ", ",\n  ").replaceAll(";", "").replaceAll('"', "'"),
      program.replace(/\s+/g, " "),
      program.replaceAll("MOVES", "JUMPS"),
    ]) {
      const draft = besideEditorWith(program);
      give(draft, code);
      assert.deepEqual([draft.code, draft.replaced], [code, []]);
    }
  }
});

test("beside a host's editor, a draft is kept if most of it goes", () => {
  const { starter } = LANGUAGES.python;
  const heading = `${"# The task, at length\n".repeat(9)}def solve(n):\n`;
  const documented = `def solve(n):\n    """\n${"    The task, at length\n".repeat(9)}    """\n`;
  const plan = starter.replace("    return", "    # Count.\n    # Add.\n    # Divide.\n    return");
  for (const [work, code] of [
    ...PROGRAMS.flatMap((work) => ["", starter, work.slice(0, 40)].map((code) => [work, code])),
    [`${heading}    a = n\n    return a\n`, `${heading}    pass\n`],
    [plan, starter],
    [`${documented}    a = n\n    return a\n`, `${documented}    pass\n`],
    [
      starter.replace("0.0", `sum(${"0 <= row + a < n and ".repeat(4)}1 for a in MOVES) / 8`),
      starter,
    ],
    ["# one line of work", "# start"],
  ]) {
    const draft = besideEditorWith(work);
    give(draft, code);
    assert.deepEqual(draft.replaced, [work]);
  }
});

test("any change keeps the draft if our editor is shown, or if the host has not seen it", () => {
  for (const hasEditor of [true, false]) {
    for (const code of [WORK.slice(0, -2), `${WORK}#`, WORK.replace("k)", "n)")]) {
      const draft = Object.assign(openDraft("python", storedWork().storage), { hasEditor });
      if (hasEditor) draft.readForHost();
      give(draft, code);
      assert.deepEqual([draft.code, draft.replaced], [code, [WORK]]);
    }
  }
});

test("typing a lost character again ends the offer", () => {
  const draft = openDraft("python", storedWork().storage);
  give(draft, WORK.replace("k)\n", "k\n"));
  draft.edit(WORK);
  assert.deepEqual(draft.replaced, []);
});

test("Undo and Redo of a Restore keep the work", () => {
  for (const starter of ["# start", LANGUAGES.python.starter]) {
    const { storage } = storedWork();
    const draft = openDraft("python", storage);
    give(draft, starter);
    draft.restore(WORK);
    for (const code of [starter, WORK, starter]) draft.edit(code);
    const { code, replaced } = openDraft("python", storage);
    assert.deepEqual([code, replaced], [starter, [WORK]]);
  }
});

test("any other text keeps the draft, whatever it shares with it", () => {
  const [heading] = WORK.split("\n");
  for (const code of ["", "# start", LANGUAGES.python.starter, `${heading}\n    return 0\n`]) {
    const { entries, storage } = storedWork();
    give(openDraft("python", storage), code);
    const { code: stored, replaced } = openDraft("python", storage);
    assert.deepEqual([stored, replaced], [code, [WORK]]);
    const entry = entries.get("knight-probability:replaced:python");
    assert.equal(entry, JSON.stringify({ version: 1, value: [WORK] }));
  }
});

test("no actions of two tabs lose a text that no one has edited", () => {
  let written = 0;
  /** No two are alike enough for one to be an edit of the other. */
  const fresh = () => String.fromCodePoint(0x4e00 + written++).repeat(40);
  const ACTIONS = {
    give: (draft) => give(draft, fresh()),
    type(draft) {
      const typed = draft.code + fresh()[0];
      if (draft.hasEditor) draft.edit(typed);
      else give(draft, typed);
    },
    language: (draft) => draft.open(draft.language === "python" ? "java" : "python"),
    editor(draft) {
      draft.hasEditor = !draft.hasEditor;
      draft.settle();
    },
    run: (draft) => draft.saveForJob(),
    restore: (draft) => draft.replaced.length > 0 && draft.restore(draft.replaced[0]),
    refresh: (draft) => draft.refresh(),
    read: (draft) => draft.readForHost(),
  };
  const steps = [0, 1].flatMap((tab) => Object.keys(ACTIONS).map((name) => [tab, name]));
  const plans = steps.flatMap((a) => steps.flatMap((b) => steps.map((c) => [a, b, c])));
  for (const plan of plans) {
    written = 0;
    const entries = new Map();
    const storage = storageOf(entries);
    for (const language of ["java", "python"]) openDraft(language, storage).edit(fresh());
    const tabs = [openDraft("python", storage), openDraft("python", storage)];
    tabs[1].hasEditor = false;
    give(tabs[1], tabs[1].code);
    const texts = (language) =>
      ["draft", "replaced"].flatMap(
        (name) =>
          JSON.parse(entries.get(`knight-probability:${name}:${language}`) ?? "{}").value ?? [],
      );
    for (const [tab, name] of [...plan, [1, "type"], [0, "type"]]) {
      const before = { python: texts("python"), java: texts("java") };
      const edited = name === "type" && tabs[tab].code;
      ACTIONS[name](tabs[tab]);
      for (const [language, earlier] of Object.entries(before)) {
        const lost = earlier.filter((text) => text !== edited && !texts(language).includes(text));
        assert.deepEqual(lost, [], plan.join(" "));
      }
    }
  }
});

test("with no room to keep a draft it is not replaced, and the notice goes once there is", () => {
  const { storage } = storedWork();
  const { setItem } = storage();
  const draft = openDraft("python", storage);
  storage().setItem = (key, value) => {
    if (key.includes("replaced")) throw new Error("full");
    setItem(key, value);
  };
  give(draft, "# start");
  assert.match(draft.notice, /Storage is full/);
  assert.deepEqual([openDraft("python", storage).code, draft.replaced], [WORK, [WORK]]);

  Object.assign(storage(), { setItem });
  draft.edit("# start!");
  const { code, replaced } = openDraft("python", storage);
  assert.deepEqual([draft.notice, code, replaced], ["", "# start!", [WORK]]);
});

test("Reset removes the replaced drafts too", () => {
  const { entries, storage } = storedWork();
  const draft = openDraft("python", storage);
  give(draft, "# start");
  draft.reset();
  assert.deepEqual([entries.size, draft.replaced, draft.untouched], [0, [], true]);
});
