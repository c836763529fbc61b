"""The art of the station example, at 32 pixels to a cell."""
