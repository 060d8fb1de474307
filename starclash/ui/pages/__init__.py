"""Screens that both a game and the menus open."""
