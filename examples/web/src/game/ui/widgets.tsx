// Small parts that many panels use.
import type { ComponentChildren, JSX } from "preact";
import { count } from "../format";
import { priceColor } from "../map/captions";
import { cssColor } from "../render/palette";
import { clamp } from "../render/plane";
import { useSession } from "./context";

export function Meter({ share, label }: { share: number; label: string }): JSX.Element {
  return <progress aria-label={label} value={clamp(share || 0, 0, 1)} />;
}

export function Swatch({ color }: { color: number }): JSX.Element {
  return <i class="swatch" style={{ color: cssColor(color) }} />;
}

/** Green where it is cheap, and amber where it is dear. */
export function Price({ good, price }: { good: string | null; price: number }): JSX.Element {
  const color = cssColor(priceColor(useSession().atlas.dearness(good, price)));
  return <span style={{ color }}>{count(price)}</span>;
}

/** Names with values. Those with no value are left out. */
export function Facts({ of }: { of: Record<string, ComponentChildren> }): JSX.Element {
  return (
    <dl class="facts">
      {Object.entries(of).map(
        ([name, value]) =>
          !!value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: [value: T, text: string][];
  value: T;
  onChange: (value: T) => void;
}

export function Segments<T>({ label, options, value, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          key={text}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

export function Switch(props: { label: string; on: boolean; toggle: () => void }): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" role="switch" checked={props.on} onClick={props.toggle} />
      {props.label}
    </label>
  );
}

export function Table({
  head,
  children,
}: {
  head: string[];
  children: ComponentChildren;
}): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {head.map((title, i) => (
            <th key={i}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

/** As `Segments`, for when there may be many options. */
export function Choice<T>({ label, options, value, onChange }: ChoiceProps<T>): JSX.Element {
  return (
    <label class="row choice">
      <span class="muted">{label}</span>
      <select
        aria-label={label}
        value={options.findIndex(([option]) => option === value)}
        onInput={({ currentTarget }) => onChange(options[Number(currentTarget.value)][0])}
      >
        {options.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
        {!options.length && <option value={-1}>None known</option>}
      </select>
    </label>
  );
}
