/** Run by test_javascript.py, which starts the server and the bad network in front of it. */

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  Conflict,
  IllegalMove,
  NotFound,
  Parlour,
  randomId,
  Unauthenticated,
  Unavailable,
  Unreachable,
} from "../../clients/js/parlour.js";
import {
  all,
  connect,
  faults,
  pair,
  place,
  player,
  SECRET_KEY,
  server,
  signIn,
} from "./support.js";

test("the secret key acts as a player, and plays a bot to the end", async () => {
  const ama = connect(SECRET_KEY, { player: (await signIn()).id });
  let match = await ama.createMatch({ game: "tic-tac-toe" });
  while (match.status === "active") {
    assert.ok((await ama.validate(match.id, match.legal[0])).legal);
    match = await ama.move(match, match.legal[0], { query: { wait: 20 } });
  }
  assert.deepEqual((await ama.record(match.id)).result, match.result);
});

test("a lost answer is asked for again, and takes effect once", async () => {
  const ama = await player();
  await faults("lose", "bad_gateway", "lose");
  const first = await ama.createMatch({ game: "sudoku" });
  const second = await ama.createMatch({ game: "2048" });
  const listed = await all(ama.every("/v1/matches", { limit: 1 }));
  assert.deepEqual(
    listed.map(({ id }) => id),
    [second.id, first.id],
  );
});

test("silence counts as a lost answer", async () => {
  const ama = await player({ timeoutMs: 500, retries: 20 });
  await faults("stall");
  assert.equal((await ama.me()).name, "Ama Ọlá");
});

test("it gives up after its retries", async () => {
  const ama = await player({ retries: 1 });
  await faults("lose", "lose");
  await assert.rejects(ama.me(), Unreachable);
  await faults("bad_gateway", "bad_gateway");
  await assert.rejects(ama.me(), Unavailable);
});

test("it waits as long as it is asked to", async () => {
  await faults("busy");
  const began = performance.now();
  await server.games();
  assert.ok(performance.now() - began > 990);
});

test("an expired token is renewed", async () => {
  const { token, id } = await signIn();
  const ama = connect("old", { renew: async () => token });
  await faults("expired");
  assert.equal((await ama.me()).id, id);
  await faults("expired");
  await assert.rejects(ama.me(), Unauthenticated);
});

test("a token that was renewed while a request was out is used", async () => {
  const { token, id } = await signIn();
  const ama = connect("old", { renew: async () => token });
  await faults("expired");
  const asked = ama.me();
  // As another request's renewal would. Two real ones would race for the fault.
  ama.settings.credential = token;
  assert.equal((await asked).id, id);
});

test("a token is renewed with no retries to spare, but not for ever", async () => {
  const { token, id } = await signIn();
  await faults("expired");
  assert.equal((await connect("old", { renew: async () => token, retries: 0 }).me()).id, id);
  await faults("expired", "expired");
  const expiring = connect("old", { renew: async () => randomId(), retries: 0 });
  await assert.rejects(expiring.me(), { code: "token_expired" });
});

test("a renewal that meets a bad network is tried again", async () => {
  const door = connect(SECRET_KEY, { retries: 0 });
  const renew = async () => (await door.signIn({ external_id: "renewed", name: "Ama" })).token;
  const ama = connect("old", { renew, retries: 2 });
  await faults("expired", "lose", "expired");
  assert.equal((await ama.me()).name, "Ama");
  await faults("expired", "lose", "expired", "lose", "expired", "lose");
  await assert.rejects(ama.me(), Unreachable);
});

test("an address that is no url is refused at once", () => {
  for (const url of ["localhost:8000", undefined, "http://", "ws://localhost"]) {
    assert.throws(() => new Parlour({ url }), /Expected a url/);
  }
});

test("refusals are typed", async () => {
  const { ama, kofi, match } = await pair();
  const next = await ama.move(match, place("a1"));
  const illegal = await kofi.move(next, place("a1")).catch((error) => error);
  assert.ok(illegal instanceof IllegalMove);
  assert.equal(illegal.reason, "occupied");
  assert.match(illegal.message, /a1 is already marked/);
  await assert.rejects(kofi.move(match, place("b1")), Conflict);
  await assert.rejects(all(ama.watch("match_missing")), NotFound);
});

