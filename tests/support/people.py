"""Friends, blocks and challenges, as players make them."""


def befriend(one, other):
    one.call("PUT", f"/v1/me/friends/{other.id}")
    other.call("PUT", f"/v1/me/friends/{one.id}")


def block(one, other):
    one.call("PUT", f"/v1/me/blocks/{other.id}")


def friends_of(player):
    return {row["player"]["id"]: row["status"] for row in player.every("/v1/me/friends", limit=2)}


def challenge(one, other, game="oware", **terms):
    return one.open(game, seats=[{"player": "me"}, {"player": other.id}], **terms)
