"""Reading a word file, the same for every kind. `reader` runs the two steps.

1. Bytes to rows and columns: `shapes` chooses among `delimited`, `separators`, `sentences`,
   `records` and `lists`, after `headings` has set titles aside; `json_words` needs no choice.
2. Columns to roles, and rows to items: `headers`, `columns` and `tables`. `doubts` asks.
"""
