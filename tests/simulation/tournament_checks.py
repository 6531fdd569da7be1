"""Compares a tournament that is over with its stored matches, the ledger and what was announced."""

import json
from collections import Counter
from datetime import datetime

from parlour_common.times import to_ms
from parlour_gateway.features.store.tables import ledger
from parlour_gateway.features.tournaments.tables import news
from parlour_matchmaking.tables import pairings
from parlour_matchmaking.tournaments.books import read_pairing

# A game that ends in an arena's last moment may be stored only after the bell.
_COMMIT_MS = 1_000


class TournamentAudit:
    def __init__(self, audit, its, standings, tables, heard_voids):
        """`its`, `standings` and `tables` are as the API shows them."""
        self._audit, self._its, self._standings, self._tables = audit, its, standings, tables
        self._id, self._heard_voids = its["id"], heard_voids
        self._matches = {
            id: match
            for id, match in audit.last.items()
            if match.terms.tournament and match.terms.tournament.id == self._id
        }
        rows = (row for row in audit.rows[pairings] if row.tournament_id == self._id)
        self._pairings = [read_pairing(row.body) for row in rows]
        # By entrant, their players.
        self._sides = {
            row["player"]["id"]: {one["id"] for one in (row["player"], row["partner"]) if one}
            for row in standings
        }
        self._told = [one for one in audit.webhooks if one["data"].get("tournament_id") == self._id]

    def wrong(self):
        checks = [self._games, self._prizes, self._webhooks, self._news]
        if self._its["status"] == "finished":
            checks += [self._ending, self._results, self._points, self._bracket]
        return [f"In {self._id}: {fault}" for check in checks for fault in check()]

    def _games(self):
        listed = Counter(id for table in self._tables for id in table["match_ids"])
        if listed != Counter(list(self._matches)):
            yield f"the pairings have the matches {dict(listed)}, not {list(self._matches)}"
            return
        for table in self._tables:
            games = [self._matches[id] for id in table["match_ids"]]
            place = (table["round"], table["table"])
            if table["status"] != "finished":
                yield f"the table {place} is still {table['status']}"
            if len(games) > 1 and self._its["format"] != "knockout":
                yield f"the table {place} has {len(games)} matches"
            for match in games:
                fixture, strangers = match.terms.tournament, {*match.players} - {*table["players"]}
                if (fixture.round, fixture.table) != place or strangers:
                    yield f"{match.id} is not a match of the table {place}"

    def _ending(self):
        finished_at = _time(self._its["finished_at"])
        if self._its["ends_at"]:
            awaited = [_time(self._its["ends_at"])]
        else:
            awaited = [match.standing.ended_at for match in self._matches.values()]
        if finished_at < max(awaited, default=0):
            yield "it finished before its last game"

    def _results(self):
        """Each game is counted as its match ended."""
        barred = self._audit.erased | {call.target for call in self._audit.of_kind("ban")}
        for game in (game for pairing in self._pairings for game in pairing.games):
            match = self._matches.get(game.match_id)
            if match is None:
                away = [side for side in game.sides if game.missed_by(side)]
                if not game.not_made or any(not self._sides[side] & barred for side in away):
                    yield f"the game {game.match_id} has no match"
            elif (counted := game.ranks if game.state == "played" else None) not in (
                fitting := self._fitting(match, game.sides)
            ):
                yield f"{match.id} is counted as {counted}, and ended as {fitting}"

    def _fitting(self, match, sides):
        """The ranks that it may be counted with. None is for a game that does not count."""
        standing = match.standing
        if match.id in self._heard_voids or not (standing.result or standing.deserted):
            return [None]
        came = {one.player for n, one in enumerate(standing.seats) if n not in standing.absent}
        ranks = {
            side: standing.result.ranks[match.seat_of(side)] if standing.result else 1
            for side in sides
            if self._sides[side] <= came
        }
        ended_at = next(one.at for one, _ in self._audit.history[match.id] if one.over)
        spare = _time(self._its["ends_at"]) - ended_at if self._its["ends_at"] else _COMMIT_MS
        if spare < 0:
            return [None]
        return [ranks, None] if standing.void_reason or spare < _COMMIT_MS else [ranks]

    def _points(self):
        arena, solo = self._its["format"] == "arena", self._its["seats"] == 1
        for row in self._standings:
            side, rounds = row["player"]["id"], {one["round"]: one for one in row["rounds"]}
            if row["points"] != sum(one["points"] for one in rounds.values()):
                yield f"the points of {side} are not those of their rounds"
            for pairing in (one for one in self._pairings if side in one.sides):
                shown = rounds.get(pairing.round, {})
                if solo:
                    right = shown.get("score", "none") in self._scores(pairing)
                else:
                    won = self._won(pairing, side)
                    right = shown.get("points") in ([2 * won, 4 * won] if arena else [won])
                if not right:
                    yield f"{side} has {shown} for {pairing}"
        ranked = [
            row for row in self._standings if row["status"] not in ("disqualified", "waiting")
        ]
        points = [row["points"] for row in ranked]
        if self._its["format"] != "knockout" and points != sorted(points, reverse=True):
            yield f"the standings have the points {points}"

    def _scores(self, pairing):
        (game,) = pairing.games
        match = self._matches.get(game.match_id)
        result = game.ranks and game.state == "played" and match and match.standing.result
        return result.scores if result else [None]

    def _won(self, pairing, side):
        """A point for each side that did not do better, and half for each that did as well."""
        others = (2 if self._its["pairs"] else self._its["seats"]) - 1
        won = 0 if pairing.games else others
        for game in pairing.games:
            if game.state == "played" and (mine := game.ranks.get(side)):
                theirs = [rank for one, rank in game.ranks.items() if one != side]
                won += others - sum(rank < mine for rank in theirs) - theirs.count(mine) / 2
        return won

    def _bracket(self):
        seated = Counter((one["round"], id) for one in self._tables for id in one["players"])
        if twice := [key for key, times in seated.items() if times > 1]:
            yield f"{twice} had two tables in one round"
        through = {(one["round"], id) for one in self._tables for id in one["advancing"]}
        for table in self._tables if self._its["format"] == "knockout" else ():
            for player in table["players"] if table["round"] > 1 else ():
                if ((table["round"] - 1, player) in through) == table["third_place"]:
                    yield f"{player} has no place in round {table['round']}"

    def _prizes(self):
        finished = [one["data"] for one in self._told if one["type"] == "tournament.finished"]
        won = {one["player_id"]: one["prizes"] for data in finished for one in data["players"]}
        due = [(id, *prize) for id in won.keys() - self._audit.erased for prize in won[id].items()]
        lines = (line for line in self._audit.rows[ledger] if line.reference == self._id)
        paid = [(line.player_id, line.item, line.change) for line in lines]
        if sorted(paid) != sorted(due):
            yield f"the prizes {sorted(due)} were paid as {sorted(paid)}"
        placed = [
            sum(won.get(row["player"]["id"], {}).values())
            for row in self._standings
            if row["status"] != "disqualified"
            and any(
                one["outcome"] in ("played", "forfeit")
                or (one["outcome"] == "bye" and row["status"] in ("active", "eliminated"))
                for one in row["rounds"]
            )
        ]
        pot = sum(one["quantity"] for one in self._its["prizes"] if one["rank"] <= len(placed))
        if finished and (sum(placed) != pot or placed != sorted(placed, reverse=True)):
            yield f"a pot of {pot} was shared as {placed}"

    def _paired(self):
        """Each match and bye, with its players."""
        for table in self._tables:
            for id in table["match_ids"] or [None] * table["bye"]:
                players = self._matches[id].players if id in self._matches else table["players"]
                yield ("tournament.paired", table["round"], table["table"], id), players

    def _webhooks(self):
        due = Counter([(f"tournament.{self._its['status']}", None, None, None)])
        due["tournament.started", None, None, None] = int(bool(self._its["started_at"]))
        due.update(key for key, _ in self._paired())
        got = Counter(_named(one["type"], one["data"]) for one in self._told)
        if due != got:
            yield f"webhooks are missing: {due - got}, or have no cause: {got - due}"

    def _news(self):
        for player in sorted(set().union(*self._sides.values()) - self._audit.erased):
            rows = (row for row in self._audit.rows[news] if row.player_id == player)
            got = Counter(
                _named(row.type, json.loads(row.data)) for row in rows if self._id in row.data
            )
            due = {key for key, players in self._paired() if player in players}
            due.add((f"tournament.{self._its['status']}", None, None, None))
            if due - got.keys() or got.total() > len(got):
                yield f"{player} has the news {dict(got)}, and is due {due}"
            barred = any(call.target == player for call in self._audit.of_kind("ban"))
            for stream in (one for one in self._audit.client.streams if one.by == player):
                sent = Counter(_named(*one) for one in stream.news if self._id in one[1].values())
                if sent - got or (got - sent and not barred):
                    yield f"the stream of {player} sent {dict(sent)} of the news {dict(got)}"


def _named(kind, data):
    return kind, data.get("round"), data.get("table"), data.get("match_id")


def _time(text):
    return to_ms(datetime.fromisoformat(text))
