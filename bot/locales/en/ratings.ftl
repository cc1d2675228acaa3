rating-not-counted = Not rated: these players have had too many very short games together. Games of { $moves } moves each or more always count.
rating-loss-only = The loss is rated, but not the win: these players have had too many very short games together. Games of { $moves } moves each or more always count.
rating-partly-counted = Only partly rated: { $player } has had too many very short games with someone at this table, so neither gains from the other. Games of { $moves } moves each or more always count.
