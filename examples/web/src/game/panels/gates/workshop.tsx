// A broken gate's assembly: a control for each part, and the faults of the last test.
import type { JSX } from "preact";
import type { Fault, Gate, Part, StageKind } from "../../../engine";
import { FAULTS } from "../../session/gates";
import { command } from "../../session/orders";
import { CommandButton } from "../../ui/button";
import { useGame, useSession } from "../../ui/context";
import { Choice, Segments } from "../../ui/widgets";
import { Diagram } from "./diagrams";

/** More settings than these go in a list. */
const MOST_BUTTONS = 11;

const PART_NAMES: Partial<Record<StageKind, string>> = { connect: "Lead", tighten: "Clamp" };

function settingName({ kind, most }: Part, setting: number): string {
  if (kind === "seat") return `${Math.round((360 * setting) / (most + 1))}°`;
  return kind === "connect" ? `Pin ${String.fromCharCode(65 + setting)}` : String(setting);
}

function Control({ gate, part }: { gate: Gate; part: Part }): JSX.Element {
  const game = useGame();
  const { stage, kind, most } = part;
  const name = PART_NAMES[kind] && `${PART_NAMES[kind]} ${part.part}`;
  const Picker = most < MOST_BUTTONS ? Segments<number> : Choice<number>;
  return (
    <div class="row">
      {name && <small class="part-name">{name}</small>}
      <Picker
        label={name ?? game.session.atlas.label("stages", stage)}
        options={Array.from({ length: most + 1 }, (_, setting) => [
          setting,
          settingName(part, setting),
        ])}
        value={part.set ? part.setting : -1}
        onChange={(setting) =>
          game.give(command("assemble", { target: gate.id, stage, part: part.part, setting }))
        }
      />
    </div>
  );
}

function Stage({ gate, parts }: { gate: Gate; parts: Part[] }): JSX.Element {
  const [{ stage, faults, tested }] = parts;
  return (
    <div class={`stage ${faults.length ? "faulty" : tested ? "sound" : ""}`}>
      <Diagram parts={parts} />
      <div class="grow">
        <div class="row">
          <span class="grow">{useSession().atlas.label("stages", stage)}</span>
          {faults.map((fault) => (
            <b key={fault} class={tested ? "tag bad" : "tag muted"}>
              {FAULTS[fault].name}
            </b>
          ))}
        </div>
        {parts.map((part) => (
          <Control key={part.part} gate={gate} part={part} />
        ))}
      </div>
    </div>
  );
}

function Faults({ faults, tested }: { faults: Fault[]; tested: boolean }): JSX.Element {
  return (
    <ul aria-label="Faults">
      {faults.map((fault) => (
        <li key={fault}>
          <span class={tested ? "bad" : "warm"}>{FAULTS[fault].name}.</span>{" "}
          <small>{FAULTS[fault].hint}</small>
        </li>
      ))}
    </ul>
  );
}

export function Workshop({ gate }: { gate: Gate }): JSX.Element | null {
  const session = useSession();
  const target = gate.id;
  const parts = session.views.list("assembly", { gate: target });
  const test = parts.find(({ kind }) => kind === "test");
  if (!test) return null;
  const trial = session.check(command("test_gate", { target }));
  if (!trial.ok && trial.refusal.status === "not_at_gate")
    return (
      <div class="row wrap">
        <small class="grow">It must also be assembled, by a ship that is beside it.</small>
        <CommandButton command={command("approach", { target })}>Fly to the gate</CommandButton>
      </div>
    );
  const stages = new Set(parts.filter((part) => part !== test).map(({ stage }) => stage));
  return (
    <>
      {[...stages].map((stage) => (
        <Stage key={stage} gate={gate} parts={parts.filter((part) => part.stage === stage)} />
      ))}
      <div class="row wrap">
        <small class="grow">A test is free, and is the only clue to the right settings.</small>
        <CommandButton primary explain command={command("test_gate", { target })}>
          {session.atlas.label("stages", test.stage)}
        </CommandButton>
      </div>
      <Faults faults={test.faults} tested={test.tested} />
    </>
  );
}
