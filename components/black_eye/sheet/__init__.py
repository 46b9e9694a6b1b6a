"""Score sheets: bytes, then cells, then columns, then games, then a fitted table."""
