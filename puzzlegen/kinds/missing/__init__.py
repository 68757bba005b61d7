"""Words with gaps where spelling is hard."""
