"""Who is calling, how often they may, and requests that they repeat."""
