"""`realmtable bench`. docs/performance.md gives the method.

`run` stages the games, starts a fresh process for each of the `probes` and judges what they report.
"""
