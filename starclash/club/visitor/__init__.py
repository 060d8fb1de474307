"""What a visitor's process has of the club: a link to the referee, and nothing else."""
