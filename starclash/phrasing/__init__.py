"""The game in words, a file to a subject, for both front ends and the command line."""
