"""What is taken from the source: a file for each measure; then windows, and completeness."""
