"""Word bingo: a card for each player, and a calling order."""
