"""Portal text to draft conditions, by a small grammar and no language model. See docs/reader.md."""
