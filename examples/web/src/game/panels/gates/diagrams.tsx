// A picture of each stage of assembly, as its parts are set. It is 100 units square.
import type { JSX } from "preact";
import type { Part, StageKind } from "../../../engine";

type Picture = (parts: Part[]) => JSX.Element;

/** The middle of one of some rows or columns. */
const middle = (index: number, of: number): number => (100 * (index + 0.5)) / of;
const unset = ({ set }: Part): string => (set ? "part" : "part unset");

const seat: Picture = ([core]) => (
  <>
    <circle cx="50" cy="50" r="42" stroke-dasharray="10 6.5" />
    <g class={unset(core)} style={{ rotate: `${core.setting / (core.most + 1)}turn` }}>
      <path d="M50 16 72 50 62 74H38L28 50Z" />
      <circle cx="50" cy="36" r="4" />
    </g>
  </>
);

const connect: Picture = (leads) => (
  <>
    {leads.map(({ part, set, setting }, index) => {
      const [y, pin] = [middle(index, leads.length), middle(setting, leads.length)];
      return (
        <g key={part}>
          <text x="5" y={y + 5}>
            {part}
          </text>
          <text x="95" y={y + 5}>
            {String.fromCharCode(65 + index)}
          </text>
          <circle cx="80" cy={y} r="4" />
          <path
            class="part wire"
            style={{ "--hue": 190 + 130 * (index >> 1) }}
            d={set ? `M15 ${y}C48 ${y} 44 ${pin} 76 ${pin}` : `M15 ${y}q12 0 14 9`}
          />
        </g>
      );
    })}
  </>
);

const tighten: Picture = (clamps) => (
  <>
    <rect x="4" y="70" width="92" height="16" rx="3" />
    {clamps.map((clamp, index) => (
      <path
        key={clamp.part}
        class={unset(clamp)}
        style={{
          translate: `${middle(index, clamps.length)}px ${(38 * clamp.setting) / clamp.most}px`,
        }}
        d="M-8 6H8M0 6V24M-11 30V24H11V30"
      />
    ))}
  </>
);

/** It leans as the last test found it. */
const balance: Picture = ([weight]) => {
  const size = 8 + (20 * weight.setting) / weight.most;
  const lean = +weight.faults.includes("too_heavy") - +weight.faults.includes("too_light");
  return (
    <>
      <path d="M50 56 62 84H38Z" />
      <g class={unset(weight)} style={{ rotate: `${14 * lean}deg` }}>
        <path d="M6 55H94" />
        <circle cx="20" cy="45" r="9" />
        <rect x={80 - size / 2} y={55 - size} width={size} height={size} rx="2" />
      </g>
    </>
  );
};

const PICTURES: Partial<Record<StageKind, Picture>> = { seat, connect, tighten, balance };

export function Diagram({ parts }: { parts: Part[] }): JSX.Element {
  return (
    <svg data-kind={parts[0].kind} viewBox="0 0 100 100" aria-hidden="true">
      {PICTURES[parts[0].kind]?.(parts)}
    </svg>
  );
}
