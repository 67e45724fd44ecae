"""The shared commands. `table` lists them all."""
