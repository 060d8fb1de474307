"""Finding opponents, and running each in a process of its own or in ours."""
