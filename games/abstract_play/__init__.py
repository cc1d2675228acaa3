"""Games from the site Abstract Play.

`download` reads its JSON records, with the names in `variants`, and `table` reads its move list as
a browser copies it. `turns` makes a record's lines of what either has found.
"""
