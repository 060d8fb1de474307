"""The actions in which the staff advises, or takes command."""
