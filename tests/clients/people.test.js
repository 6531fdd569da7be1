/** Run by test_javascript.py, with WebSockets turned on. */

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  Conflict,
  NotFound,
  randomId,
  Unauthenticated,
  Unreachable,
} from "../../clients/js/parlour.js";
import { all, connect, faults, pair, place, server, signIn, url } from "./support.js";

const ids = ({ data }) => data.map((row) => row.player.id);

test("friends, their record and blocks", async () => {
  const { ama, kofi, match } = await pair();
  const [hers, his] = match.seats.map((seat) => seat.player.id);
  assert.equal((await ama.addFriend(his)).status, "sent");
  assert.deepEqual(ids(await kofi.friends({ status: "received" })), [hers]);
  assert.equal((await kofi.addFriend(hers)).status, "friend");
  await kofi.resign(match.id);
  assert.equal((await ama.headToHead(his)).won, 1);
  await ama.removeFriend(his);
  assert.deepEqual(ids(await kofi.friends()), []);
  await ama.block(his);
  assert.deepEqual(ids(await ama.blocks()), [his]);
  await ama.unblock(his);
  assert.deepEqual(ids(await ama.blocks()), []);
  assert.equal((await ama.updateMe({ emotes_muted: true })).emotes_muted, true);
});

for (const socket of [true, false]) {
  test(`emotes reach only the streams that ask, with socket: ${socket}`, async () => {
    const { ama, kofi, match } = await pair({ socket });
    const [{ id: emote, text }] = await kofi.emotes();
    const heard = { watch: [], news: [] };
    let tell;
    const both = new Promise((resolve) => (tell = resolve));
    const into = (list) => (one) => {
      list.push([one.seat, one.text]);
      if (heard.watch.length && heard.news.length) tell();
    };
    await fetch(`${url}/traffic`, { method: "DELETE" });
    const streams = [
      ama.watch(match.id, { onEmote: into(heard.watch) }),
      ama.news({ onEmote: into(heard.news) }),
      ama.watch(match.id),
      ama.news(),
    ];
    for (const stream of streams) await stream.next();
    const nexts = streams.map((stream) => stream.next());
    await kofi.emote(match.id, emote);
    await both;
    await ama.move(match, place("a1"));
    const versions = (await Promise.all(nexts)).map(({ value }) => (value.data ?? value).version);
    assert.deepEqual(versions, Array(4).fill(match.version + 1));
    assert.deepEqual(heard, { watch: [[1, text]], news: [[1, text]] });
    const seen = await (await fetch(`${url}/traffic`, { method: "DELETE" })).json();
    assert.equal(
      seen.some((one) => /\/v1\/socket.*emotes=true/.test(one)),
      socket,
    );
    for (const stream of streams) await stream.return();
  });
}

test("a guest becomes an account, is found, given friends and signed out", async () => {
  const { public_key } = await server.request("GET", "/v1/app");
  const guest = await connect(public_key).signInGuest({ device_id: randomId() });
  const external_id = randomId();
  const { id, token } = await server.signIn({ external_id, guest_token: guest.token });
  assert.equal(id, guest.id);
  assert.deepEqual(
    (await server.players({ external_id })).data.map((one) => one.id),
    [id],
  );
  const replaced = await server.replaceFriends(id, [(await signIn()).external_id, "nobody"]);
  assert.deepEqual(replaced, { count: 1, unknown: ["nobody"], skipped: [] });
  await server.signOut(id);
  await assert.rejects(connect(token).me(), Unauthenticated);
});

test("an app's own item is granted once, and taken back", async () => {
  const { id, token } = await signIn();
  assert.equal((await server.putItem("hat", { name: "Hat", price: 5 })).name, "Hat");
  const grant = { item: "hat", quantity: 3, note: "A gift", reference: randomId() };
  for (const _ of [1, 2]) await server.grant(id, grant);
  assert.deepEqual(await server.playerInventory(id), { items: { hat: 3 } });
  await assert.rejects(server.debit(id, { item: "hat", quantity: 4 }), Conflict);
  assert.equal((await server.debit(id, { item: "hat", quantity: 4, up_to: true })).taken, 3);
  for (const { data } of [await server.playerLedger(id), await connect(token).ledger()]) {
    assert.deepEqual(
      data.map((one) => [one.change, one.note]),
      [
        [-3, null],
        [3, "A gift"],
      ],
    );
  }
});

test("an export is tried again until it begins, and says if it is cut short", async () => {
  const { id, name } = await signIn();
  await server.grant(id, { item: "coins", quantity: 1 });
  await faults("bad_gateway", "lose");
  const lines = await all(server.exportPlayer(id));
  assert.deepEqual([lines[0].type, lines[0].data.name], ["profile", name]);
  assert.equal(lines.filter(({ type }) => type === "ledger").length, 1);
  await assert.rejects(all(server.exportPlayer("player_none")), NotFound);
  await faults("short");
  await assert.rejects(all(server.exportPlayer(id)), Unreachable);
});
