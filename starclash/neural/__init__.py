"""What trained opponents play with: a View as numbers, the net, and its choices as orders. It needs only numpy."""
