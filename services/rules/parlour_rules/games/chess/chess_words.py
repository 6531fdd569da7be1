"""Chess in words. Each language has its own letters for the pieces, on the board and in moves."""

from collections.abc import Sequence
from functools import cached_property, lru_cache, partial

from parlour_rules.engine import Event, Result
from parlour_rules.games.board_words import grid
from parlour_rules.games.chess import fen, san, typed
from parlour_rules.games.chess.board import Board
from parlour_rules.games.chess.chess import View
from parlour_rules.games.chess.geometry import FILES
from parlour_rules.games.chess.typed import LETTERS
from parlour_rules.games.chess.wire import Captured, Moved, MovePiece, ply_of, uci
from parlour_rules.wording import Choice, Menu, TextWords, later, squashed

# So many moves are offered at once, not by kind of piece.
_FEW = 6
_TAKEN = {
    "P": later("a pawn"),
    "N": later("a knight"),
    "B": later("a bishop"),
    "R": later("a rook"),
    "Q": later("the queen"),
}


class ChessWords(TextWords[View, MovePiece]):
    how_to_play = (
        later(
            "Win by checkmate: attack the opposing king so that it cannot escape. White moves "
            "first. You may never leave your own king under attack, which is called check. Capture "
            "a piece by moving onto its square."
        ),
        later(
            "A rook moves any distance in a straight line, a bishop diagonally, and a queen either "
            "way. The king takes one step. A knight leaps two squares one way and one across, and "
            "is the only piece that can jump. A pawn steps forwards, by one or two on its first "
            "move, and captures one step diagonally forwards. On the far row it becomes a queen, "
            "rook, bishop or knight."
        ),
        later(
            "To castle, move your king two squares towards a rook. Neither may have moved, the way "
            "must be clear, and the king may not be in check or pass through it. A pawn that has "
            "just stepped two squares can be captured as if it had stepped one: en passant. The "
            "game is drawn if a player has no move but is not in check, if too few pieces remain "
            "to mate, if a position occurs three times, or after 50 moves each with no capture or "
            "pawn move."
        ),
        later(
            "In text, your side is at the bottom, and White is in capitals: K king, Q queen, "
            "R rook, B bishop, N knight, P pawn. Type a move as g1f3 or Nf3, a promotion as e8=Q, "
            "and castling as O-O or O-O-O."
        ),
    )
    echoes = (Moved, Captured)
    endings = {
        "checkmate": later("checkmate"),
        "stalemate": later("stalemate"),
        "insufficient_material": later("too few pieces remain to mate"),
        "repetition": later("the same position kept coming back"),
        "no_capture_limit": later("there was no capture or pawn move for too long"),
    }
    refusals = {
        "no_piece": later("That square is empty."),
        "not_your_piece": later("That piece is your opponent's."),
        "occupied": later("You cannot capture your own piece."),
        "unreachable": later("That piece cannot move there."),
        "king_in_check": later("Your king would be in check."),
        "cannot_castle": later("You cannot castle on that side now."),
        "cannot_promote": later("Only a pawn on the far row is promoted."),
        "must_promote": later("Say what the pawn becomes, as in e8=Q."),
        "null_move": later("You cannot pass in chess."),
        "ambiguous_san": later("More than one piece can go there. Give both squares, as in g1f3."),
        "unreadable_san": later("Type a move as in e2e4, Nf3 or O-O."),
    }

    def sentence(self, event: Event) -> str | None:
        match event:
            case Moved() if event.san.endswith("#"):
                return f"{self._moved(event)} {self.say('Checkmate!')}"
            case Moved() if event.san.endswith("+"):
                return f"{self._moved(event)} {self.term('chess', 'Check!')}"
            case Moved():
                return self._moved(event)
            case Captured(seat, [at], _, letter):
                return self.did(
                    seat,
                    "You took {piece} on {at}.",
                    "{name} took {piece} on {at}.",
                    piece=self.say(_TAKEN[letter.upper()]),
                    at=at,
                )
        return None

    def ending(self, result: Result) -> str | None:
        match result.reason if len(set(result.ranks)) == 1 else None:
            case "timeout":
                return self.say("one side ran out of time, but the other could never mate")
            case "resigned":
                return self.say("one side resigned, but the other could never mate")
        return super().ending(result)

    def prompt(self, view: View, legal: Sequence[MovePiece]) -> str:
        if view.check:
            return self.say("You are in check.")
        return self.say("Your move, Black.") if self.you else self.say("Your move, White.")

    def board(self, view: View) -> list[str]:
        letters = str.maketrans(LETTERS + LETTERS.lower(), self._letters + self._letters.lower())

        def mark(square: str) -> str:
            return view.board.get(square, ".").translate(letters)

        squares = grid(FILES, 8, mark, self.tight, turned=self.you == 1)
        if self.you is None:
            return [squares, self.say("{name} is White, in capitals.", name=self.names[0])]
        if self.tight and not view.fen.endswith(" 1"):
            return [squares]
        if self.you:
            return [squares, self.say("Yours are in small letters.")]
        return [squares, self.say("Yours are in capitals.")]

    def menu(self, view: View, legal: Sequence[MovePiece]) -> Menu:
        """A kind of piece, which keeps its key all game, and then one of its moves."""
        if len(legal) <= _FEW:
            return Menu([Choice(self._label(view, move, named=True), move) for move in legal])
        return Menu(
            [
                Choice(self._name(kind).capitalize(), partial(self._moves, view, moves), str(key))
                for key, kind in enumerate(LETTERS, 1)
                if (moves := [move for move in legal if _kind(view, move) == kind])
            ]
        )

    def notation(self, view: View, move: MovePiece) -> str:
        written = san.write(_board(view.fen), ply_of(move)).rstrip("+#")
        return written.translate(str.maketrans(LETTERS, self._letters))

    def read(self, view: View, text: str) -> MovePiece | None:
        return typed.read(_board(view.fen), text, self._letters)

    def _moves(self, view: View, moves: Sequence[MovePiece]) -> Menu:
        choices = [Choice(self._label(view, move), move) for move in moves]

        def write(text: str) -> MovePiece | None:
            """Once a piece is chosen, a bare square is where it goes, and not a pawn's move."""
            found = [
                move
                for move, choice in zip(moves, choices, strict=True)
                if squashed(text) in (move.to, squashed(choice.label))
            ]
            if len(found) == 1:
                return found[0]
            move = self.read(view, text)
            return None if found or (move and move.source and move not in moves) else move

        piece = self._name(_kind(view, moves[0])).capitalize()
        return Menu(choices, self.say("{piece}: which move?", piece=piece), write)

    def _label(self, view: View, move: MovePiece, named: bool = False) -> str:
        board, ply = _board(view.fen), ply_of(move)
        if right := board.castles(ply):
            return self.say("Castle kingside") if right in "Kk" else self.say("Castle queenside")
        label = f"{move.source}{'-' if board.victim(ply) is None else 'x'}{move.to}"
        if move.promotion:
            return f"{label}={self._name(move.promotion)}"
        return f"{self._name(_kind(view, move)).capitalize()} {label}" if named else label

    def _moved(self, event: Moved) -> str:
        seat = event.seat
        if event.rook and event.to[0] == "g":
            return self.did(seat, "You castled kingside.", "{name} castled kingside.")
        if event.rook:
            return self.did(seat, "You castled queenside.", "{name} castled queenside.")
        move = f"{event.source}-{event.to}"
        if event.promotion:
            return self.did(
                seat,
                "You moved {move} and promoted to {piece}.",
                "{name} moved {move} and promoted to {piece}.",
                move=move,
                piece=self._name(event.promotion),
            )
        move = f"{self._name(event.san[0] if event.san[0] in LETTERS else 'P')} {move}"
        return self.did(seat, "You moved {move}.", "{name} moved {move}.", move=move)

    def _name(self, letter: str) -> str:
        return {
            "P": self.term("chess", "pawn"),
            "N": self.term("chess", "knight"),
            "B": self.term("chess", "bishop"),
            "R": self.term("chess", "rook"),
            "Q": self.term("chess", "queen"),
            "K": self.term("chess", "king"),
        }[letter.upper()]

    @cached_property
    def _letters(self) -> str:
        """A translation is used only if it gives each piece a plain letter of its own."""
        letters = self.term("letters for pawn, knight, bishop, rook, queen, king", "PNBRQK").upper()
        usable = len(letters) == len(set(letters)) == 6 and letters.isascii() and letters.isalpha()
        return letters if usable else LETTERS


def _kind(view: View, move: MovePiece) -> str:
    return view.board[uci(move)[:2]].upper()


@lru_cache(maxsize=64)
def _board(position: str) -> Board:
    # A long game's counters may be past what a setup is allowed.
    return fen.read(position.rsplit(maxsplit=2)[0]).board


WORDS = ChessWords
