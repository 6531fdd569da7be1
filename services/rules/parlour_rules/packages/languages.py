"""Each game's languages. A package's translations serve its own game, and no other."""

from parlour_common.errors import StartupError
from parlour_common.languages import Languages
from parlour_rules.packages.finding import packaged_games, unfit


class GameLanguages:
    def __init__(self, shared: Languages) -> None:
        self.shared = shared
        self._own: dict[str, Languages] = {}
        for game_id, package in packaged_games().items():
            try:
                self._own[game_id] = shared.with_game(package.languages)
            except StartupError as error:
                raise unfit(package.source, game_id, error) from None

    def of(self, game_id: str) -> Languages:
        return self._own.get(game_id, self.shared)
