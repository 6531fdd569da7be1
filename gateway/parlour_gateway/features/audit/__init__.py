"""Reads the audit log, which `access` writes."""
