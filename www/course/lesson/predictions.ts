// Asks the reader for a value before showing it.
import { find } from "../../shared/dom.ts";
import { feedbackOn } from "./feedback.ts";

function startPrediction(form: HTMLFormElement) {
  const [input, output] = [find("input", "", form), find("output", "", form)];
  const traps = [...form.querySelectorAll("[data-trap]")].map((trap) => {
    const [above, below] = `${trap.getAttribute("data-trap")}`.split("/").map(Number);
    return { value: above / below, reply: trap.textContent.trim() };
  });

  const clear = () => Object.assign(output, { className: "", textContent: "" });
  input.addEventListener("input", clear);
  form.addEventListener("submit", (event) => {
    // The form's method keeps the page in place without this script, but only from Firefox 98.
    event.preventDefault();
    const { right, reply } = feedbackOn(input.value, Number(form.dataset.answer), traps);
    Object.assign(output, { className: right ? "right" : "", textContent: reply });
    if (right) find("details", "", form).open = true;
  });
  clear();
}

export function startPredictions() {
  for (const form of document.querySelectorAll("form"))
    if (form.dataset.answer) startPrediction(form);
}
