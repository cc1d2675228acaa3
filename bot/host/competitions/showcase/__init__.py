"""Showing a competition off: its live page, a link for outsiders, and a role for its champion."""
