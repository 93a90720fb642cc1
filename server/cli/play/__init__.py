"""`tablee play`: any game, in a terminal, from its view and its prompts."""
