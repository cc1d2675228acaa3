"""Getting what is owed to Discord: in a reply or from the outbox, and cleaning up after it."""
