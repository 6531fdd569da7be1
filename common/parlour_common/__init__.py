"""Plumbing that every service shares. No domain types live here."""
