"""Black Eye: players bid tricks hand by hand, and score only when they take exactly their bid."""
