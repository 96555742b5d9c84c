import { StrictMode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { Practice } from "./Practice.tsx";

// At once, so that the page decides whether the element is defined by then.
flushSync(() =>
  createRoot(document.querySelector("main")).render(
    <StrictMode>
      <Practice />
    </StrictMode>,
  ),
);
