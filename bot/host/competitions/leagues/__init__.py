"""Leagues: seasons of round robins in divisions, with promotion and relegation."""
