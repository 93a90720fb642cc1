"""The HTTP routes, their errors and limits, and the files of the web app."""
