"""What a match is, how it is stored, and how it is shown."""
