"""Formulas and bin fitting, on arrays."""
