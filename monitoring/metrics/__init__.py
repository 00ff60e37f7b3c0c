"""What is reported: a file for each metric, listed in `declared.py`."""
