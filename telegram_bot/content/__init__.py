"""Cards and cases: their schema, and reading them from `content/`."""
