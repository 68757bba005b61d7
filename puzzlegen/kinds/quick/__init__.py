"""Quick crosswords: the crossword's puzzle, view and exports, on a filled newspaper grid."""
