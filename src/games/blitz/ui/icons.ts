/** Outlines on the same grid as the platform's icons. */
export const PUZZLE_ICONS = {
  pencil: "m4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5ZM13.5 7l3.5 3.5",
  eraser: "M9 19.5 4 14.5l10-10 6 6-9 9ZM9 9.5l6 6M11 19.5h9",
  mirror: "M12 3.5v17M8.5 7v10h-5ZM15.5 7v10h5Z",
  flip: "M4 8.5h16L16 4.5M20 15.5H4l4 4",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5",
  copy: "M9 9h10.5v10.5H9ZM5 15h-.5V4.5H15V5",
  blank: "M6 3.5h8l4.5 4.5v12.5H6ZM12.2 11v6M9.2 14h6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
} as const;
