"""Compares what is stored with what callers were told. Each check yields what is wrong."""

import json
from collections import Counter
from functools import cache
from itertools import pairwise
from operator import add, or_

import msgspec

from parlour.rules.v1.rules_pb2 import ViewRequest
from parlour_cli.replaying import replay_all
from parlour_gateway.access.tables import players
from parlour_gateway.features.history.walking import every_version
from parlour_gateway.features.lobby.invitations import invited
from parlour_gateway.features.store.tables import inventories, ledger
from parlour_rules.servicer import RulesServicer
from parlour_scoring.tables import standings
from tests.simulation.audit_log_checks import audit_log_faults
from tests.simulation.client import APP
from tests.simulation.erasure_checks import erasure_faults
from tests.simulation.feed_checks import feed_faults
from tests.simulation.operations import BOOSTER, COINS, PRICE
from tests.simulation.repeat_checks import repeat_faults
from tests.simulation.seed_checks import seed_faults
from tests.simulation.tables import read_all

# The operations that can store each of the platform's own events.
_CAUSES = {
    "draw_offered": {"draw"},
    "draw_accepted": {"draw"},
    "draw_declined": {"draw"},
    "joined": {"join", "rematch"},
    "unseated": {"leave"},
    "rematch": {"rematch"},
    "voided": {"void"},
}


