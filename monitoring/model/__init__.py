"""The plain values that everything else passes around. Nothing here reads or writes."""
