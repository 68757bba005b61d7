"""From a manifest to a print-ready book."""
