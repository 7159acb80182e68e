import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { common } from "../text/en.ts";
import { IconButton } from "./button.tsx";
import { ICONS } from "./icon.tsx";

interface PageProps {
  title: string;
  /** Called for the back button, on screen or on a gamepad. */
  onBack?: (() => void) | undefined;
  backLabel?: string;
  /** Buttons at the end of the title bar. */
  tools?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A whole screen outside play: a title bar above content that scrolls if it must. */
export function Page({ title, onBack, backLabel, tools, class: name = "", children }: PageProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // Keyboards and screen readers start from the top of each new screen.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class={`page ${name}`}>
      <div class="page-title">
        {onBack && (
          <span data-back>
            <IconButton icon={ICONS.back} label={backLabel ?? common.back()} onClick={onBack} />
          </span>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {tools}
      </div>
      {children}
    </div>
  );
}
