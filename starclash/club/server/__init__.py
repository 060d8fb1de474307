"""The running club: its ssh door, a process for each visitor, and the queues for costly work."""
