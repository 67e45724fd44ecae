"""Savage Worlds, as the western plays it. Private: its public names are in `pifia.rules`."""
