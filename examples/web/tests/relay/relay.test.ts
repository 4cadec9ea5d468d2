// Real WebSocket clients against the real relay. Each test has its own, so they run side by side.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, request } from "../../tools/relay.ts";
import { engine } from "../engine/harness.ts";
import { SEED, askInTime, batch, call, host, nextTick, seat, statusOf, until } from "./harness.ts";

const api = engine.create({ seed: "any" }).call("describe");
const CALLS = ["check", "describe", "events", "legal", "rules", "update_profile", "version"];
const isAllowed = ({ type, host, name }) => (type === "call" ? CALLS.includes(name) : !host);
const FAST = ["--set", "clock.ticks_per_second=50"];

const place = ({ x, y }) => ({ x: x.toFixed(2), y: y.toFixed(2) });
const names = async (client) => (await call(client, "players")).map(({ name }) => name);
const tally = (responses, status) => responses.filter((each) => statusOf(each) === status).length;

async function flyAndRest(client, east) {
  const { x, y } = await call(client, "ship");
  await call(client, "fly_to", { x: x + east, y });
  await until(client, () => client.events.some(({ kind }) => kind === "arrived"));
  const ship = await call(client, "ship");
  assert.notEqual(ship.x, x);
  return ship;
}

/** The results of some views, each `[method, params]`, without passing the limit on work. */
async function readAll(client, calls) {
  const responses = await batch(client, calls);
  const again = calls.filter((_, index) => statusOf(responses[index]) === "too_frequent");
  if (again.length) await sleep(250);
  return [...responses, ...(again.length ? await readAll(client, again) : [])];
}

