import type { ComponentChildren, JSX } from "preact";
import { ICONS, Icon } from "./icon.tsx";

interface PressableProps {
  onClick(): void;
  disabled?: boolean;
}

interface ButtonProps extends PressableProps {
  children: ComponentChildren;
  icon?: string;
  /** The one thing that most players want next. It takes the focus when its dialog opens. */
  primary?: boolean;
  /** A fuller name for screen readers. It must start with the visible text. */
  label?: string;
  /** A second, smaller line. It needs a `label`, which keeps it out of the name. */
  note?: string | undefined;
}

export function Button({ children, icon, primary, label, note, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      aria-label={label}
      aria-description={note}
      data-note={note}
      {...rest}
    >
      {icon && <Icon path={icon} filled={icon === ICONS.play} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends PressableProps {
  icon: string;
  label: string;
  /** For a button that toggles. */
  pressed?: boolean;
}

export function IconButton({ icon, label, pressed, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="button round" aria-label={label} title={label} aria-pressed={pressed} {...rest}>
      <Icon path={icon} />
    </button>
  );
}
