/** Run by test_javascript.py, with WebSockets turned on. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { Forbidden, NotFound } from "../../clients/js/parlour.js";
import { all, connect, SECRET_KEY, server, signIn, url } from "./support.js";

const REASON = "Ọlá's 100% sure";
const CUP = { name: "Cup", format: "knockout", game: "oware" };

test("a cup is heard of, played, reported and voided", async () => {
  const [hers, his] = [await signIn(), await signIn()];
  const [ama, kofi] = [connect(hers.token), connect(his.token)];
  const prizes = [{ rank: 1, item: "coins", quantity: 7 }];
  const { id } = await server.createTournament({ ...CUP, prizes });
  await ama.enterTournament(id);
  await ama.leaveTournament(id);
  assert.equal((await ama.tournament(id)).you, null);
  await ama.enterTournament(id);
  assert.equal((await server.enterTournament(id, { player: his.id })).player.id, his.id);
  assert.equal((await kofi.tournaments({ entered: true })).data[0].id, id);

  let started;
  const onConnection = () => (started ??= server.startTournament(id));
  const heard = new Map();
  for await (const { event, data } of ama.news({ onConnection })) {
    heard.set(event, data);
    if (event === "tournament.paired") await kofi.resign(data.match_id);
    if (event === "tournament.finished") break;
  }
  assert.equal((await started).status, "running");
  assert.deepEqual(heard.get("tournament.finished").prizes, { coins: 7 });
  assert.equal((await kofi.standings(id, { limit: 1 })).data[0].player.id, hers.id);
  const [{ match_ids }] = (await kofi.pairings(id, { round: 1 })).data;
  assert.deepEqual(match_ids, [heard.get("tournament.paired").match_id]);

  const report = await kofi.report({ player: hers.id, reason: "Engine", match: match_ids[0] });
  assert.equal((await server.reports({ reporter: his.id })).data[0].id, report.id);
  assert.equal((await server.updateReport(report.id, { status: "resolved" })).status, "resolved");
  assert.deepEqual((await server.voidResults(hers.id, { reason: "Engine" })).match_ids, match_ids);
});

test("a tournament is cancelled", async () => {
  const { id } = await server.createTournament(CUP);
  assert.equal((await server.cancelTournament(id)).status, "cancelled");
});

test("today's challenge", async () => {
  await server.request("PUT", "/v1/leagues/today", { body: { game: "2048", daily: true } });
  const ama = connect((await signIn()).token);
  const run = await ama.createMatch({ game: "2048", league: "today" });
  assert.equal((await ama.dailies())[0].match_id, run.id);
});

test("keys, and reasons in the audit log", async () => {
  const careful = connect(SECRET_KEY, { reason: "Routine" });
  const made = await careful.createKey({ name: "Reader", scopes: ["read"] });
  await assert.rejects(connect(made.key).createTournament(CUP), Forbidden);
  assert.equal((await server.namedKeys())[0].id, made.id);
  await careful.deleteKey(made.id, { reason: REASON });
  await assert.rejects(server.deleteKey(made.id), NotFound);
  const rows = (await server.audit()).data.filter((row) => row.target === made.id);
  assert.deepEqual(rows.map((row) => row.reason).sort(), ["Routine", REASON]);
});

test("every call that is audited takes a reason", async () => {
  const [{ id }, friend, why] = [await signIn(), await signIn(), { reason: REASON }];
  const hook = await server.request("POST", "/v1/webhooks", { body: { url: `${url}/hook` } });
  await server.rotateWebhookSecret(hook.id, {}, why);
  await server.request("DELETE", `/v1/webhooks/${hook.id}`);
  await server.putItem("hat", { name: "Hat", price: 5 }, why);
  await server.putPack("mine", "word\ncat", { kind: "words" }, why);
  await server.replaceFriends(id, [friend.external_id], why);
  await server.signOut(id, why);
  await all(server.exportPlayer(id, why));
  const changes = ["webhook.rotate_secret", "store.put", "pack.put", "friends.put"];
  for (const action of [...changes, "player.sign_out", "player.export"]) {
    assert.equal((await server.audit({ action })).data[0].reason, REASON, action);
  }
  await all(connect(SECRET_KEY, { reason: "Routine" }).exportPlayer(friend.id));
  const exported = await server.audit({ action: "player.export", player: friend.id });
  assert.equal(exported.data[0].reason, "Routine");
});
