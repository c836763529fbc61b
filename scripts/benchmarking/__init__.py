"""What scripts/bench does: one module for each section of its report, and the means of measuring."""
