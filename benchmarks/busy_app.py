"""An app with a long history. The platform writes one row of each kind, and the rest are copies."""

from dataclasses import dataclass

from benchmarks.bulk import Bulk, Series
from benchmarks.tables import scripts
from parlour_common.times import DAY_MS, NEVER
from tests.support.api import App, at
from tests.support.receiver import Receiver
from tests.support.running import eventually
from tests.support.staff import named_key, staff

# One in so many of the copied matches and ledger lines is the star's.
STAR_EVERY = 50
# One in so many copied reports is open, and one in so many deliveries has failed.
RARE_EVERY = 1000
TOURNAMENTS, KEYS, LIVE_MATCHES = 60, 10, 10


@dataclass
class BusyApp:
    """The `star` is very active. The `admin` has done little, and only `long_match` is whole."""

    app: App
    size: int

    def __post_init__(self) -> None:
        self.players, self.matches = Series("player", self.size), Series("match", self.size)
        self.audit, self.ledger = Series("audit", self.size // 4), Series("line", self.size // 2)
        self.reports = Series("report", self.size // 20)
        self.deliveries = Series("delivery", self.size // 4)
        self.star, self.rival = self.app.player("Star"), self.app.player("Rival")
        self.admin = staff(self.app, "admin")

    def fill(self) -> None:
        self._act()
        bulk = Bulk(self.app.platform)
        self._copy_matches(bulk)
        bulk.players(self.players, self.star.id)
        self._copy_records(bulk)
        bulk.run()

    def _act(self) -> None:
        app, pair = self.app, [self.star, self.rival]
        with Receiver() as receiver:
            hook = {"url": receiver.url, "events": ["match.finished"]}
            self.webhook = app.post("/v1/webhooks", hook)["id"]
            self.model = app.win(*pair)["id"]
            self.long_match = app.seat("oware", pair)
            self.moves = max(scripts("oware"), key=len)
            for seat, move in self.moves:
                pair[seat].post(at(self.long_match, "moves"), move)
            log = f"/v1/webhooks/{self.webhook}/deliveries"
            eventually(lambda: len(app.get(log, status="delivered")["data"]) == 2)
        eventually(lambda: self.star.stats("oware"))
        for _ in range(LIVE_MATCHES):
            app.seat("chess", pair)
        app.post(f"/v1/players/{self.star.id}/grants", {"item": "coins", "quantity": 5})
        self.rival.post("/v1/reports", {"player": self.star.id, "reason": "Rude"})
        for _ in range(TOURNAMENTS):
            app.post("/v1/tournaments", {"name": "Cup", "format": "swiss", "game": "oware"})
        for _ in range(KEYS):
            named_key(self.admin, "read")

    def _someone(self, every: int = STAR_EVERY) -> str:
        other = self.players.id_sql()
        return f"CASE WHEN i % {every} = 0 THEN '{self.star.id}' ELSE {other} END"

    def _copy_matches(self, bulk: Bulk) -> None:
        """Each has only its last version, which is all that a list reads."""
        ids, made, count = self.matches.id_sql(), self.matches.at_sql(), self.size
        its, star, rival = f"match_id = '{self.model}'", self.star.id, self.rival.id
        seated = {star: self._someone(), rival: self.players.id_sql(f"(i + 1) % {count}")}
        standing = "standing"
        for model, player in seated.items():
            standing = f"replace({standing}, '{model}', {player})"
            where = f"{its} AND player_id = '{model}'"
            bulk.copy("gateway.seats", where, count, player_id=player, match_id=ids, ended_at=made)
        last = f"{its} ORDER BY version DESC"
        bulk.copy("gateway.steps", last, count, match_id=ids, standing=standing)
        columns = {"id": ids, "created_at": made, "first_step": "version"}
        bulk.copy("gateway.matches", f"id = '{self.model}'", count, **columns)
        theirs, rated = f"player_id = '{star}'", count // STAR_EVERY
        bulk.copy("scoring.lines", theirs, rated, sequence="sequence + 1 + i")

    def _copy_records(self, bulk: Bulk) -> None:
        def copy(table: str, where: str, rows: Series, time: str, **columns: str) -> None:
            columns |= {"id": rows.id_sql(), time: rows.at_sql()}
            bulk.copy(f"gateway.{table}", where, rows.total, **columns)

        def rarely(value: str, otherwise: str) -> str:
            return f"CASE WHEN i % {RARE_EVERY} = 0 THEN '{value}' ELSE '{otherwise}' END"

        copy("audit", "action = 'store.grant'", self.audit, "at", player_id=self._someone())
        copy("ledger", "item = 'coins'", self.ledger, "at", player_id=self._someone())
        columns = {"player_id": self._someone(), "status": rarely("open", "dismissed")}
        copy("reports", "true", self.reports, "created_at", **columns, open_as="NULL")
        columns = {"event_id": self.deliveries.id_sql(), "status": rarely("failed", "delivered")}
        copy("deliveries", "true", self.deliveries, "created_at", **columns, due_at=str(NEVER))
        # The worker would count all this too, but at a pace that spares live play.
        for table, kind, name in (("players", "player", "''"), ("matches", "match", "game")):
            for statement in (
                f"DELETE FROM daily_counts WHERE kind = '{kind}'",
                f"DELETE FROM counted WHERE kind = '{kind}'",
                f"INSERT INTO daily_counts SELECT app_id, '{kind}', created_at / {DAY_MS}, {name}, "
                f"count(*), 0 FROM {table} GROUP BY 1, 3, 4",
                f"INSERT INTO counted SELECT '{kind}', max(id) FROM {table}",
            ):
                bulk.add(f"gateway.{table}", statement)
