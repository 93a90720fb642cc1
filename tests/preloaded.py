"""What the process that `forking.py` forks does once, for all the servers that it starts."""

import gc

import tablee.server.cli.main
import tablee.server.cli.serve.command  # noqa: F401
from tablee.server import app

app.warm_up()
app.warm_up = lambda: None
gc.freeze()
