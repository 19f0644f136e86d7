"""One module for each subcommand, with a `run(options)` that returns an exit status or None."""
