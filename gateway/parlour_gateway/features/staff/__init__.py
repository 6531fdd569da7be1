"""Named keys, and staff with their roles and sessions."""
