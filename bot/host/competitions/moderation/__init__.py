"""What moderators do: keeping someone out, and striking games from the ratings."""
