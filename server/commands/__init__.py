"""The subcommands of `tablee`. Each has `add_arguments` and `run`."""
