"""From results and refusals to words."""
