"""Checks what a member of staff knows: a password, and a code if they have a second factor."""

import asyncio
import unicodedata
from collections.abc import Callable
from hmac import compare_digest
from typing import TypeVar

import pyotp
from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from prometheus_client import Counter
from sqlalchemy import BigInteger, case, delete, update

from parlour_common.database import Database, Row, Tx, insert, param
from parlour_common.database.pruning import Pruner
from parlour_common.metrics import from_zero
from parlour_common.times import now_ms
from parlour_gateway.access.apps import hash_key
from parlour_gateway.base.problems import Problem, invalid, rate_limited, unauthenticated
from parlour_gateway.features.staff.shapes import LEAST_PASSWORD
from parlour_gateway.features.staff.tables import staff_accounts, staff_guesses

T = TypeVar("T")

SIGN_INS = Counter("parlour_staff_sign_ins", "Checks of a staff password", ["outcome"])
from_zero(SIGN_INS, ["right", "wrong"])

_WINDOW_MS = 15 * 60_000
_MOST_FOR_AN_EMAIL, _MOST_FOR_AN_ADDRESS = 10, 100
_MOST_WAITING = 30
_STEP_S = 30
# OWASP's least for Argon2id. The library's own default takes 64 MB and four threads.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)

_g, _a = staff_guesses.c, staff_accounts.c
PRUNER = Pruner(staff_guesses, _g.began_at, _WINDOW_MS)
_now = param("now", type_=BigInteger)
_lapsed = (_g.began_at <= _now - _WINDOW_MS) | (_g.began_at > _now + _WINDOW_MS)
_COUNT = (
    insert(staff_guesses)
    .values(subject=param("who"), total=1, began_at=_now)
    .on_conflict_do_update(
        index_elements=[_g.subject],
        set_={
            "total": case((_lapsed, 1), else_=_g.total + 1),
            "began_at": case((_lapsed, _now), else_=_g.began_at),
        },
    )
    .returning(staff_guesses)
)
_TAKE_BACK = update(staff_guesses).where(_g.subject == param("who")).values(total=_g.total - 1)
_FORGIVE = delete(staff_guesses).where(_g.subject == param("who"))
_SPEND = (
    update(staff_accounts)
    .where(_a.email == param("whose"), _a.totp_step < param("step"))
    .values(totp_step=param("step"))
)


def _subject(kind: str, name: str) -> str:
    return hash_key(f"{kind} {name}")


def forgive(tx: Tx, email: str) -> None:
    tx.run(_FORGIVE, who=_subject("email", email))


def step_of(secret: str, code: str) -> int | None:
    """The step that gives this code: now, or one either side for a phone's clock."""
    totp, now = pyotp.TOTP(secret), now_ms() // 1000 // _STEP_S
    steps = (now - 1, now, now + 1)
    return next(
        (one for one in steps if compare_digest(totp.generate_otp(one), code.replace(" ", ""))),
        None,
    )


def _typed(password: str) -> str:
    """The same, however a keyboard composes its accents."""
    return unicodedata.normalize("NFKC", password)


class Passwords:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = asyncio.Semaphore(1)
        self._waiting = 0

    async def hash(self, password: str, field: str) -> str:
        if len(password) < LEAST_PASSWORD:
            raise invalid(field, f"Choose one of at least {LEAST_PASSWORD} characters.")
        return await self._apart(lambda: _HASHER.hash(_typed(password)))

    async def check(
        self, email: str, address: str, account: Row, password: str, code: str | None
    ) -> None:
        """An email with no `account` takes as long, and is refused in the same words."""
        subjects = {
            _subject("address", address): _MOST_FOR_AN_ADDRESS,
            _subject("email", email): _MOST_FOR_AN_EMAIL,
        }
        # Counted first, or a burst of guesses would all be tried before any was counted.
        for who, most in subjects.items():
            await self._count(who, most)
        right = await self._apart(lambda: _verify(account, _typed(password)))
        lacks_code = right and account.totp_secret and code is None
        if right and account.totp_secret and code:
            step = step_of(account.totp_secret, code)
            right = bool(step and await self._database.run(_SPEND, whose=email, step=step))
        SIGN_INS.labels("right" if right else "wrong").inc()
        if not right:
            raise unauthenticated("The email, the password or the code is wrong.")
        await self._database.write(lambda tx: [tx.run(_TAKE_BACK, who=who) for who in subjects])
        if lacks_code:
            raise Problem(401, "code_required", "Send the `code` from your authenticator too.")

    async def _count(self, who: str, most: int) -> None:
        row = await self._database.write(lambda tx: tx.one(_COUNT, who=who, now=now_ms()))
        if row.total > most:
            retry_s = 1 + max(0, row.began_at + _WINDOW_MS - now_ms()) // 1000
            detail = f"Too many wrong tries. Try again in {-(-retry_s // 60)} minutes."
            raise rate_limited("staff_guesses", detail, retry_s)

    async def _apart(self, work: Callable[[], T]) -> T:
        """Argon2 runs in C without the interpreter's lock, so one thread of it holds up no move."""
        if self._waiting >= _MOST_WAITING:
            raise rate_limited("staff_sign_ins", "Too many are signing in. Try again shortly.", 2)
        self._waiting += 1
        try:
            async with self._turn:
                return await asyncio.to_thread(work)
        finally:
            self._waiting -= 1


def _verify(account: Row, password: str) -> bool:
    if account is None:
        _HASHER.hash(password)
        return False
    try:
        return _HASHER.verify(account.password_hash, password)
    except VerificationError:
        return False
