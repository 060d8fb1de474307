"""The plain mode: the whole game as scrolling lines and typed commands, for screen readers and pipes."""
