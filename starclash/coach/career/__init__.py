"""What a player has done over many games: the service record, the rating and the daily sector."""
