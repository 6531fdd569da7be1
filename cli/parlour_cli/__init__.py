"""The `parlour` command: the only place that knows every service."""
