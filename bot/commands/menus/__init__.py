"""Playing by taps: the turn's buttons, and the screens of `/menu`."""
