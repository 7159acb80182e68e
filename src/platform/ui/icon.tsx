import type { JSX } from "preact";

/** Outlines on a 24 by 24 grid. */
export const ICONS = {
  back: "M14.5 5 7.5 12l7 7",
  close: "M6 6l12 12M18 6 6 18",
  play: "M8 5.5v13l10.5-6.5Z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  home: "M4 11.5 12 4l8 7.5M6.5 10v9.5h11V10",
  restart: "M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4.5V9h4.5",
  undo: "M9 5 4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H11",
  redo: "m15 5 4.5 4.5L15 14M19 9.5H9.5a4.75 4.75 0 0 0 0 9.5H13",
  hint: "M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5Z",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.4-1.8 3M12 19v.01",
  settings: "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M14.5 5a2.5 2.5 0 1 0 .01 0M9.5 14a2.5 2.5 0 1 0 .01 0",
  sound: "M4 9.5v5h3.5l4.5 4v-13l-4.5 4ZM15.5 9.5a3.5 3.5 0 0 1 0 5M18 6.5a7.5 7.5 0 0 1 0 11",
  muted: "M4 9.5v5h3.5l4.5 4v-13l-4.5 4ZM16 9.5l5 5M21 9.5l-5 5",
  fullScreen: "M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15",
  trophy:
    "M7.5 4.5h9v5a4.5 4.5 0 0 1-9 0ZM7.5 6.5H4c0 3 1.5 4.5 3.8 4.5M16.5 6.5H20c0 3-1.5 4.5-3.8 4.5M12 14v5.5M8.5 19.5h7",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  share: "M12 15V4M8 7.5 12 4l4 3.5M5.5 12v7.5h13V12",
  save: "M12 4v11M8 11.5l4 3.5 4-3.5M5.5 19.5h13",
  open: "M3.5 18.5v-13h6l2 2.5h9v10.5Z",
  watch: "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5C19 16.5 16 18.5 12 18.5S5 16.5 2.5 12ZM12 9.5a2.5 2.5 0 1 0 .01 0",
  review: "M4 4.5v15h16M8 7h3.5l2 4.5H16l3.5 4",
  check: "m5 12.5 4.5 4.5L19 7.5",
  star: "m12 3.5 2.6 5.5 5.9.8-4.3 4.2 1 5.9-5.2-2.8-5.2 2.8 1-5.9-4.3-4.2 5.9-.8Z",
  map: "M4.5 4.5h6v6h-6ZM13.5 4.5h6v6h-6ZM4.5 13.5h6v6h-6ZM13.5 13.5h6v6h-6Z",
  calendar: "M4.5 6.5h15v13h-15ZM4.5 11h15M8.5 4v4M15.5 4v4",
  more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  globe: "M12 3.5a8.5 8.5 0 1 0 .01 0M3.5 12h17M12 3.5c-5 4.5-5 12.5 0 17c5-4.5 5-12.5 0-17",
  lock: "M6 11h12v8.5H6ZM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  heart: "M12 19.5C1 12 4 5 8.2 5c1.8 0 3.1 1 3.8 2.5C12.7 6 14 5 15.8 5 20 5 23 12 12 19.5Z",
  flame: "M13 3c-1 5 6 7 6 12a7 6 0 0 1-14 0V9l5 7C8 9 9 5 13 3Z",
} as const;

interface IconProps {
  /** One of `ICONS`, or another outline on the same grid. */
  path: string;
  filled?: boolean;
}

export function Icon({ path, filled }: IconProps): JSX.Element {
  return (
    <svg class={filled ? "icon filled" : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
