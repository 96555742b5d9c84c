import { StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { Lesson } from "./Lesson.tsx";

hydrateRoot(
  document.querySelector("main"),
  <StrictMode>
    <Lesson />
  </StrictMode>,
);
