"""Which games there are, and playing one."""
