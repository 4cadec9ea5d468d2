import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("the manual shows tools/first_world.ts, which runs", () => {
  assert.ok(read("../../../../docs/web.md").includes(read("../../tools/first_world.ts")));
  const output = execFileSync(process.execPath, ["--import", "tsx", "tools/first_world.ts"], {
    encoding: "utf8",
  });
  assert.match(output, /^ore costs \d+$/m);
  assert.match(output, /state_hash: '[0-9a-f]{16}'/);
});
