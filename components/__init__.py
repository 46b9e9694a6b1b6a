"""The web side of Long Game: one folder a game, beside what they share."""
