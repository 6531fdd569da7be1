"""The catalogue, and the gateway's side of the rules service."""
