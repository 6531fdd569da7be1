"""Runs a tournament as its organiser and its entrants would."""

from tests.support.api import at
from tests.support.running import eventually


class Cup:
    def __init__(self, app, players, format="knockout", game="oware", start=True, **terms):
        self.app, self.players = app, {one.id: one for one in players}
        asked = {"name": "Cup", "format": format, "game": game, "break_s": 0} | terms
        self.id = app.post("/v1/tournaments", asked)["id"]
        self.path = f"/v1/tournaments/{self.id}"
        for player in players:
            self.enter(player)
        if start:
            app.post(f"{self.path}/start")

    def enter(self, player, **more):
        self.players[player.id] = player
        return player.post(f"{self.path}/entries", more)

    def leave(self, player):
        player.call("DELETE", f"{self.path}/entries/me")

    def get(self):
        return self.app.get(self.path)

    def pairings(self, **query):
        return self.app.every(f"{self.path}/pairings", **query)

    def standings(self):
        return self.app.every(f"{self.path}/standings", limit=3)

    def column(self, name):
        return {row["player"]["id"]: row[name] for row in self.standings()}

    def live(self, count=1):
        """Its live matches, oldest first, once there are just so many."""

        def found():
            matches = self.app.every("/v1/matches", tournament=self.id, status="active")
            return len(matches) == count and matches[::-1]

        return eventually(found)

    def people(self, match):
        return [self.players[seat["player"]["id"]] for seat in match["seats"] if seat["player"]]

    def win(self, match, winner):
        """Everyone else resigns, the last seat first."""
        for player in self.people(match)[::-1]:
            if player is not winner:
                player.send("POST", at(match, "resign"))

    def draw(self, match):
        for player, action in zip(self.people(match), ("offer", "accept"), strict=True):
            player.post(at(match, "draw"), {"action": action})

    def play_out(self):
        """Whoever entered first wins each match."""

        def over():
            for match in self.app.every("/v1/matches", tournament=self.id, status="active"):
                self.win(
                    match, min(self.people(match), key=lambda one: list(self.players).index(one.id))
                )
            return self.get()["status"] != "running"

        eventually(over, 60)
        return self.get()

    def finished(self):
        eventually(lambda: self.get()["status"] == "finished", 40)
        return self.standings()


def coins(player):
    return player.get("/v1/me/inventory")["items"].get("coins", 0)


def prizes(*quantities):
    return [{"rank": n, "item": "coins", "quantity": one} for n, one in enumerate(quantities, 1)]
