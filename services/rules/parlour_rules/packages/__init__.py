"""Games that studios install as packages of their own. See docs/adding-a-game.md."""
