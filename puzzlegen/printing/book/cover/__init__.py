"""The wraparound cover: back, spine and front on one page."""
