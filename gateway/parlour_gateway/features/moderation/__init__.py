"""Fair play: reports, Parlour's own suspicions, and voiding a cheat's results."""
