"""What one finished game can teach: the debrief, the review and its problems. It needs numpy, so import it late."""
