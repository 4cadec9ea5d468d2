// The start screen's way into a relay's world. A link with ?relay=ADDRESS fills it in.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DEFAULT_RELAY } from "../link/joining";
import { Button } from "./button";
import { useApp } from "./context";

const invitation = new URLSearchParams(location.search).get("relay");

export function Join(): JSX.Element {
  const app = useApp();
  const [address, setAddress] = useState(invitation ?? DEFAULT_RELAY);
  const [name, setName] = useState("");
  const why = app.joining ? "Joining…" : !name.trim() && "Give a name first.";
  const join = (): void => void (why || app.join(address.trim(), name.trim()));
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    join();
  };
  return (
    <details class="join" open={invitation !== null}>
      <summary>Play with others, on a relay</summary>
      <input
        aria-label="Relay's address"
        value={address}
        spellcheck={false}
        onInput={(event) => setAddress(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="row">
        <input
          aria-label="Your name"
          placeholder="Your name"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <Button why={why} onClick={join}>
          Join
        </Button>
      </div>
      <small>Give the same name in this browser to get your ship back.</small>
    </details>
  );
}
