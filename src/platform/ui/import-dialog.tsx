import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { InputError } from "../../core/input-error.ts";
import { readText } from "../files.ts";
import { explain } from "../text/catalogue.ts";
import { common } from "../text/en.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { ICONS } from "./icon.tsx";
import { useOneAtATime } from "./one-at-a-time.ts";

interface ImportDialogProps {
  title: string;
  /** Names the text box, and says what can go in it. */
  children: ComponentChildren;
  /** An `InputError` thrown here is shown, and the dialog stays open with its text. Otherwise it closes. */
  onText(text: string, fileName?: string): void | Promise<void>;
  onClose(): void;
}

/** Takes text by pasting, typing or choosing a file. */
export function ImportDialog({ title, children, onText, onClose }: ImportDialogProps): JSX.Element {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<InputError>();
  const picker = useRef<HTMLInputElement>(null);

  const submit = useOneAtATime(async (file?: File) => {
    setProblem(undefined);
    try {
      await onText(file ? await readText(file) : text, file?.name);
      onClose();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error);
    }
  });

  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // Otherwise choosing the same file again, once it is mended, would go unnoticed.
    input.value = "";
    if (file) submit(file);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <label class="stack">
        <span>{children}</span>
        <textarea
          rows={5}
          placeholder={common.importing.placeholder()}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p class="problem" role="alert">
        {problem && explain(problem)}
      </p>
      <div class="row">
        <input ref={picker} type="file" hidden onChange={onPicked} />
        <Button icon={ICONS.open} onClick={() => picker.current?.click()}>
          {common.importing.chooseFile()}
        </Button>
        <Button primary disabled={text.trim() === ""} onClick={() => submit()}>
          {common.importing.open()}
        </Button>
      </div>
    </Dialog>
  );
}
