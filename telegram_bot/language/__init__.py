"""The four languages: their catalogs, and the option words that people type."""
