"""The club's screens and its plain mode. They run in a visitor's process, and know the club only by its Link."""
