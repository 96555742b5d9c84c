// Outlines in a 24×24 box.
export const KNIGHT =
  "M6 21h13c0-7-.5-15-8-16.5L10 2 8.5 5l-5 6.5 2 2.5L9 12.5l2.5-1.5C11 15 6.5 16 6 21z";
export const PLAY = "M8 5v14l11-7z";
export const PAUSE = "M7 5h4v14H7zm6 0h4v14h-4z";
export const RESTART = "M6 6h2v12H6zm3 6 9 6V6z";
export const LEFT = "m15 5 1.6 1.6-5.4 5.4 5.4 5.4L15 19l-7-7z";
export const RIGHT = "M9 5 7.4 6.6l5.4 5.4-5.4 5.4L9 19l7-7z";
export const UP = "m5 15 1.6 1.6 5.4-5.4 5.4 5.4L19 15l-7-7z";
export const DOWN = "m5 9 1.6-1.6 5.4 5.4 5.4-5.4L19 9l-7 7z";
export const CLOSE =
  "m6 7.5 1.5-1.5 4.5 4.5L16.5 6 18 7.5 13.5 12l4.5 4.5-1.5 1.5-4.5-4.5L7.5 18 6 16.5l4.5-4.5z";
