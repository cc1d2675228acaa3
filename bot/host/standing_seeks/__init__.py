"""Standing seeks, which keep some games going for a person without their asking again."""
