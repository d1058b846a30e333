"""Playing a friend through Nostr relays. docs/online-protocol.md describes the protocol."""
