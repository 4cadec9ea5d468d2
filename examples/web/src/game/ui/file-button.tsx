import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./button";

/** Asks for a file. */
export function FileButton(props: { label: string; onFile: (file: File) => void }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.item(0);
    input.value = ""; // so that the same file can be chosen again
    if (file) props.onFile(file);
  }
  return (
    <>
      <Button onClick={() => chooser.current?.click()}>{props.label}</Button>
      <input ref={chooser} type="file" aria-label={props.label} hidden onChange={open} />
    </>
  );
}
