"""What is drawn on the tiles while the player chooses an order."""
