"""The games at a terminal, and the statistics that they keep."""
