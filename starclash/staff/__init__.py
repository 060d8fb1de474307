"""Advice worked out from one side's View, and from nothing else."""
