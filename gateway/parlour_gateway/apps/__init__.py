"""Apps, which are the tenants, and their keys."""
