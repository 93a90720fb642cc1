"""What is kept in Redis, and the scripts that keep it whole."""
