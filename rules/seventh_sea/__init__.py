"""The simplified 7th Sea. Private: its public names are in `pifia.rules`."""
