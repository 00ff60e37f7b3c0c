"""Pure decisions on alerts, with the date passed in."""