class Audit:
    def __init__(self, world, client, erased_seats):
        self.erased_seats = erased_seats
        self.webhooks = world.receiver.bodies.values()
        self._world, self.client = world, client
        self.calls = client.calls
        # By match, each version with the move that made it.
        self.history = {}
        self._view = cache(
            lambda state: RulesServicer(None).view(ViewRequest(state=state)).position
        )

    async def wrong(self):
        database = self._world.database
        found = list(self.client.wrong)
        async for head, fault in replay_all(database):
            found += [f"{head.id} does not replay. {fault}"] if fault else []
            self.history[head.id] = [
                one async for one in every_version(database, head.id, head.version)
            ]
        self.last = {id: versions[-1][0] for id, versions in self.history.items()}
        self.rows = await read_all(self._world.databases)
        self.erased = {row.id for row in self.rows[players] if row.erased}
        for check in (
            self._shown,
            self._matches,
            self._moves,
            self._changes,
            self._streams,
            self._ledgers,
            self._stats,
            self._webhooks,
        ):
            found += check()
        found += [*erasure_faults(self), *audit_log_faults(self), *seed_faults(self)]
        found += repeat_faults(self.calls, self.erased)
        found += feed_faults(self.client.feeds, self._world.receiver.bodies)
        return found

    def of_kind(self, *kinds):
        return [call for call in self.calls if call.kind in kinds]

    def _shown(self):
        """No answer or stream showed a version that differs from the stored one."""
        for shown in self.client.shown:
            versions = self.history.get(shown["id"], [])[: shown["version"]]
            stored = self._as_shown(versions, shown) if len(versions) == shown["version"] else {}
            seen = shown | {
                "seats": [(one["player"] or {}).get("id") for one in shown["seats"]],
                "seed": shown["fairness"]["seed"],
                "events": shown.get("events") or [],
            }
            if differing := [name for name in stored if stored[name] != seen[name]] or not stored:
                yield f"{shown['id']} showed a version {shown['version']} not stored: {differing}"

    def _as_shown(self, versions, shown):
        match, you = versions[-1][0], shown["you"]
        position = match.state and self._view(match.state)
        view = position and (position if you is None else position.seats[you]).view_json
        plain = ("status", "to_act", "result", "draw_offer", "void_reason", "rematch_id")
        # When a shared seed may be shown is checked apart.
        withheld = match.terms.shared and not shown["fairness"]["seed"]
        first = shown["events"][0]["version"] if shown.get("events") else match.version + 1
        return json.loads(
            msgspec.json.encode({one: getattr(match.standing, one) for one in plain})
        ) | {
            "view": json.loads(view or "null"),
            "seats": [seat.player for seat in match.standing.seats],
            "seed": match.terms.seed if match.over and not withheld else None,
            "events": [
                json.loads(text) | {"version": one.version}
                for one, _ in versions[first - 1 :]
                for event in one.events
                if (text := event.seen_by(you))
            ],
        }

    def _matches(self):
        """Each match was asked for once, and a finished match has one rematch at a time."""
        asked = self.of_kind("create", "rematch")
        made = Counter(call.acknowledged["id"] for call in asked if call.created)
        stored = {
            id
            for id, last in self.last.items()
            if last.terms.origin != "matchmaking" and not last.terms.tournament
        }
        yield from (f"{id} was created {times} times" for id, times in made.items() if times > 1)
        if len(stored - set(made)) > sum(call.in_doubt for call in asked):
            yield f"Nobody was told of creating {stored - set(made)}"
        for call in self.of_kind("rematch"):
            links = [match.standing.rematch_id for match, _ in self.history[self._played(call)]]
            if call.acknowledged and call.acknowledged["id"] not in links:
                yield f"{call.target} does not name its rematch {call.acknowledged['id']}"
        standing = (one for one in self.last.values() if one.standing.status != "cancelled")
        rematches = Counter(one.terms.rematch_of for one in standing if one.terms.rematch_of)
        yield from (f"{id} has {count} rematches" for id, count in rematches.items() if count > 1)

    def _played(self, call):
        """The match that a call asks to play again. An offer that ended stands for its match."""
        target = self.last[call.target]
        if target.terms.rematch_of and not target.state:
            played = self.last[target.terms.rematch_of]
            if call.by in played.players or call.by not in target.players:
                return played.id
        return target.id

    def _moves(self):
        def name(match_id, player, move):
            return match_id, player, json.dumps(move, sort_keys=True)

        def told(calls):
            """Those with a version, and those without, each of which may be one of the former."""
            sent = [
                (
                    name(one.target, one.by, one.request.body["move"]),
                    one.request.body.get("version"),
                )
                for one in calls
            ]
            # The same move from the same version is one move, whoever sends it again.
            return (
                Counter(move for move, version in set(sent) if version),
                Counter(move for move, version in sent if not version),
            )

        stored = Counter(
            name(match.id, match.standing.seats[move.seat].player, json.loads(bytes(move.move)))
            for versions in self.history.values()
            for match, move in versions
            if move and move.by == "player"
        )
        calls = self.of_kind("move")
        least = or_(*told(call for call in calls if call.acknowledged))
        most = add(*told(call for call in calls if call.acknowledged or call.in_doubt))
        yield from (f"An acknowledged move is not stored: {move}" for move in least - stored)
        yield from (f"A stored move was refused, or is doubled: {move}" for move in stored - most)

    def _changes(self):
        """Each other change by a caller is stored once, and only if it was not refused."""
        calls = self.of_kind("draw", "resign", "join", "leave", "rematch", "void")
        claims = Counter()
        for call in calls:
            if (answer := call.acknowledged) and call.created:
                versions = (match for match, _ in self.history[self._played(call)])
                linked = (
                    one.version for one in versions if one.standing.rematch_id == answer["id"]
                )
                claims[self._played(call), next(linked, 0)] += 1
            elif answer and answer["events"]:
                claims[answer["id"], answer["version"]] += 1
        yield from (
            f"{times} changes were given {key}" for key, times in claims.items() if times > 1
        )
        doubtful = {call.kind for call in calls if call.in_doubt}
        for versions in self.history.values():
            for (before, _), (match, move) in pairwise(versions):
                causes = self._causes(before, match, move)
                if causes and not claims[match.id, match.version] and not causes & doubtful:
                    yield f"Nobody was told of {causes} at version {match.version} of {match.id}"

    def _causes(self, before, match, move):
        """The operations that could have made this version. None if the platform could have."""
        made = json.loads(
            bytes(move.move) if move else match.events[0].json if match.events else "{}"
        )
        seat = made.get("seat")
        if (
            made.get("type") in ("leave", "unseated")
            and before.standing.seats[seat].player in self.erased
        ):
            return None
        if self._is_side_effect(before, made):
            return None
        by_reason = {"resigned": {"resign"}, "voided": {"void"}}.get(made.get("reason"))
        return (
            {"draw"}
            if made.get("type") == "agree_draw"
            else by_reason or _CAUSES.get(made.get("type"))
        )

    def _is_side_effect(self, before, made):
        """A block ends invitations either way, and voiding a player's results voids matches."""
        if made.get("type") == "unseated":
            seat = before.standing.seats[made["seat"]]
            blocks = {(call.by, call.target) for call in self.of_kind("block")}
            sender, guests = before.terms.creator, invited(before.standing.seats)
            others = guests if seat.player == sender else [sender] * (seat.player in guests)
            return any((seat.player, other) in blocks for other in others)
        reasons = {call.request.body["reason"] for call in self.of_kind("void results")}
        return made.get("type") == "voided" and made["reason"] in reasons

    def _streams(self):
        barred = self.erased | {call.target for call in self.of_kind("ban", "sign out")}
        for stream in self.client.streams:
            for id, versions in stream.versions.items():
                # A player can give up a seat and take it again.
                gapless = versions == list(range(versions[0], versions[-1] + 1))
                if versions != sorted(set(versions)) or (stream.match_id and not gapless):
                    yield f"A stream of {id} sent {versions}"
            for id, last in self.last.items():
                told = {seat.player for seat in last.standing.seats if not seat.hidden}
                wanted = id == stream.match_id or stream.by in told - barred
                ended = next(match.version for match, _ in self.history[id] if match.over)
                sent = stream.versions.get(id, [0])[-1]
                if wanted and sent < (ended if stream.match_id else last.version):
                    yield f"A stream of {id} stopped at version {sent} of {last.version}"

    def _ledgers(self):
        for player in set(self.client.credentials) - self.erased - {APP}:
            lines = sorted(row for row in self.rows[ledger] if row.player_id == player)
            booked = Counter()
            for line in lines:
                booked[line.item] += line.change
            held = {
                row.item: row.quantity for row in self.rows[inventories] if row.player_id == player
            }
            spent = sum(
                move.item == BOOSTER and match.players == [player]
                for versions in self.history.values()
                for match, move in versions
                if move
            )
            granted = sum(line.reason == "grant" and line.item == COINS for line in lines)
            bought = booked[BOOSTER] + spent
            if held != dict(booked) or booked[COINS] != 7 * granted - PRICE * bought:
                yield f"{player} holds {held} and booked {booked}, having spent {spent}"
            for kind, stored in (("grant", granted), ("buy", bought)):
                calls = [call for call in self.of_kind(kind) if call.target == player]
                least = sum(bool(call.acknowledged) for call in calls)
                if (
                    not least
                    <= stored
                    <= sum(bool(one.acknowledged or one.in_doubt) for one in calls)
                ):
                    yield f"{player} was told of {kind} {least} times, and {stored} are stored"

    def _rated(self):
        for last in self.last.values():
            rated = last.terms.ranking and len(last.players) > 1
            if rated and last.standing.result and not last.standing.void_reason:
                yield from ((last, one) for one in last.players if one not in self.erased)

    def _stats(self):
        due, counted = Counter(), Counter()
        for last, player in self._rated():
            ranks, seat = last.standing.result.ranks, last.seat_of(player)
            due[
                player, "drawn" if len(set(ranks)) == 1 else "won" if ranks[seat] == 1 else "lost"
            ] += 1
        for row in self.rows[standings]:
            counted.update(
                {(row.player_id, one): getattr(row, one) for one in ("won", "drawn", "lost")}
            )
        if due != counted:
            yield f"The results are {dict(due)}, and the stats are {dict(+counted)}"

    def _webhooks(self):
        bodies = self.webhooks
        due = Counter()
        for id, last in self.last.items():
            standing = last.standing
            due["match.started", id] = standing.started_at is not None
            due["match.finished" if standing.result else "match.cancelled", id] = 1
            due["match.voided", id] = bool(standing.result and standing.void_reason)
        kinds = {"match.started", "match.finished", "match.cancelled", "match.voided"}
        got = Counter(
            (one["type"], one["data"]["match_id"]) for one in bodies if one["type"] in kinds
        )
        if due != got:
            yield f"Webhooks are missing: {due - got}, or have no cause: {got - due}"
        changes = [one["data"] for one in bodies if one["type"] == "rating.changed"]
        rated = Counter((one["match_id"], one["player_id"]) for one in changes)
        for last, player in self._rated():
            if (times := rated[last.id, player]) != 1:
                yield f"The rating of {player} from {last.id} was announced {times} times"

    def platform_moves(self):
        """The bots' moves, item moves and timeouts that are stored, to show what a run covered."""
        for versions in self.history.values():
            for move in filter(None, (move for _, move in versions)):
                if b"timeout" in bytes(move.move):
                    yield "timeout"
                elif move.item or move.by == "bot":
                    yield "item move" if move.item else "bot move"
