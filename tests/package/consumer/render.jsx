import { renderToString } from "react-dom/server";
import { Lesson } from "./Lesson.tsx";

console.log(renderToString(<Lesson />));
