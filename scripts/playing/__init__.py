"""What scripts/examples is made of."""
