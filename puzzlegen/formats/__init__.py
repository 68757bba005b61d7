"""What every kind writes its text and its saved form with."""
