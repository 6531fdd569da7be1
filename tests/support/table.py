"""The rules' own helpers for tests, which studios get too."""

from parlour_rules.testing import Table, plain, refused_start, seen_by

__all__ = ["Table", "plain", "refused_start", "seen_by"]
