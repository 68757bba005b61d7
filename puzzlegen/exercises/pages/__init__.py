"""What the five kinds draw with, so that their pages look like one family."""
