"""Turns the text sprites in resources/art into theme files and sprite sheets."""