describe("the relay", { concurrency: true, timeout: 120_000 }, () => {
  it("shows everybody the same world, a late joiner too", async (t) => {
    const relay = await host(t);
    const ada = await seat(relay, { name: "Ada" });
    const bo = await seat(relay, { name: "<b>Bö</b>" });
    await call(bo, "set_look", { shape: "crab", hue: 40 });
    await call(bo, "emote", { emote: "wave" });
    const ships = await Promise.all([flyAndRest(ada, 50), flyAndRest(bo, 100)]);
    const late = await seat(relay);

    assert.deepEqual([ada.player, bo.player, late.player], [1, 2, 3]);
    assert.deepEqual((await call(late, "companions")).map(place), ships.map(place));
    assert.deepEqual(place((await call(ada, "companions"))[0]), place(ships[1]));
    assert.deepEqual(place((await call(bo, "companions"))[0]), place(ships[0]));
    const players = await call(late, "players");
    assert.deepEqual(players[1], { player: 2, name: "<b>Bö</b>", shape: "crab", hue: 40 });
    for (const client of [ada, bo]) assert.deepEqual(await call(client, "players"), players);

    await nextTick(ada);
    const [first] = ada.events;
    assert.deepEqual(
      ada.events,
      await call(ada, "events", { since: first.sequence - 1, limit: ada.events.length }),
    );
    assert.ok(ada.events.some(({ emote, player }) => emote === "wave" && player === 2));
    assert.ok(ada.events.every(({ ship }) => ship !== ships[1].id));
  });

  it("gives a returning player their ship, and nobody else", async (t) => {
    const relay = await host(t, "--seats", "2");
    await seat(relay);
    const first = await seat(relay, { name: "Ada" });
    const ship = await flyAndRest(first, 30);
    const second = await seat(relay, { token: first.token });
    assert.equal(await first.closed, 4001);
    assert.equal(second.player, 2);
    assert.deepEqual(place(await call(second, "ship")), place(ship));
    assert.equal(statusOf(await second.ask("join")), "already_done");

    const stranger = await Client.connect(relay.address);
    for (const [params, status] of [
      [{ token: first.token.slice(1) }, "no_such_player"],
      [{ token: "" }, "no_such_player"],
      [{ token: 2 }, "invalid_argument"],
      [{ player: 2 }, "invalid_argument"],
      [{ token: first.token, name: "é".repeat(32) }, "invalid_argument"],
      [{ token: first.token, name: "two\nlines" }, "invalid_argument"],
      [{}, "limit_exceeded"],
    ])
      assert.equal(statusOf(await stranger.ask("join", params)), status, JSON.stringify(params));
    assert.equal(statusOf(await stranger.ask("ship")), "forbidden");
    assert.deepEqual(await names(second), ["Player 1", "Ada"]);
    assert.ok(!relay.save().includes(first.token));
  });

  it("refuses all that is the host's, and passes on all that is a player's", async (t) => {
    const relay = await host(t);
    const client = await seat(relay);
    const forbidden = api.methods.filter((method) => !isAllowed(method)).map(({ name }) => name);
    for (const name of ["seeds", "hash", "save", "load", "step", "advance", "reset", "set_pilot"])
      assert.ok(forbidden.includes(name));
    assert.ok(api.methods.filter(isAllowed).every(({ name }) => !name.startsWith("inspect.")));
    const direct = await batch(
      client,
      forbidden.map((name) => [name]),
    );
    assert.equal(tally(direct, "forbidden"), forbidden.length);
    assert.equal(
      statusOf(await client.ask("check", { method: "inspect.add_player" })),
      "forbidden",
    );
    const twice = '{"jsonrpc":"2.0","id":1,"method":"clock","method":"seeds"}';
    assert.ok(!JSON.stringify(await client.send(twice)).includes(SEED));
    assert.equal((await client.ask("no_such_thing")).error.code, -32601);

    // Only the library knows that the parameter is wrong.
    for (const { name } of api.methods.filter(isAllowed)) {
      const response = await askInTime(client, name, { wrong: 1 });
      assert.match(response.error.message, /wrong/, name);
    }
    assert.deepEqual(relay.commands(), []);
  });

  it("lets no seed or hash into a view or an event", async (t) => {
    const allowed = api.methods.filter(isAllowed);
    for (const { name, fields } of [...allowed, ...api.events])
      for (const field of fields)
        assert.ok(field.type !== "hash" && !/seed|hash/.test(field.name), `${name}.${field.name}`);

    const relay = await host(t);
    const client = await seat(relay);
    const reads = allowed.filter(({ type }) => type !== "command").map(({ name }) => [name]);
    const responses = await readAll(client, reads);
    assert.ok(tally(responses, "ok") > reads.length / 2);
    const text = JSON.stringify([responses, client.events]);
    const seeds = engine.load(relay.save()).call("seeds");
    assert.equal(seeds.seed, SEED);
    for (const secret of Object.values(seeds)) assert.ok(!text.includes(secret));
    assert.doesNotMatch(text, /"[0-9a-f]{16}"/);
  });

  it("lets nobody act or look as another", async (t) => {
    const relay = await host(t);
    const [victim, client] = [await seat(relay), await seat(relay)];
    const ship = await call(victim, "ship");
    const samples = new Map(
      (await call(victim, "legal")).map((each) => [each.method, each.params]),
    );
    for (const { name, parameters } of api.methods.filter(isAllowed)) {
      const attempts = [{ player: 1, ...samples.get(name) }];
      if (parameters.some((parameter) => parameter.name === "ship"))
        attempts.push({ ...samples.get(name), ship: ship.id });
      for (const params of attempts) {
        const response = await askInTime(client, name, params);
        assert.ok(response.error, `${name} ${JSON.stringify(params)}`);
        if (params.player) assert.equal(statusOf(response), "forbidden", name);
      }
    }
    assert.deepEqual(relay.commands(), []);
    assert.deepEqual(place(await call(victim, "ship")), place(ship));
  });

  it("is changed by no malformed or oversized message", async (t) => {
    const relay = await host(t);
    const client = await seat(relay);
    const good = JSON.stringify(request("set_name", { name: "Changed" }));
    const padded = (bytes) => good.padEnd(bytes);
    for (const [message, code] of [
      ["", -32700],
      [good.slice(0, -1), -32700],
      [`${good}x`, -32700],
      [`${good}\0`, -32700],
      [`]],${good},[[`, -32700],
      [`[${good},01]`, -32700],
      [`[${good},${"[".repeat(5000)}${"]".repeat(5000)}]`, -32700],
      [Buffer.from(good.replace("Changed", "\xff"), "latin1"), -32700],
      [padded(65_537), -32700],
      [padded(3_000_000), -32700],
      ["[]", -32600],
      ["7", -32600],
      [good.replace("2.0", "1.0"), -32600],
      [good.replace('"id":1', '"id":{}'), -32600],
      [`[${Array(257).fill(good)}]`, -32600],
      [good.replace('"Changed"', "7"), -32602],
      [good.replace("Changed", "n".repeat(64)), -32602],
    ])
      assert.equal((await client.send(message)).error?.code, code, String(message).slice(0, 99));
    assert.deepEqual(await names(client), ["Player 1"]);
    assert.deepEqual(relay.commands(), []);

    client.socket.send(" ", { fin: false });
    assert.equal(statusOf(await client.send(padded(65_535))), "ok");
    assert.deepEqual(await names(client), ["Changed"]);
  });

  it("refuses what is too frequent, and queues none of it", async (t) => {
    const relay = await host(t);
    const client = await seat(relay);
    const renames = Array.from({ length: 100 }, (_, n) => ["set_name", { name: `n${n}` }]);
    await sleep(1050);
    const began = performance.now();
    const burst = await Promise.all(renames.map((each) => client.ask(...each)));
    const accepted = renames
      .filter((_, n) => statusOf(burst[n]) === "ok")
      .map(([, params]) => params);
    assert.equal(tally(burst.slice(0, 40), "ok"), 40);
    assert.ok(accepted.length <= 40 * Math.ceil((performance.now() - began) / 1000));
    assert.equal(tally(burst, "too_frequent"), 100 - accepted.length);
    await sleep(1050);
    assert.deepEqual(
      relay.commands().map(({ params }) => params),
      accepted,
    );

    const inOne = await batch(client, renames);
    assert.deepEqual([tally(inOne, "ok"), tally(inOne, "too_frequent")], [40, 60]);
  });

  for (const [method, params, wrong, seconds] of [
    ["emote", { emote: "cheer" }, { emote: "gloat" }, 4],
    ["set_look", { hue: 9 }, { hue: 999 }, 2],
  ])
    it(`takes one ${method} in ${seconds} s, even from a new connection`, async (t) => {
      const relay = await host(t);
      const client = await seat(relay);
      const began = performance.now();
      const responses = await batch(
        client,
        [wrong, params, params].map((each) => [method, each]),
      );
      assert.deepEqual(responses.map(statusOf), ["invalid_argument", "ok", "too_frequent"]);
      await call(await seat(relay, { token: client.token }), method, params);
      assert.ok(performance.now() - began >= seconds * 1000);
      assert.equal(relay.commands().length, 2);
    });

  it("drops a client that stops reading, and serves the others meanwhile", async (t) => {
    const relay = await host(t);
    const [deaf, other] = [await seat(relay), await seat(relay)];
    // A refusal repeats its id, so these are large answers that cost no work.
    const large = JSON.stringify(request("clock", {}, "x".repeat(60_000)));
    deaf.socket.pause();
    let dropped = false;
    while (!dropped) {
      for (let i = 0; i < 50; i++) deaf.socket.send(large, (error) => (dropped ||= !!error));
      await nextTick(other);
    }
    assert.equal((await seat(relay, { token: deaf.token })).player, 1);
  });

  it("listens on loopback, and checks the origin of pages", async (t) => {
    const relay = await host(t);
    const [, port] = relay.address.match(/^ws:\/\/127\.0\.0\.1:(\d+)$/);
    const hex = Number(port).toString(16).toUpperCase().padStart(4, "0");
    assert.ok(readFileSync("/proc/net/tcp", "utf8").includes(`0100007F:${hex} 00000000:0000 0A`));
    for (const origin of ["http://127.0.0.1:4173", "http://localhost", "http://[::1]:8000"])
      await Client.connect(relay.address, origin);
    const strangers = ["https://game.example", "http://localhost.example", "null", "x".repeat(600)];
    for (const origin of strangers)
      await assert.rejects(Client.connect(relay.address, origin), /403/, origin);

    const open = await host(t, "--origin", "https://game.example");
    await Client.connect(open.address, "https://game.example");
    await assert.rejects(Client.connect(open.address, "http://localhost"), /403/);
  });

  it("loses no acknowledged command to kill -9", async (t) => {
    const { restart, journal, ...first } = await host(t, "--save-every", "1", ...FAST);
    const players = [];
    for (let i = 0; i < 8; i++) players.push({ token: (await seat(first)).token, sent: 0 });
    let relay = first;
    for (const playMs of [50, 1100, 200]) {
      const clients = await Promise.all(players.map(({ token }) => seat(relay, { token })));
      const play = async (client, player) => {
        for (; ; await sleep(Math.random() * 10)) {
          await call(client, "set_name", { name: String(++player.sent) });
          player.acknowledged = player.sent;
          await call(client, "steer", { heading: Math.random(), throttle: 1 });
        }
      };
      const playing = Promise.allSettled(clients.map((client, i) => play(client, players[i])));
      await sleep(playMs);
      await until(clients[0], () => players.every((player) => player.acknowledged));
      await relay.stop("SIGKILL");
      for (const { reason } of await playing) assert.notEqual(reason.name, "AssertionError");
      appendFileSync(journal, '{"tick":99999,"player":1,"meth'); // as a power cut may leave it

      relay = await restart();
      const kept = (await names(await seat(relay, { token: players[0].token }))).map(Number);
      players.forEach(({ acknowledged, sent }, i) =>
        assert.ok(kept[i] >= acknowledged && kept[i] <= sent, `${kept[i]} of ${acknowledged}`),
      );
    }
  });

  it("acknowledges no command that it cannot write", async (t) => {
    const relay = await host(t);
    const client = await seat(relay);
    execFileSync("prlimit", [
      `--pid=${relay.process.pid}`,
      `--fsize=${statSync(relay.journal).size + 9}`,
    ]);
    await assert.rejects(client.ask("set_name", { name: "Lost" }));
    await relay.stop("SIGKILL");
    assert.deepEqual(await names(await seat(await relay.restart(), { token: client.token })), [
      "Player 1",
    ]);
  });

  it("comes back after a stop, and leaves a damaged or busy folder alone", async (t) => {
    const relay = await host(t);
    const client = await seat(relay);
    const ship = await flyAndRest(client, 30);
    await assert.rejects(relay.restart(), /status 1: .*another relay/);
    await assert.rejects(relay.restart("--port", "http"), /status 2: .*--port/);
    assert.equal(await relay.stop("SIGINT"), 0);

    const whole = readFileSync(relay.journal, "utf8");
    const damaged = whole.replace(/("save":".{200}).{8}/, "$1AAAABBBB");
    writeFileSync(relay.journal, damaged);
    await assert.rejects(relay.restart(), /status 1: .*left as it is/);
    assert.equal(readFileSync(relay.journal, "utf8"), damaged);
    writeFileSync(relay.journal, whole);
    const back = await seat(await relay.restart(), { token: client.token });
    assert.deepEqual(place(await call(back, "ship")), place(ship));
  });
});