test("a broken stream resumes with no gap or repeat", async () => {
  const { ama, kofi, match } = await pair();
  await ama.move(match, place("a1"));
  await kofi.resign(match.id);
  await faults("cut", "bad_gateway", "lose", "cut");
  const told = [];
  const seen = await all(ama.watch(match.id, { after: 0, onConnection: (up) => told.push(up) }));
  assert.deepEqual(
    seen.map(({ version }) => version),
    [1, 2, 3, 4],
  );
  assert.deepEqual([told.includes(false), told.at(-1)], [true, true]);
  assert.deepEqual(await all(ama.watch(match.id, { after: 4 })), []);
});

test("a signal ends a stream and a long poll", async () => {
  const { kofi, match } = await pair();
  const stop = new AbortController();
  const { signal } = stop;
  const poll = kofi.match(match.id, { query: { after: match.version, wait: 20 }, signal });
  const abandoned = assert.rejects(poll, { name: "AbortError" });
  const seen = [];
  for await (const { data } of kofi.news({ signal })) {
    seen.push(data.id);
    stop.abort();
  }
  assert.deepEqual(seen, [match.id]);
  await abandoned;
});

test("a pack is sent as it was saved", async () => {
  const file = Buffer.from("\ufeffhouse\ncafé", "utf16le");
  const tried = await server.putPack("mine", file, { kind: "words", dry_run: true });
  assert.deepEqual([tried.sample, tried.dry_run], [["cafe", "house"], true]);
  const refused = server.putPack("mine", "word,common\ncat,maybe", { kind: "words" });
  await assert.rejects(refused, (error) => error.problem.faults[0].row === 2);
});

test("a webhook's secret is rotated", async () => {
  const body = { url: `${server.settings.url}/hook`, events: ["match.voided"] };
  const made = await server.request("POST", "/v1/webhooks", { body });
  const rotated = await server.rotateWebhookSecret(made.id, { overlap_s: 0 });
  await server.request("DELETE", `/v1/webhooks/${made.id}`);
  assert.match(rotated.secret, /^whsec_/);
  assert.notEqual(rotated.secret, made.secret);
});

test("words come in the client's language, on streams and screens too", async () => {
  const ama = await player({ language: "sw", words: true });
  const { id, words } = await ama.createMatch({ game: "tic-tac-toe" });
  assert.equal(words.status, "Weka X yako.");
  const { cursor } = await ama.screen(id, { limit: 160 });
  const moved = await ama.answer(id, { cursor, input: "b2" }, { query: { wait: 20 } });
  assert.match(moved.text, /^Umetia alama b2\./);
  await ama.resign(id);
  const [first] = await all(ama.watch(id, { after: 1 }));
  assert.equal(first.events[0].sentence, "Umetia alama b2.");
});

test("the feed is followed from a stored cursor, through a bad network", async () => {
  let page = await server.events({ limit: 200 });
  while (page.data.length) page = await server.events({ cursor: page.next });
  const { kofi, match } = await pair();
  await faults("lose", "bad_gateway", "lose");
  const stop = new AbortController();
  const following = { cursor: page.next, limit: 1, signal: stop.signal };
  const types = [];
  for await (const { data } of connect(SECRET_KEY, { retries: 0 }).feed(following)) {
    types.push(...data.filter((one) => one.data.match_id === match.id).map((one) => one.type));
    if (data[0]?.data.match_id === match.id && types.length === 1) await kofi.resign(match.id);
    if (types.length === 2) setImmediate(() => stop.abort());
  }
  assert.deepEqual(types, ["match.started", "match.finished"]);
  await assert.rejects(all(server.feed({ cursor: "nonsense" })), { code: "invalid" });
});

test("the feed outlasts an outage, but not a repeated 500", async () => {
  await pair();
  const client = connect(SECRET_KEY, { retries: 1 });
  await faults("bad_gateway", "bad_gateway", "broken");
  assert.ok((await client.feed().next()).value.data.length);
  await faults("broken", "broken");
  await assert.rejects(client.feed().next(), Unavailable);
});
