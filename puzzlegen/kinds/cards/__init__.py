"""Flash cards and dominoes to cut out."""
