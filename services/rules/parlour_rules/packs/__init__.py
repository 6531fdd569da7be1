"""Content packs: questions, categories and word lists, each named by its hash."""
