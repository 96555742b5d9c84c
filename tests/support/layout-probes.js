/** Runs in the page, after the probes. Each function names what is wrong with an element's layout. */
export function installLayoutProbes() {
  const boxOf = (node) => node.getBoundingClientRect();
  const shown = (walk, selector) =>
    [...walk.shadowRoot.querySelectorAll(selector)].filter(
      (node) => boxOf(node).height > 0 && getComputedStyle(node).visibility === "visible",
    );
  const nameOf = (node) => node.ariaLabel ?? `${node.part}${node.className}`;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height, 16) / 3;
  const overlapping = (things) =>
    things.flatMap((a, index) =>
      things
        .slice(index + 1)
        .filter((b) => overlap(a.box, b.box))
        .map((b) => `${a.name} overlaps ${b.name}`),
    );

  function boardFaults(walk) {
    const canvases = shown(walk, "canvas");
    const expected = walk.pace === "square" ? 2 : 1;
    if (canvases.length !== expected) return [`${canvases.length} of ${expected} boards`];
    return canvases.flatMap((canvas, index) => {
      const { side, width, height, left, top } = picture(walk, index);
      const box = boxOf(canvas);
      const drawn = (side * box.width) / width;
      return [
        drawn < 119.5 ? `a board of ${drawn} px` : [],
        Math.abs(box.width / width - box.height / height) > 0.02 ? "a stretched board" : [],
        left + side > width || top + side > height ? "a board beyond its canvas" : [],
      ].flat();
    });
  }

  /** Every word and number that can be seen, with a box for each line that it is on. */
  function wordsOf(walk) {
    return shown(walk, ".content *:not(.unseen, .unseen *, option)").flatMap((node) =>
      [...node.childNodes]
        .filter((child) => child instanceof Text)
        .flatMap((text) =>
          [...text.data.matchAll(/\S+/g)].map(({ 0: name, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + name.length);
            return { name, node, lines: [...range.getClientRects()].filter(({ width }) => width) };
          }),
        ),
    );
  }

  function textFaults(walk) {
    const words = wordsOf(walk);
    const cut = words.filter(({ name, node, lines }) => {
      const { left, right } = boxOf(node.closest("button, label, [part]") ?? walk);
      const spills = lines.some((line) => line.left < left - 1 || line.right > right + 1);
      return spills || (/^\P{L}*\d\P{L}*$/u.test(name) && lines.length > 1);
    });
    return [
      ...cut.map(({ name }) => `“${name}” is cut`),
      ...shown(walk, ".fields input")
        .filter((input) => input.scrollWidth > input.clientWidth)
        .map(({ value }) => `the field with ${value} is cut`),
      ...overlapping(words.flatMap(({ name, lines }) => lines.map((box) => ({ name, box })))),
    ];
  }

  function reachFaults(walk) {
    const scroller = part(".layout", walk);
    scroller.scrollTop = 0;
    const { top, left } = boxOf(scroller);
    const things = (selector) =>
      shown(walk, selector).map((node) => ({ name: nameOf(node), box: boxOf(node) }));
    const [panels, controls] = [things("[part]"), things("button, select, input, canvas")];
    const beyond = [...panels, ...controls].filter(
      ({ box }) =>
        box.top < top - 1 ||
        box.bottom > top + scroller.scrollHeight + 1 ||
        box.left < left - 1 ||
        box.right > left + scroller.clientWidth + 1,
    );
    const hasMore = scroller.scrollHeight - scroller.clientHeight > 1;
    return [
      ...overlapping(panels),
      ...overlapping(controls),
      ...beyond.map(({ name }) => `${name} is out of reach`),
      ...controls.filter(({ box }) => box.width < 36).map(({ name }) => `${name} is too small`),
      ...(inView(scroller, walk, false) ? [] : ["it spills from its box"]),
      ...(hasMore === shown(walk, ".cue").length > 0 ? [] : ["the cue is wrong"]),
    ];
  }

  /** Forces each arrangement in turn on a larger board, to see whether the first screen would hold it. */
  function largerBoards(walk) {
    const [content, canvas] = [part(".content", walk), part("canvas", walk)];
    const [classes, style] = [content.className, content.style.cssText];
    const larger = canvas.offsetWidth + 6;
    const holding = ["", "beside", "stacked", "beside stacked"].filter((arrangement) => {
      content.className = `${classes.replace(/beside|stacked/g, "")} ${arrangement} measuring cramped`;
      content.style.cssText = `${style}; --canvas: ${larger}px; --picture: 0px`;
      const last = arrangement.includes("beside") ? ".picture" : ".side";
      const fits = boxOf(part(last, walk)).bottom <= boxOf(walk).bottom;
      return canvas.offsetWidth >= larger && fits;
    });
    Object.assign(content, { className: classes }).style.cssText = style;
    return holding.map((arrangement) => `“${arrangement}” would hold a board of ${larger} px`);
  }

  Object.assign(window, {
    largerBoards,
    layoutFaults: (walk) => [...boardFaults(walk), ...textFaults(walk), ...reachFaults(walk)],
    /** Where each button, menu and field is, but for those that `except` selects. */
    controlPlaces: (except = "none") =>
      shown(window.walk, `:is(button, select, input):not(${except})`).map(
        (node) => `${Math.round(boxOf(node).x)},${Math.round(boxOf(node).y)}`,
      ),
    doubled: (words) =>
      JSON.parse(JSON.stringify(words), (key, text) =>
        typeof text === "string" && key !== "locale"
          ? `${text} ${text.replace(/\{\w+\}/g, "xxx")}`
          : text,
      ),
  });
}
