"""Games as text. docs/notation.md describes the formats and lists what is public."""
